// The checkout of a shop's cart.
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { customer } from '../api/people';
import { pageFor } from '../shared/Screen';
import { t } from '../texts';
import { TextField } from '../ui/fields';
import { openPage, usePageParameter } from '../ui/navigation';
import { Card, Loaded, MenuItem } from '../ui/parts';
import { compare } from './parts/cart';
import { ErrandForm } from './parts/ErrandForm';
import { CartLines, menuQuery, shopQuery, useMeal } from './parts/meals';

export default pageFor(customer, function Meal() {
  const merchantId = usePageParameter('merchantId');
  const meal = useMeal(merchantId);
  const { lines, note, appointmentAt } = meal.values;
  const shop = useQuery(shopQuery(merchantId)).data;
  const menu = useQuery({ ...menuQuery(merchantId, appointmentAt), placeholderData: keepPreviousData });
  const dishes = menu.data?.items;
  const items = lines.map(({ dishId, quantity, options }) => ({
    dishId,
    quantity,
    optionIds: options.map(({ id }) => id),
  }));
  const isStale = dishes && lines.some((line) => !compare(line, lines, dishes).now);
  return (
    <ErrandForm
      title={t.customer.confirmOrder}
      draft={meal}
      priced={{ type: 'ERRAND', merchantId, items }}
      obstacle={lines.length === 0 ? t.customer.cartIsEmpty : isStale ? t.customer.removeWhatIsGone : undefined}
      earliest={shop?.opensAt}
      details={() => ({ note })}
    >
      <Card title={shop?.name}>
        <Loaded query={menu}>
          {(loaded) => (
            <CartLines lines={lines} menu={loaded.items} onChange={(changed) => meal.change({ lines: changed })} />
          )}
        </Loaded>
        <MenuItem onPress={() => openPage('customer/shop', { merchantId })}>{t.customer.toTheMenu}</MenuItem>
        <TextField
          label={t.customer.note}
          placeholder={t.customer.noteExample}
          maxLength={500}
          {...meal.bind('note')}
        />
      </Card>
    </ErrandForm>
  );
});
