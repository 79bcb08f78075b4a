// Reads numbers and lists as people type and paste them.
import { t } from '../texts';

/** A mistake in one field, found before anything is sent. */
export class Mistake extends Error {}

/** 3.5, ３．５, ¥3.50 and 3.5元 are all 350. */
export function inHundredths(typed: string): number {
  const bare = typed
    .normalize('NFKC')
    .replace('。', '.')
    .replace(/[\s¥元%]/g, '');
  const [, whole, decimals = ''] = /^(\d{1,12})(?:\.(\d{1,2}))?$/.exec(bare) ?? [];
  if (!whole) throw new Mistake(t.common.notADecimal);
  return Number(whole) * 100 + Number(decimals.padEnd(2, '0'));
}

export function asWholeNumber(typed: string): number {
  const bare = typed.normalize('NFKC').trim();
  if (!/^\d{1,12}$/.test(bare)) throw new Mistake(t.common.notAWholeNumber);
  return Number(bare);
}

export const linesOf = (pasted: string) => pasted.split(/[\r\n]+/).filter((line) => line.trim());
