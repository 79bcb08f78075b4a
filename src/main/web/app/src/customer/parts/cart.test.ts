import { expect, test } from 'vitest';
import { compare, lineOf, totalOf, withMore } from './cart';

const large = { id: 'large', name: '大份', priceFen: 200, group: '份量' };
const egg = { id: 'egg', name: '加蛋', priceFen: 150, group: null };
const noodles = { dishId: 'n', name: '面', priceFen: 1200, options: [large, egg], soldOut: false, left: null };
const line = lineOf(noodles, ['egg', 'large']);
const cart = withMore(withMore([], line, 1), lineOf(noodles, ['large', 'egg']), 1);

test('the same choices are one line, which goes at zero', () => {
  expect(cart).toEqual([{ ...line, priceFen: 1550, quantity: 2 }]);
  expect(withMore(cart, line, -2)).toEqual([]);
});

test('the total follows the menu, and the line keeps the price that was seen', () => {
  expect(totalOf(cart, [{ ...noodles, options: [{ ...large, priceFen: 300 }, egg] }])).toBe(3300);
  expect(cart[0].priceFen).toBe(1550);
});

test.each([
  ['is gone', []],
  ['is sold out', [{ ...noodles, soldOut: true }]],
  ['has lost the option', [{ ...noodles, options: [large] }]],
  ['has a new group', [{ ...noodles, options: [large, egg, { id: 'hot', name: '辣', priceFen: 0, group: '辣度' }] }]],
])('a line cannot be ordered if its dish %s', (_, menu) => expect(compare(line, cart, menu).now).toBeUndefined());

test('too few are left', () => {
  expect(compare(line, cart, [{ ...noodles, left: 1 }]).left).toBe(1);
  expect(compare(line, cart, [{ ...noodles, left: 2 }]).left).toBeUndefined();
});
