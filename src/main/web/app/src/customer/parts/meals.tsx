// What a shop's menu and its checkout share.
import { startDraft, useDraft } from '../../api/drafts';
import { customer } from '../../api/people';
import { Box, Words } from '../../platform/controls';
import { namesOf } from '../../shared/dishes';
import type { Errand } from '../../shared/orders';
import { t } from '../../texts';
import { Stepper } from '../../ui/fields';
import { yuan } from '../../ui/format';
import { openPage } from '../../ui/navigation';
import { Hint, Tag } from '../../ui/parts';
import { type CartLine, compare, countOf, type Dish, keyOf, withMore } from './cart';
import { addressLike, NO_DELIVERY } from './errandDraft';

const MENU_EVERY_MS = 60_000;

const blankMeal = () => ({ ...NO_DELIVERY, lines: [] as CartLine[] });

/** Each shop has a cart of its own. */
export const useMeal = (merchantId: string) => useDraft(customer, `meal.${merchantId}`, blankMeal);

export const menuQuery = (merchantId: string, appointmentAt: string) => ({
  ...customer.query('/shops/{merchantId}/menu', { merchantId, appointmentAt: appointmentAt || undefined }),
  refetchInterval: MENU_EVERY_MS,
});

export const shopQuery = (merchantId: string) => ({
  ...customer.query('/shops/{merchantId}', { merchantId }),
  refetchInterval: MENU_EVERY_MS,
});

export const isFromAMenu = ({ items }: Errand) => items.some(({ dishId }) => dishId);

export async function orderMealAgain(errand: Errand) {
  const merchantId = errand.merchantId ?? '';
  const lines = errand.items.reduce<CartLine[]>(
    (cart, { dishId = '', name, options = [], priceFen, quantity }) =>
      withMore(cart, { dishId, name, options, priceFen, quantity }, quantity),
    [],
  );
  startDraft(customer, `meal.${merchantId}`, {
    ...blankMeal(),
    lines,
    note: errand.note ?? '',
    addressId: await addressLike(errand),
  });
  await openPage('customer/meal', { merchantId });
}

/** Each line says what has changed since it was chosen. */
export const CartLines = ({
  lines,
  menu,
  onChange,
}: {
  lines: CartLine[];
  menu: Dish[];
  onChange: (lines: CartLine[]) => void;
}) => (
  <>
    {lines.map((line) => {
      const { now, left } = compare(line, lines, menu);
      const most = menu.find(({ dishId }) => dishId === line.dishId)?.left ?? Infinity;
      return (
        <Box key={keyOf(line)} className="entry row">
          <Box className="grow">
            <Box className={now ? 'strong' : 'struck'}>{(now ?? line).name}</Box>
            <Hint>{namesOf((now ?? line).options)}</Hint>
            {now && <Words className="earning">{yuan(now.priceFen)} </Words>}
            {now && now.priceFen !== line.priceFen && <Tag tone="warm">{t.customer.priceWas(yuan(line.priceFen))}</Tag>}
            {left !== undefined && <Tag tone="warm">{t.common.onlyLeft(left)}</Tag>}
            {!now && <Tag tone="warm">{t.customer.noLongerSold}</Tag>}
          </Box>
          <Stepper
            label={line.name}
            value={line.quantity}
            mayGrow={Boolean(now) && countOf(lines, line.dishId) < most}
            onStep={(more) => onChange(withMore(lines, line, now ? more : -line.quantity))}
          />
        </Box>
      );
    })}
  </>
);
