// A shop's dishes, for a shop that does not keep them in its own app.
import { type Schemas, webTransport } from '@baton/client';
import { useState } from 'react';
import { baton } from '../api/baton';
import { readEverythingAgain, useRead } from '../api/queries';
import { ask, type Attempt } from '../form/ask';
import { Filters } from '../form/Controls';
import { type Fields, filledIn, inYuan, optionalFile, optionalNumber, optionalText, text, tick } from '../form/fields';
import { rowsField } from '../form/rows';
import { inHundredths } from '../form/typed';
import { onlyChanged } from '../form/values';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { joined, yesOrNo, yuan } from '../ui/format';
import { Table } from '../ui/Table';
import { changing, clearing, type Target } from './saving';
import { type Fact, SheetImport } from './SheetImport';

type Dish = Schemas['Dish'];
type Change = Schemas['DishChange'];
type Form = Omit<Change, 'photoId'> & { photo?: File };

const FIRST_SHOWN = 100;

export const optionInWords = ({ name, priceFen }: Schemas['DishOption']) =>
  priceFen ? `${name} +${yuan(priceFen)}` : name;

const optionsInWords = ({ options }: Dish) =>
  [...new Set(options.map(({ group }) => group))]
    .map(
      (title) =>
        `${title ?? t.setup.extras}: ${options
          .filter(({ group }) => group === title)
          .map(optionInWords)
          .join(' / ')}`,
    )
    .join('; ');

const FACTS: Fact<Dish>[] = [
  [t.setup.category, ({ category }) => category ?? '—'],
  [t.setup.name, ({ name }) => name],
  [t.setup.price, ({ priceFen }) => yuan(priceFen)],
  [t.setup.options, optionsInWords],
  [t.setup.dailyStock, ({ dailyStock }) => String(dailyStock ?? '—')],
  [t.setup.onTheMenu, ({ enabled }) => yesOrNo(enabled)],
];

const targetOf = (id: string, dishId: string): Target<Dish, Change> => ({
  path: `/merchants/${id}/dishes/${dishId}`,
  read: () => baton.read('/merchants/{id}/dishes/{dishId}', { id, dishId }),
  put: (body, how) => baton.put('/merchants/{id}/dishes/{dishId}', { params: { id, dishId }, body, ...how }),
});

const fieldsOf = (old?: Dish): Fields<Form> => ({
  name: text(t.setup.name, old?.name),
  priceFen: inYuan(t.setup.priceInYuan, old?.priceFen),
  category: optionalText(t.setup.category, old?.category),
  dailyStock: optionalNumber(t.setup.dailyStock, old?.dailyStock ?? undefined, t.setup.blankIsNoLimit),
  photo: optionalFile(t.setup.newPhoto, 'image/*'),
  enabled: tick(t.setup.onTheMenu, old?.enabled ?? true),
  options: rowsField({
    label: t.setup.options,
    hint: t.setup.optionsHint,
    columns: [
      { name: 'group', title: t.setup.optionGroup },
      { name: 'name', title: t.setup.name },
      { name: 'adds', title: t.setup.addsInYuan },
    ],
    initial: (old?.options ?? []).map(({ group, name, priceFen }) => ({
      group: group ?? '',
      name,
      adds: (priceFen / 100).toFixed(2),
    })),
    split(line) {
      const [group, name, adds] = line.split('\t');
      return [name === undefined ? { name: group } : { group, name, adds }];
    },
    parse: ({ group, name = '', adds }) => ({ group, name: filledIn(name), priceFen: inHundredths(adds || '0') }),
  }),
});

/** Each file has a key of its own, so that a second try names the same photo and changes nothing. */
async function upload(id: string, file: File | undefined, { key }: Attempt) {
  return (
    file &&
    (
      await baton.upload('/merchants/{id}/photos', {
        params: { id },
        file,
        key: `${key}-${file.size}-${file.lastModified}`,
      })
    ).photoId
  );
}

function askToAdd(id: string) {
  const { put } = targetOf(id, webTransport.newKey());
  ask({
    title: joined(t.setup.add, t.setup.dish),
    fields: fieldsOf(),
    send: async ({ photo, ...dish }, attempt) =>
      put({ ...dish, photoId: await upload(id, photo, attempt) }, {}).then(() => ({})),
  });
}

async function askToEdit(id: string, dishId: string) {
  const target = targetOf(id, dishId);
  const opened = await target.read();
  const fields = fieldsOf(opened.record);
  const save = changing(target, opened, fields);
  ask({
    title: joined(t.setup.dish, opened.record.name),
    fields,
    async send(values, attempt, changed) {
      const { photo, ...change } = onlyChanged(values, changed);
      await save({ ...clearing(change), photoId: await upload(id, photo, attempt) }, attempt, changed);
      return {};
    },
  });
}

const askToDelete = (id: string, { dishId, name }: Dish) =>
  ask({
    title: joined(t.setup.delete, name),
    about: [t.effects.DELETE_DISH],
    fields: {},
    send: () => baton.delete('/merchants/{id}/dishes/{dishId}', { params: { id, dishId } }).then(() => ({})),
  });

const bare = (name: string) => name.normalize('NFKC').replace(/\s/g, '').toUpperCase();

function Dishes({ id }: { id: string }) {
  const [sought = '', seek] = useState<string>();
  const [shown, setShown] = useState(FIRST_SHOWN);
  const found = useRead('/merchants/{id}/dishes', { id }).items.filter(({ name, category }) =>
    bare(name + (category ?? '')).includes(bare(sought)),
  );
  const buttons = (dish: Dish) => (
    <>
      <Button
        onClick={() => targetOf(id, dish.dishId).put({ soldOut: !dish.soldOut }, {}).finally(readEverythingAgain)}
      >
        {dish.soldOut ? t.setup.sellAgain : t.setup.markSoldOut}
      </Button>
      <Button onClick={() => askToEdit(id, dish.dishId)}>{t.setup.edit}</Button>
      <Button onClick={() => askToDelete(id, dish)}>{t.setup.delete}</Button>
    </>
  );
  return (
    <>
      <Filters fields={{ sought: optionalText(t.setup.findADish) }} onChange={(typed) => seek(typed.sought)} />
      <Table<Schemas['StockedDish']>
        rows={found.slice(0, shown)}
        keyOf={({ dishId }) => dishId}
        columns={[
          [
            '',
            ({ photoId, name }) =>
              photoId && <img src={`/api/v1/dish-photos/${photoId}`} alt={name} height={40} loading="lazy" />,
            'tight',
          ],
          ...FACTS,
          [
            t.setup.soldToday,
            ({ sold, left, enabled }) => joined(String(sold), enabled && left === 0 && t.setup.soldOut),
          ],
          ['', buttons, 'actions'],
        ]}
      />
      {found.length > shown && (
        <Button onClick={() => setShown(shown * 4)}>{t.setup.furtherRows(found.length - shown)}</Button>
      )}
    </>
  );
}

export const Menu = ({ merchant: { id, name } }: { merchant: Schemas['Merchant'] }) => (
  <>
    <Card
      title={joined(t.setup.menu, name)}
      tools={
        <Button primary onClick={() => askToAdd(id)}>
          {t.setup.addADish}
        </Button>
      }
    >
      <Dishes id={id} />
    </Card>
    <SheetImport
      title={joined(t.setup.importAMenu, name)}
      format={t.setup.menuFormat}
      facts={FACTS}
      send={(call) => baton.upload('/merchants/{id}/menu-imports', { ...call, params: { ...call.params, id } })}
    />
  </>
);
