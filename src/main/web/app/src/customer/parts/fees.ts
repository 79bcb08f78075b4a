import type { Schemas } from '@baton/client';
import { t } from '../../texts';

/** The fee without its surcharges, and then each of them, so that the lines add up. */
export const feeLines = ({ feeFen, surcharges }: { feeFen: number; surcharges: Schemas['Surcharge'][] }) => [
  { label: t.customer.fee, amountFen: surcharges.reduce((rest, { amountFen }) => rest - amountFen, feeFen) },
  ...surcharges,
];
