// The form for a new dish, or for one on the menu.
import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useEdits } from '../api/drafts';
import { merchant, readEverythingAgain } from '../api/people';
import { Box, Input, Press } from '../platform/controls';
import { DishPhoto } from '../shared/dishes';
import { Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { Chips, Labelled, TextField } from '../ui/fields';
import { asTyped, countIn, numberIn, textIn } from '../ui/format';
import { goBack, usePageParameter } from '../ui/navigation';
import { Card, Hint, Loaded, MenuItem } from '../ui/parts';
import { PhotosField, uploadAll } from '../ui/photos';
import { Sheet, useSheet } from '../ui/Sheet';
import { merchantPage } from './parts/MerchantScreen';

type Dish = Schemas['StockedDish'];

const formOf = (dish?: Dish) => ({
  name: dish?.name ?? '',
  price: asTyped(dish?.priceFen),
  category: dish?.category ?? '',
  stock: String(dish?.dailyStock ?? ''),
  shown: dish?.enabled === false ? 'no' : 'yes',
  options: (dish?.options ?? []).map(({ group, name, priceFen }) => ({
    group: group ?? '',
    name,
    price: asTyped(priceFen || undefined),
  })),
  photos: [] as string[],
});

type Form = ReturnType<typeof formOf>;

function changeOf({ name, price, category, stock, shown, options }: Partial<Form>): Schemas['DishChange'] {
  const emptied = Object.entries({ category, dailyStock: stock }).filter(([, typed]) => typed?.trim() === '');
  return {
    name: name === undefined ? name : textIn(name, word('dishName')),
    priceFen: price === undefined ? price : numberIn(price, t.merchant.priceInYuan),
    category,
    dailyStock: stock?.trim() ? countIn(stock, t.merchant.dailyStock) : undefined,
    enabled: shown === undefined ? shown : shown === 'yes',
    options: options
      ?.filter((option) => (option.name + option.price).trim())
      .map((option) => ({
        group: option.group,
        name: textIn(option.name, t.merchant.option),
        priceFen: numberIn(option.price.trim() || '0', t.merchant.adds),
      })),
    clear: emptied.map(([field]) => field),
  };
}

function OptionRows({ options, onChange }: { options: Form['options']; onChange: (options: Form['options']) => void }) {
  const labels = { group: t.merchant.group, name: t.merchant.option, price: t.merchant.adds };
  return (
    <Card title={t.merchant.options}>
      <Hint>{t.merchant.aboutOptions}</Hint>
      {options.map((option, row) => (
        <Box key={row} className="item row">
          {(['group', 'name', 'price'] as const).map((field) => (
            <Box key={field} className="grow">
              <Input
                label={`${labels[field]} ${row + 1}`}
                placeholder={labels[field]}
                kind={field === 'price' ? 'decimal' : 'text'}
                maxLength={32}
                value={option[field]}
                onChange={(text) =>
                  onChange(options.map((each) => (each === option ? { ...each, [field]: text } : each)))
                }
              />
            </Box>
          ))}
          <Press
            className="close"
            label={t.merchant.remove}
            onPress={() => onChange(options.filter((each) => each !== option))}
          >
            ×
          </Press>
        </Box>
      ))}
      <Action
        look="plain"
        onPress={() => onChange([...options, { group: options[options.length - 1]?.group ?? '', name: '', price: '' }])}
      >
        {t.merchant.addAnOption}
      </Action>
    </Card>
  );
}

function DishForm({ dish, menu }: { dish?: Dish; menu: Dish[] }) {
  const id = merchant.id();
  const { values, edits, change, bind, send } = useEdits(merchant, `dish.${dish?.dishId ?? 'new'}`, formOf(dish));
  const sheet = useSheet<'delete'>();
  const categories = [...new Set(menu.flatMap(({ category }) => category ?? []))];

  async function save() {
    const body = changeOf(dish ? edits : values);
    await send(async (key) => {
      const [photoId] = await uploadAll(
        values.photos,
        (call) => merchant.upload('/merchants/{id}/photos', { params: { id }, ...call }),
        key,
      );
      return merchant.put('/merchants/{id}/dishes/{dishId}', {
        params: { id, dishId: dish?.dishId ?? key },
        body: { ...body, photoId },
      });
    });
    await goBack('MERCHANT');
  }
  async function remove(dishId: string) {
    await merchant.delete('/merchants/{id}/dishes/{dishId}', { params: { id, dishId } });
    await goBack('MERCHANT');
    await readEverythingAgain();
  }
  const footer = (
    <Action about={edits} onPress={save}>
      {t.common.save}
    </Action>
  );
  return (
    <Screen title={dish?.name ?? t.merchant.addADish} footer={footer}>
      <Card>
        <TextField label={word('dishName')} maxLength={64} {...bind('name')} />
        <TextField label={t.merchant.priceInYuan} kind="decimal" {...bind('price')} />
        <TextField label={word('category')} maxLength={32} {...bind('category')} />
        <Chips options={categories.map((each) => [each, each])} {...bind('category')} />
        <TextField label={t.merchant.dailyStock} placeholder={t.merchant.noLimit} kind="digits" {...bind('stock')} />
        <Labelled label={t.common.photo}>
          {dish && values.photos.length === 0 && <DishPhoto {...dish} />}
          <PhotosField photos={values.photos} most={1} onChange={(photos) => change({ photos })} />
        </Labelled>
        <Chips
          options={[
            ['yes', t.merchant.onTheMenu],
            ['no', t.merchant.hidden],
          ]}
          {...bind('shown')}
        />
      </Card>
      <OptionRows options={values.options} onChange={(options) => change({ options })} />
      {dish && (
        <Card>
          <MenuItem onPress={() => sheet.show('delete')}>{t.merchant.deleteDish}</MenuItem>
        </Card>
      )}
      {dish && sheet.open && (
        <Sheet title={t.merchant.deleteDish} onClose={sheet.close}>
          <Hint>{t.merchant.aboutDeleting}</Hint>
          <Action look="danger" onPress={() => remove(dish.dishId)}>
            {t.merchant.yesDelete(dish.name)}
          </Action>
        </Sheet>
      )}
    </Screen>
  );
}

export default merchantPage(function EditDish() {
  const dishId = usePageParameter('dishId');
  const query = useQuery(merchant.query('/merchants/{id}/dishes', { id: merchant.id() }));
  const menu = query.data?.items;
  const dish = menu?.find((each) => each.dishId === dishId);
  return menu && (dish || !dishId) ? (
    <DishForm dish={dish} menu={menu} />
  ) : (
    <Screen title={t.merchant.menu}>
      <Loaded query={query}>{() => <Hint>{t.merchant.dishIsGone}</Hint>}</Loaded>
    </Screen>
  );
});
