import type { Schemas } from '@baton/client';
import { useEffect, useRef, useState } from 'react';
import { baton } from '../api/baton';
import { type Fields, inMinutes, inPercent, optionalText, text, tick } from '../form/fields';
import { StatementButton } from '../money/wallets';
import { t, word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { percentage, yesOrNo } from '../ui/format';
import { PagedTable } from '../ui/PagedTable';
import { Printers } from './Printers';
import { AddButton, EditButton, type Editor, ENABLED_COLUMN, ID_COLUMN, idOf } from './records';

type Merchant = Schemas['Merchant'];
type Change = Schemas['MerchantChange'];

const EDITOR: Editor<Merchant, Change> = {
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
  }),
};

export function Merchants() {
  const [chosen, setChosen] = useState<{ merchant: Merchant }>();
  const printers = useRef<HTMLDivElement>(null);
  useEffect(() => printers.current?.focus(), [chosen]);
  const buttons = (merchant: Merchant) => (
    <>
      <Button onClick={() => setChosen({ merchant })}>{t.setup.printers}</Button>
      <StatementButton owner={{ role: 'MERCHANT', ...merchant }} />
      <EditButton editor={EDITOR} id={merchant.id} />
    </>
  );
  return (
    <>
      {chosen && (
        <div ref={printers} tabIndex={-1} key={chosen.merchant.id}>
          <Boundary>
            <Printers merchant={chosen.merchant} />
          </Boundary>
        </div>
      )}
      <Card title={t.setup.merchants} tools={<AddButton editor={EDITOR} />}>
        <PagedTable
          route="/merchants"
          params={{}}
          keyOf={idOf}
          columns={[
            [t.setup.name, ({ name }) => name],
            ID_COLUMN,
            [t.common.phone, ({ phone }) => phone],
            [t.setup.open, ({ open }) => yesOrNo(open)],
            ENABLED_COLUMN,
            [t.setup.commission, ({ commissionBps }) => percentage(commissionBps), 'number'],
            [t.setup.mayReprint, ({ mayReprint }) => yesOrNo(mayReprint)],
            ['', buttons, 'actions'],
          ]}
        />
      </Card>
    </>
  );
}
