import type { Schemas } from '@baton/client';
import { yuan } from '../ui/format';

export const surchargesInWords = (lines: Schemas['Surcharge'][]) =>
  lines.map(({ label, amountFen }) => `${label} ${yuan(amountFen)}`).join(' · ');

/** A diagram may read a word that the table does not name. */
export const conditionsWith = (...named: (string | null)[]) => [
  ...new Set([...named.filter((word) => word !== null), 'RAIN', 'SNOW', 'WIND', 'HEAT']),
];
