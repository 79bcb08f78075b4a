import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inWords, t } from '.';

const BPMN = new URL('../../../../../../bpmn/', import.meta.url);
const diagrams = readdirSync(BPMN)
  .filter((name) => name.endsWith('.bpmn'))
  .map((name) => readFileSync(new URL(name, BPMN), 'utf8'))
  .join();
const drawn = (property) =>
  [...diagrams.matchAll(new RegExp(`name="${property}" value="([A-Z_,]+)"`, 'g'))].flatMap(([, values]) =>
    values.split(','),
  );

test('each task and outcome in the diagrams has its word', () => {
  expect(drawn('kind')).toContain('UNTAKEN');
  expect([...drawn('kind'), ...drawn('outcomes')].filter((code) => !t.codes[code])).toEqual([]);
});

test('the desk says what each outcome will do', () => {
  const isSaid = (outcome) =>
    ['', 'FARE_', 'WITHDRAWAL_', 'APPLICATION_'].some((prefix) => t.effects[prefix + outcome]);
  expect(drawn('outcomes')).toContain('KEEP');
  expect(drawn('outcomes').filter((outcome) => !isSaid(outcome))).toEqual([]);
});

test('a code in a refusal becomes a word, and an order number stays', () => {
  expect(inWords('REFUND-17 was decided already: DISMISS')).toBe('REFUND-17 was decided already: “Dismiss”');
});
