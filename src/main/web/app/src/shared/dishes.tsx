// A menu and an order's dishes, as customers, couriers and merchants all see them.
import type { Schemas } from '@baton/client';
import { Fragment, type ReactNode, useEffect, useState } from 'react';
import { Box, Input, Picture, Words } from '../platform/controls';
import { baseUrl } from '../platform/network';
import { t } from '../texts';
import { Chips } from '../ui/fields';
import { bare, joined, yuan } from '../ui/format';
import { Card, Empty, Hint } from '../ui/parts';

/** A long menu is drawn in pieces, so that its top shows as fast as a short one's. */
const FIRST_DRAWN = 20;
const THEN_DRAWN = 60;

type Listed = Pick<Schemas['MenuItem'], 'dishId' | 'name' | 'category'>;

export const DishPhoto = ({ photoId, name }: { photoId: string | null; name: string }) =>
  photoId && <Picture className="photo" src={`${baseUrl}/api/v1/dish-photos/${photoId}`} label={name} fills />;

export function DishList<Dish extends Listed>({
  dishes,
  children,
}: {
  dishes: Dish[];
  children: (dish: Dish) => ReactNode;
}) {
  const [sought, setSought] = useState('');
  const [chosen, choose] = useState('');
  const [drawn, setDrawn] = useState(FIRST_DRAWN);
  const categoryOf = ({ category }: Dish) => category ?? t.common.otherDishes;
  const categories = [...new Set(dishes.map(categoryOf))];
  const only = !sought && categories.includes(chosen) ? chosen : '';
  const found = (only ? [only] : categories).flatMap((category) =>
    dishes.filter((dish) => categoryOf(dish) === category && bare(dish.name).includes(bare(sought))),
  );
  const isWhole = drawn >= found.length;
  useEffect(() => {
    const timer = isWhole ? undefined : setTimeout(() => setDrawn(drawn + THEN_DRAWN), 50);
    return () => clearTimeout(timer);
  }, [drawn, isWhole]);
  const shown = found.slice(0, drawn);
  return (
    <>
      {dishes.length > 8 && (
        <Input
          label={t.common.findADish}
          placeholder={t.common.findADish}
          value={sought}
          onChange={(text) => [setSought(text), setDrawn(FIRST_DRAWN)]}
        />
      )}
      {categories.length > 1 && (
        <Box className="categories">
          <Chips
            options={[['', t.common.allDishes], ...categories.map((category) => [category, category] as const)]}
            value={only}
            onChange={(category) => [choose(category), setSought(''), setDrawn(FIRST_DRAWN)]}
          />
        </Box>
      )}
      {found.length === 0 && <Empty>{t.common.noDishes}</Empty>}
      {[...new Set(shown.map(categoryOf))].map((category) => (
        <Card key={category} title={categories.length > 1 ? category : undefined}>
          {shown
            .filter((dish) => categoryOf(dish) === category)
            .map((dish) => (
              <Fragment key={dish.dishId}>{children(dish)}</Fragment>
            ))}
        </Card>
      ))}
    </>
  );
}

export const namesOf = (options: { name: string }[] = []) => options.map(({ name }) => name).join(' / ');

/** With prices it is the bill, and has the quantities that were paid for. Without, it is what is to be delivered. */
export const OrderItems = ({ items, priced }: { items: Schemas['OrderItem'][]; priced?: boolean }) => (
  <>
    {items.map(({ name, quantity, priceFen, options, refunded = 0 }, line) => (
      <Box key={line} className="item row">
        <Box className="grow">
          <Words className={refunded === quantity ? 'struck' : 'strong'}>{name}</Words>
          <Hint>{joined(namesOf(options), refunded && t.common.ranOut(refunded))}</Hint>
        </Box>
        <Box className="strong">×{priced ? quantity : quantity - refunded}</Box>
        {priced && <Box className="amount">{yuan(priceFen * quantity)}</Box>}
      </Box>
    ))}
  </>
);

export const hoursInWords = (hours: Schemas['OpeningPeriod'][]) =>
  hours
    .map(
      ({ days, from, to }) =>
        `${new Set(days).size === 7 ? t.common.everyDay : days.map(t.common.weekday).join(' ')} ${from}–${to}`,
    )
    .join('; ') || t.common.alwaysOpen;
