import type { Schemas } from '@baton/client';
import { useEffect, useRef, useState } from 'react';
import { baton } from '../api/baton';
import { useCampuses, useRead } from '../api/queries';
import { type Fields, inMinutes, inPercent, inSection, inYuan, optionalText, text, tick, ticks } from '../form/fields';
import { StatementButton } from '../money/wallets';
import { t, word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { showDialog } from '../ui/Dialog';
import { joined, percentage, time, yuan } from '../ui/format';
import { PagedTable } from '../ui/PagedTable';
import { Table } from '../ui/Table';
import { holidaysField, hoursField, periodInWords } from './hours';
import { Menu } from './Menu';
import { Printers } from './Printers';
import { AddButton, EditButton, type Editor, ENABLED_COLUMN, ID_COLUMN, idOf } from './records';
import { showSignIn } from './signIn';

type Merchant = Schemas['Merchant'];
type Change = Schemas['MerchantChange'];

const merchantEditor = (campuses: Map<string, string>): Editor<Merchant, Change> => ({
  noun: word('MERCHANT'),
  idHint: t.setup.merchantIdHint,
  target: (id) => ({
    path: `/merchants/${id}`,
    read: () => baton.read('/merchants/{id}', { id }),
    put: (body, how) => baton.put('/merchants/{id}', { params: { id }, body, ...how }),
  }),
  fields: (old): Fields<Change> => ({
    name: text(t.setup.name, old?.name),
    phone: optionalText(t.common.phone, old?.phone, { type: 'tel' }),
    address: optionalText(t.setup.address, old?.address),
    commissionBps: inPercent(t.setup.goodsCommission, old?.commissionBps ?? 0),
    acceptWithinSeconds: inMinutes(t.setup.acceptWithin, old?.acceptWithinSeconds ?? 5 * 60, t.setup.acceptsAtOnce),
    open: tick(t.setup.open, old?.open ?? true),
    mayReprint: tick(t.setup.mayReprint, old?.mayReprint),
    enabled: tick(t.setup.enabled, old?.enabled ?? true, t.setup.merchantOff),
    campusIds: inSection(
      t.setup.itsShop,
      ticks(t.setup.campusesServed, [...campuses], old?.campusIds, t.setup.noneIsAll),
    ),
    minOrderFen: inYuan(t.setup.minimumInYuan, old?.minOrderFen ?? 0),
    dayEndsAt: text(t.setup.dayEndsAt, old?.dayEndsAt ?? '00:00', { hint: t.setup.dayEndsAtHint }),
    holidays: holidaysField(old?.holidays),
    hours: hoursField(old?.hours),
  }),
});

const Sales = ({ id }: { id: string }) => (
  <Table
    rows={useRead('/merchants/{id}/sales', { id }).items}
    columns={[
      [t.setup.businessDay, ({ day }) => day],
      [t.common.orders, ({ orders }) => orders, 'number'],
      [t.setup.sales, ({ goodsFen }) => yuan(goodsFen), 'number'],
      [t.setup.commission, ({ commissionFen }) => yuan(commissionFen), 'number'],
    ]}
  />
);

function hoursOf({ open, pausedUntil, hours }: Merchant) {
  if (!open) return t.setup.closed;
  const isPaused = pausedUntil && Date.parse(pausedUntil) > Date.now();
  return joined(
    isPaused && t.setup.pausedUntil(time(pausedUntil)),
    hours.map(periodInWords).join('; ') || t.setup.alwaysOpen,
  );
}

export function Merchants() {
  const editor = merchantEditor(useCampuses());
  const [chosen, setChosen] = useState<{ merchant: Merchant; Page: typeof Menu }>();
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => page.current?.focus(), [chosen]);
  const buttons = (merchant: Merchant) => (
    <>
      <Button onClick={() => setChosen({ merchant, Page: Menu })}>{t.setup.menu}</Button>
      <Button onClick={() => setChosen({ merchant, Page: Printers })}>{t.setup.printers}</Button>
      <Button
        onClick={() =>
          showDialog(
            joined(t.setup.sales, merchant.name),
            <Boundary>
              <Sales id={merchant.id} />
            </Boundary>,
          )
        }
      >
        {t.setup.sales}
      </Button>
      <Button onClick={() => showSignIn({ role: 'MERCHANT', ...merchant })}>{t.setup.signIn}</Button>
      <StatementButton owner={{ role: 'MERCHANT', ...merchant }} />
      <EditButton editor={editor} id={merchant.id} />
    </>
  );
  return (
    <>
      {chosen && (
        <div ref={page} tabIndex={-1} key={chosen.merchant.id}>
          <Boundary>
            <chosen.Page merchant={chosen.merchant} />
          </Boundary>
        </div>
      )}
      <Card title={t.setup.merchants} tools={<AddButton editor={editor} />}>
        <PagedTable
          route="/merchants"
          params={{}}
          keyOf={idOf}
          columns={[
            [t.setup.name, ({ name }) => name],
            ID_COLUMN,
            [t.common.phone, ({ phone }) => phone],
            [t.setup.hours, hoursOf],
            ENABLED_COLUMN,
            [t.setup.commission, ({ commissionBps }) => percentage(commissionBps), 'number'],
            ['', buttons, 'actions'],
          ]}
        />
      </Card>
    </>
  );
}
