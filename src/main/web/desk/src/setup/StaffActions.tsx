// What each member of the staff has paid out and changed.
import type { Params, Schemas } from '@baton/client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { baton } from '../api/baton';
import { ONCE, useCampuses, useRead } from '../api/queries';
import { Filters } from '../form/Controls';
import { optionalChoice, optionalDay } from '../form/fields';
import { fieldName, lookUp, t, word } from '../texts';
import { Card } from '../ui/Card';
import { joined, time, withUnit, yesOrNo, yuan } from '../ui/format';
import { Fact, OrderLink } from '../ui/labels';
import { PagedTable } from '../ui/PagedTable';
import { Table } from '../ui/Table';
import { idOf } from './records';
import { periodInWords } from './hours';
import { optionInWords } from './Menu';
import { bandInWords } from './Tariff';

type Action = Schemas['StaffAction'];

const RECORDS: Record<string, string> = {
  campuses: t.common.campus,
  'ride-tariff': t.setup.rideTariff,
  'surcharge-table': t.setup.surcharges,
  couriers: word('COURIER'),
  merchants: word('MERCHANT'),
  printers: t.common.printer,
  customers: word('CUSTOMER'),
  staff: t.setup.staff,
  webhooks: 'Webhook',
  'service-keys': t.setup.serviceKey,
  differences: word('BILL_DIFFERENCE'),
  exports: '',
  'app-settings': t.setup.apps,
  orders: t.common.orders,
  wallet: t.common.statement,
  accounts: t.common.accounts,
};

function valueInWords(name: string, value: unknown, campuses: Map<string, string>): string {
  if (typeof value === 'boolean') return yesOrNo(value);
  if (typeof value === 'number') return withUnit(name, value);
  if (typeof value === 'string')
    return name.startsWith('campusId')
      ? (campuses.get(value) ?? value)
      : ['name', 'reason', 'category'].includes(name)
        ? value
        : word(value);
  if (Array.isArray(value)) return value.map((each) => valueInWords(name, each, campuses)).join(', ') || '—';
  if (value == null) return '—';
  if (name === 'hours') return periodInWords(value as Schemas['OpeningPeriod']);
  if (name === 'options') return optionInWords(value as Schemas['DishOption']);
  if (name === 'bands') return bandInWords(value as Schemas['TariffBand']);
  const building = value as Schemas['Building'];
  return building.enabled === false ? `${building.name} (${t.setup.switchedOff})` : building.name;
}

/** A new record is only named: its fields are on its own screen. */
function Changes({ action: { action, kind, before, after } }: { action: Action }) {
  const campuses = useCampuses();
  const [was, now] = [before ?? {}, after ?? {}];
  if (action === 'ADDED') return null;
  const isNews = (name: string) =>
    JSON.stringify(was[name]) !== JSON.stringify(now[name]) &&
    !['courierId', 'step', 'dishId', 'photoId'].includes(name) &&
    (name in was || (now[name] !== 0 && now[name] !== false));
  return [...new Set([...Object.keys(kind === 'DECISION' ? {} : was), ...Object.keys(now)])]
    .filter(isNews)
    .map((name) => (
      <Fact key={name} name={fieldName(name)}>
        {(name in was || (kind === 'SETTING' && before)) && `${valueInWords(name, was[name], campuses)} → `}
        {valueInWords(name, now[name], campuses)}
      </Fact>
    ));
}

/** A subject is a person, such as COURIER:9003, a record's path, or a number. */
function subjectOf({ subject, subjectName, orderNo }: Action) {
  if (subject.startsWith('/')) {
    const [kind = '', id, ...rest] = subject.slice(1).split('/');
    return [
      lookUp(RECORDS, kind) ?? kind,
      subjectName ?? (kind === 'differences' ? '' : id && (lookUp(RECORDS, id) ?? id)),
      // A dish is named with its merchant.
      ...(rest[0] === 'dishes' ? [] : rest).map((part) => lookUp(RECORDS, part) ?? part),
    ].join(' ');
  }
  const [role = ''] = subject.split(':');
  return role !== subject ? `${word(role)} ${subjectName ?? ''}` : !orderNo && subject;
}

const Totals = ({ selection }: { selection: Params<'get', '/staff-actions/totals'> }) => (
  <Table
    rows={useRead('/staff-actions/totals', selection).items}
    empty={t.setup.noStaffActions}
    columns={[
      [t.setup.who, ({ staffName }) => staffName],
      [t.common.refunded, ({ refundedFen }) => yuan(refundedFen), 'number'],
      [t.setup.intoWallets, ({ creditedFen }) => yuan(creditedFen), 'number'],
      [t.setup.granted, ({ grantedFen }) => <strong>{yuan(grantedFen)}</strong>, 'number'],
      [word('ADJUSTMENT'), ({ adjustedFen }) => yuan(adjustedFen), 'number'],
      [t.setup.entries, ({ actions }) => actions, 'number'],
    ]}
  />
);

export function StaffActions() {
  const { people, today } = useSuspenseQuery({
    queryKey: ['staff and today'],
    queryFn: async () => ({ people: await baton.all('/staff'), today: (await baton.get('/desk/overview')).today }),
    ...ONCE,
  }).data;
  const [selection, setSelection] = useState<Params<'get', '/staff-actions/totals'>>({ from: today, to: today });
  const fields = {
    from: optionalDay(t.common.from, today),
    to: optionalDay(t.common.to, today),
    staffId: optionalChoice(
      t.setup.who,
      t.setup.everyone,
      people.map(({ id, name }) => [id, name] as const),
    ),
  };
  return (
    <>
      <Card title={t.setup.paidOutByEach} tools={<Filters fields={fields} onChange={setSelection} />}>
        <Totals selection={selection} />
      </Card>
      <Card title={t.setup.actionLog}>
        <PagedTable
          route="/staff-actions"
          params={selection}
          keyOf={idOf}
          columns={[
            [t.common.time, ({ at }) => time(at), 'tight'],
            [t.setup.who, ({ staffName }) => staffName, 'tight'],
            [t.setup.action, ({ kind, action }) => joined(...new Set([word(kind), word(action)]))],
            [
              t.setup.subject,
              (action) => (
                <>
                  {action.orderNo && <OrderLink orderNo={action.orderNo} />} {subjectOf(action)}
                </>
              ),
            ],
            [
              t.setup.content,
              (action) => (
                <>
                  <Changes action={action} />
                  {action.reason && <span className="quiet">{action.reason}</span>}
                </>
              ),
              'prose',
            ],
            [t.common.amount, ({ amountFen }) => yuan(amountFen), 'number'],
          ]}
        />
      </Card>
    </>
  );
}
