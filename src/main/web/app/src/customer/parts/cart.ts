// A cart, and how it compares with the menu as it is now. Only Baton's quote says what is to be paid.
import type { Schemas } from '@baton/client';

export type Dish = Schemas['MenuItem'];

/** With the names and the price that the customer saw when they chose it. */
export interface CartLine {
  dishId: string;
  name: string;
  options: Schemas['DishOption'][];
  priceFen: number;
  quantity: number;
}

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

export const keyOf = ({ dishId, options }: CartLine) => [dishId, ...options.map(({ id }) => id).sort()].join(' ');

export const groupsOf = ({ options }: Dish) => [...new Set(options.flatMap(({ group }) => group ?? []))];

export function lineOf({ dishId, name, priceFen, options }: Dish, optionIds: string[]): CartLine {
  const chosen = options.filter(({ id }) => optionIds.includes(id));
  return {
    dishId,
    name,
    options: chosen,
    priceFen: priceFen + sum(chosen.map((option) => option.priceFen)),
    quantity: 1,
  };
}

export function withMore(lines: CartLine[], line: CartLine, more: number) {
  const all = lines.some((each) => keyOf(each) === keyOf(line)) ? lines : [...lines, { ...line, quantity: 0 }];
  return all
    .map((each) => (keyOf(each) === keyOf(line) ? { ...each, quantity: each.quantity + more } : each))
    .filter(({ quantity }) => quantity > 0);
}

export const countOf = (lines: CartLine[], dishId: string) =>
  sum(lines.filter((line) => line.dishId === dishId).map(({ quantity }) => quantity));

/** `now` is missing if the line can no longer be ordered, and `left` is there if fewer are left than the cart has. */
export function compare(line: CartLine, lines: CartLine[], menu: Dish[]): { now?: CartLine; left?: number } {
  const dish = menu.find(({ dishId, soldOut }) => dishId === line.dishId && !soldOut);
  if (!dish) return {};
  const now = lineOf(
    dish,
    line.options.map(({ id }) => id),
  );
  const isWhole =
    now.options.length === line.options.length &&
    groupsOf(dish).every((group) => now.options.filter((option) => option.group === group).length === 1);
  if (!isWhole) return {};
  return { now, left: dish.left !== null && dish.left < countOf(lines, dish.dishId) ? dish.left : undefined };
}

export const totalOf = (lines: CartLine[], menu: Dish[]) =>
  sum(lines.map((line) => (compare(line, lines, menu).now?.priceFen ?? 0) * line.quantity));
