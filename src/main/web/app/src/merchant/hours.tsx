// When the shop takes orders, and from what amount.
import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useEdits } from '../api/drafts';
import { merchant } from '../api/people';
import { localTime, now } from '../api/profile';
import { Box, Press, Select } from '../platform/controls';
import { Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { Chips, Labelled, SelectField, TextField } from '../ui/fields';
import { asTyped, DAY_MS, numberIn } from '../ui/format';
import { goBack } from '../ui/navigation';
import { Card, Hint, Loaded } from '../ui/parts';
import { settingsQuery } from './parts/counter';
import { merchantPage } from './parts/MerchantScreen';

type Period = Schemas['OpeningPeriod'];

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const DAYS_AHEAD = 120;
const HALF_HOURS = Array.from({ length: 48 }, (_, half) => new Date(half * 30 * 60_000).toISOString().slice(11, 16));

const timesWith = (stored: string) => [...new Set([...HALF_HOURS, stored])].sort().map((time) => [time, time] as const);

const toggled = <Value,>(all: Value[], one: Value) =>
  all.includes(one) ? all.filter((each) => each !== one) : [...all, one].sort();

function PeriodFields({ period, onChange }: { period: Period; onChange: (period?: Period) => void }) {
  const time = (end: 'from' | 'to') => (
    <Box className="grow">
      <Select
        label={word(end)}
        options={timesWith(period[end])}
        value={period[end]}
        onChange={(chosen) => onChange({ ...period, [end]: chosen })}
      />
    </Box>
  );
  return (
    <Box className="entry">
      <Chips
        options={WEEK.map((day) => [day, t.common.weekday(day)])}
        value={period.days}
        onChange={(day) => onChange({ ...period, days: toggled(period.days, day) })}
      />
      <Box className="row">
        {time('from')}–{time('to')}
        <Press className="close" label={t.merchant.remove} onPress={() => onChange()}>
          ×
        </Press>
      </Box>
      {period.to <= period.from && <Hint>{t.merchant.endsNextDay}</Hint>}
    </Box>
  );
}

function HoursForm({ shop }: { shop: Schemas['Merchant'] }) {
  // From yesterday on, whose holiday still closes the hours after midnight.
  const [yesterday = '', ...coming] = Array.from({ length: DAYS_AHEAD }, (_, ahead) =>
    localTime(now() + (ahead - 1) * DAY_MS).slice(0, 10),
  );
  const { values, edits, change, bind, send } = useEdits(merchant, 'hours', {
    hours: shop.hours,
    holidays: shop.holidays.filter((day) => day >= yesterday),
    dayEndsAt: shop.dayEndsAt,
    minimum: asTyped(shop.minOrderFen),
  });
  const { hours, holidays } = values;
  const named = (day: string) => [day, `${day.slice(5)} ${t.common.weekday(new Date(day).getUTCDay() || 7)}`] as const;

  async function save() {
    const { minimum, ...rest } = edits;
    if (hours.some(({ days }) => days.length === 0)) throw new Error(t.merchant.needsADay);
    const body = {
      ...rest,
      minOrderFen: minimum === undefined ? minimum : numberIn(minimum.trim() || '0', t.merchant.minimumInYuan),
    };
    await send(() => merchant.put('/merchants/{id}', { params: { id: shop.id }, body }));
    await goBack('MERCHANT');
  }
  const footer = (
    <Action about={edits} onPress={save}>
      {t.common.save}
    </Action>
  );
  return (
    <Screen title={t.merchant.hours} footer={footer}>
      <Card title={t.merchant.eachWeek}>
        {hours.length === 0 && <Hint>{t.common.alwaysOpen}</Hint>}
        {hours.map((period, row) => (
          <PeriodFields
            key={row}
            period={period}
            onChange={(changed) =>
              change({ hours: hours.flatMap((each) => (each === period ? (changed ?? []) : each)) })
            }
          />
        ))}
        <Action look="plain" onPress={() => change({ hours: [...hours, { days: WEEK, from: '10:00', to: '21:00' }] })}>
          {t.merchant.addHours}
        </Action>
      </Card>
      <Card>
        <Labelled label={word('holidays')}>
          <Chips
            options={holidays.map(named).map(([day, shown]) => [day, `${shown} ×`])}
            value={holidays}
            onChange={(day) => change({ holidays: toggled(holidays, day) })}
          />
          <Select
            label={t.merchant.addAHoliday}
            options={[['', t.merchant.addAHoliday], ...coming.filter((day) => !holidays.includes(day)).map(named)]}
            value=""
            onChange={(day) => day && change({ holidays: toggled(holidays, day) })}
          />
        </Labelled>
        <SelectField label={word('dayEndsAt')} options={timesWith(values.dayEndsAt)} {...bind('dayEndsAt')} />
        <Hint>{t.merchant.aboutTheDaysEnd}</Hint>
        <TextField label={t.merchant.minimumInYuan} kind="decimal" {...bind('minimum')} />
      </Card>
    </Screen>
  );
}

export default merchantPage(function Hours() {
  const query = useQuery(settingsQuery());
  return query.data ? (
    <HoursForm shop={query.data} />
  ) : (
    <Screen title={t.merchant.hours}>
      <Loaded query={query}>{() => null}</Loaded>
    </Screen>
  );
});
