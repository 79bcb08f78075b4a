// A shop's weekly hours and holidays, as fields and in words.
import type { Schemas } from '@baton/client';
import { type Field, filledIn, optionalText } from '../form/fields';
import { rowsField } from '../form/rows';
import { Mistake } from '../form/typed';
import { t } from '../texts';

type Period = Schemas['OpeningPeriod'];

const WEEK = [1, 2, 3, 4, 5, 6, 7];

const ticked = (days: number[]) => Object.fromEntries(days.map((day) => [day, 'on']));

export const periodInWords = ({ days, from, to }: Period) =>
  `${new Set(days).size === WEEK.length ? t.setup.everyDay : days.map(t.setup.weekday).join(' ')} ${from}–${to}`;

export const hoursField = (hours: Period[] = []) =>
  rowsField<Period>({
    label: t.setup.hours,
    hint: t.setup.hoursHint,
    columns: [
      { name: 'from', title: t.common.from, placeholder: '10:30' },
      { name: 'to', title: t.common.to, placeholder: '21:00' },
      ...WEEK.map((day) => ({ name: String(day), title: t.setup.weekday(day), tick: true })),
    ],
    initial: hours.map(({ days, from, to }) => ({ from, to, ...ticked(days) })),
    blank: ticked(WEEK),
    split(line) {
      const [from, to] = line.normalize('NFKC').match(/\d+:\d+/g) ?? [line];
      return [{ from, to }];
    },
    parse({ from = '', to = '', ...cells }) {
      const days = WEEK.filter((day) => cells[day]);
      if (days.length === 0) throw new Mistake(t.setup.tickADay);
      return { days, from: filledIn(from), to: filledIn(to) };
    },
  });

export function holidaysField(holidays: string[] = []): Field<string[]> {
  const { label, control, read } = optionalText(t.setup.holidays, holidays.join(', '), { hint: t.setup.holidaysHint });
  return { label, control, read: (typed, name) => read(typed, name)?.match(/[^\s,，、;；]+/g) ?? [] };
}
