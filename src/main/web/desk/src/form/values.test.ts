import { Refusal } from '@baton/client';
import { expect, test } from 'vitest';
import { inHours, inKilometres, inPercent, inYuan, optionalText, password } from './fields';
import { changedFields, inFormsWords, valuesOf } from './values';

function typed(entries) {
  const form = new FormData();
  Object.entries(entries).forEach(([name, value]) => form.append(name, value));
  return form;
}

test.each([
  ['19.9', 1990],
  ['３．５', 350],
  [' ¥0.07元 ', 7],
  ['1。1', 110],
])('%s yuan are %i fen', (amount, fen) => {
  expect(valuesOf({ amount: inYuan('Fee') }, typed({ amount }))).toEqual({ amount: fen });
});

test.each(['1.005', '-1', '1e3', '1,000', ''])('"%s" is no amount', (amount) => {
  expect(() => valuesOf({ amount: inYuan('Fee') }, typed({ amount }))).toThrow(/^Fee: /);
});

test('a password keeps its spaces, and spaces alone are refused', () => {
  const fields = { secret: password('Password', '', false) };
  expect([' a b ', ''].map((secret) => valuesOf(fields, typed({ secret })).secret)).toEqual([' a b ', undefined]);
  expect(() => valuesOf(fields, typed({ secret: '         ' }))).toThrow('Password: cannot be empty');
});

test('a value that is shown rounded has not changed', () => {
  const fields = { hold: inHours('Hold', 1000), fee: inYuan('Fee', 300) };
  expect(changedFields(fields, typed({ hold: '0.28', fee: '3.00' }), typed({ hold: '0.28', fee: '4' }))).toEqual([
    'fee',
  ]);
});

test.each([
  [{ field: 'commissionBps', message: 'must be at most 10000', limit: 10_000 }, 'Commission (%): must be at most 100'],
  [
    { field: 'tariff.includedMeters', message: 'must be at most 2000000', limit: 2_000_000 },
    'Kilometres: must be at most 2000',
  ],
  [{ field: 'pickupCode', message: 'or commissionBps must be given' }, 'Pickup code: or Commission (%) must be given'],
  [{ field: 'pickupCode[2].name', message: 'is not for DISMISS' }, 'Pickup code: row 3 is not for “Dismiss”'],
])('a refusal is said in the words of the form: %j', (fault, sentence) => {
  const fields = {
    commissionBps: inPercent('Commission (%)'),
    includedMeters: inKilometres('Kilometres'),
    pickupCode: optionalText('Pickup code'),
  };
  expect(inFormsWords(new Refusal(400, { errors: [fault] }), fields).message).toBe(sentence);
});
