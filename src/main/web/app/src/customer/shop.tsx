// A shop's menu, with the cart under the thumb.
import { useQuery } from '@tanstack/react-query';
import { memo, useCallback, useRef, useState } from 'react';
import { customer } from '../api/people';
import { Box, Press, Words } from '../platform/controls';
import { DishList, DishPhoto, hoursInWords } from '../shared/dishes';
import { pageFor, Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { Chips, Labelled, Stepper } from '../ui/fields';
import { joined, yuan } from '../ui/format';
import { openPage, usePageParameter } from '../ui/navigation';
import { Card, Empty, Hint, Loaded, Tag } from '../ui/parts';
import { Sheet, useSheet } from '../ui/Sheet';
import { type CartLine, countOf, type Dish, groupsOf, lineOf, sum, totalOf, withMore } from './parts/cart';
import { CartLines, menuQuery, shopQuery, useMeal } from './parts/meals';
import { ShopHeading } from './parts/ShopHeading';

const FEW_LEFT = 10;

function OptionsSheet({ dish, onEnd }: { dish: Dish; onEnd: (line?: CartLine) => void }) {
  const ofGroup = (group: string | null) => dish.options.filter((option) => option.group === group);
  const chipsOf = (group: string | null) =>
    ofGroup(group).map(({ id, name, priceFen }) => [id, priceFen ? `${name} +${yuan(priceFen)}` : name] as const);
  const [chosen, setChosen] = useState(() => groupsOf(dish).flatMap((group) => ofGroup(group)[0]?.id ?? []));
  const without = (ids: string[]) => chosen.filter((id) => !ids.includes(id));
  const line = lineOf(dish, chosen);
  return (
    <Sheet title={dish.name} onClose={() => onEnd()}>
      {groupsOf(dish).map((group) => (
        <Labelled key={group} label={group}>
          <Chips
            options={chipsOf(group)}
            value={chosen}
            onChange={(id) => setChosen([...without(ofGroup(group).map((each) => each.id)), id])}
          />
        </Labelled>
      ))}
      {ofGroup(null).length > 0 && (
        <Labelled label={t.customer.extras}>
          <Chips
            options={chipsOf(null)}
            value={chosen}
            onChange={(id) => setChosen(chosen.includes(id) ? without([id]) : [...chosen, id])}
          />
        </Labelled>
      )}
      <Action onPress={() => onEnd(line)}>{joined(t.customer.addToCart, yuan(line.priceFen))}</Action>
    </Sheet>
  );
}

const DishRow = memo(function DishRow({
  dish,
  count,
  onStep,
}: {
  dish: Dish;
  count: number;
  onStep: (dish: Dish, more: number) => void;
}) {
  const { name, priceFen, options, soldOut, left } = dish;
  return (
    <Box className="entry row">
      <DishPhoto {...dish} />
      <Box className="grow">
        <Box className={soldOut ? 'hint' : 'strong'}>{name}</Box>
        <Hint>{joined(groupsOf(dish).join(' / '), left && left <= FEW_LEFT && t.common.onlyLeft(left))}</Hint>
        <Words className={soldOut ? 'hint' : 'earning strong'}>
          {options.some((option) => option.priceFen > 0) ? t.customer.from(yuan(priceFen)) : yuan(priceFen)}
        </Words>
      </Box>
      {soldOut ? (
        <Tag tone="grey">{t.common.soldOut}</Tag>
      ) : (
        <Stepper
          label={name}
          value={count}
          mayGrow={count < (left ?? Infinity)}
          onStep={(more) => onStep(dish, more)}
        />
      )}
    </Box>
  );
});

export default pageFor(customer, function Shop() {
  const merchantId = usePageParameter('merchantId');
  const meal = useMeal(merchantId);
  const { lines, appointmentAt } = meal.values;
  const [shop, menu] = [useQuery(shopQuery(merchantId)), useQuery(menuQuery(merchantId, appointmentAt))];
  const sheet = useSheet<Dish | 'cart'>();
  const dishes = menu.data?.items ?? [];
  const change = (changed: CartLine[]) => meal.change({ lines: changed });

  // Through a reference, so that a tap draws one row again and not 500.
  const step = useRef<(dish: Dish, more: number) => void>();
  step.current = (dish, more) => {
    const [only, ...others] = lines.filter(({ dishId }) => dishId === dish.dishId);
    if (more > 0 && dish.options.length > 0) sheet.show(dish);
    else if (more < 0 && others.length > 0) sheet.show('cart');
    else change(withMore(lines, more < 0 && only ? only : lineOf(dish, []), more));
  };
  const onStep = useCallback((dish: Dish, more: number) => step.current?.(dish, more), []);

  const total = totalOf(lines, dishes);
  const missing = (shop.data?.minOrderFen ?? 0) - total;
  const footer = lines.length > 0 && menu.data && (
    <Box className="row wrap">
      <Press className="button" onPress={() => sheet.show('cart')}>
        {t.customer.cart(sum(lines.map(({ quantity }) => quantity)), yuan(total))}
      </Press>
      <Action disabled={missing > 0} onPress={() => openPage('customer/meal', { merchantId })}>
        {missing > 0 ? t.customer.addMore(yuan(missing)) : shop.data?.open ? t.customer.checkOut : t.customer.bookIt}
      </Action>
    </Box>
  );
  return (
    <Screen title={shop.data?.name ?? word('MEAL')} footer={footer}>
      {shop.data && (
        <Card>
          <ShopHeading shop={shop.data} />
          <Hint>{hoursInWords(shop.data.hours)}</Hint>
        </Card>
      )}
      <Loaded query={menu}>
        {({ items }) => (
          <DishList dishes={items}>
            {(dish) => <DishRow dish={dish} count={countOf(lines, dish.dishId)} onStep={onStep} />}
          </DishList>
        )}
      </Loaded>
      {sheet.open === 'cart' && (
        <Sheet title={t.customer.yourCart} onClose={sheet.close}>
          {lines.length === 0 && <Empty>{t.customer.cartIsEmpty}</Empty>}
          <CartLines lines={lines} menu={dishes} onChange={change} />
        </Sheet>
      )}
      {typeof sheet.open === 'object' && (
        <OptionsSheet dish={sheet.open} onEnd={(line) => [line && change(withMore(lines, line, 1)), sheet.close()]} />
      )}
    </Screen>
  );
});
