// Buildings and fare bands, from rows that are typed or pasted.
import type { Schemas } from '@baton/client';
import { filledIn } from '../form/fields';
import type { Cells } from '../form/rows';
import { inHundredths, Mistake } from '../form/typed';
import { t } from '../texts';

const SEPARATORS = /[,，、;；]/;

/** From a spreadsheet come an id and a name, or a name alone. In a list, each part is a building. */
export function splitBuildings(line: string): Cells[] {
  const [first = '', second] = line.split('\t').map((cell) => cell.trim());
  if (second) return [{ id: first, name: second }];
  const [, id, name] = /^([\dA-Za-z-]+)\s*[,，]\s*([^,，、;；]*\p{Script=Han}[^,，、;；]*)$/u.exec(first) ?? [];
  return id
    ? [{ id, name }]
    : first
        .split(SEPARATORS)
        .filter((part) => part.trim())
        .map((part) => ({ name: part.trim() }));
}

/** A building needs a name, which is also its id unless it has one. */
export function parseBuilding({ id, name, enabled }: Cells): Schemas['Building'] {
  const shown = name || id || '';
  if (!id && SEPARATORS.test(shown)) throw new Mistake(t.setup.severalBuildings);
  return { id: id || shown, name: shown, enabled: Boolean(enabled) };
}

/** Such as "22:00-06:00 50", or the same in three cells. */
export function splitBand(line: string): Cells[] {
  const [, from, until, fee] =
    /^([\d:]*)(?:\s*(?:[-–—~至到\t]|to)\s*(\d+:\d+))?[\s,]*(.*)$/.exec(line.normalize('NFKC').trim()) ?? [];
  return [{ from, until, fee }];
}

export const parseBand = ({ from = '', until, fee = '' }: Cells): Schemas['TariffBand'] => ({
  from: filledIn(from),
  until: until || undefined,
  baseFeeFen: inHundredths(fee),
});
