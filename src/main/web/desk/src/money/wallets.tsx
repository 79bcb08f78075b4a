// The statement of one wallet, and its adjustment.
import type { Schemas } from '@baton/client';
import { useState } from 'react';
import { baton, saveFile } from '../api/baton';
import { useRead } from '../api/queries';
import { ask } from '../form/ask';
import { Filters } from '../form/Controls';
import { choice, inYuan, optionalDay, reasonField } from '../form/fields';
import { t, word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { showDialog } from '../ui/Dialog';
import { joined, time, yuan } from '../ui/format';
import { OrderLink } from '../ui/labels';
import { closeDialog } from '../ui/overlays';
import { PagedTable } from '../ui/PagedTable';

export interface Owner {
  role: Schemas['Role'];
  id: string;
  name: string;
}

type Period = { from?: string; to?: string };

function Balance({ owner: { role, id } }: { owner: Owner }) {
  const { availableFen, heldFen, reservedFen } = useRead('/desk/wallets/{role}/{id}', { role, id });
  return <p>{t.money.balance(yuan(availableFen), yuan(heldFen), yuan(reservedFen))}</p>;
}

/** A wallet's balance and its newest entries. */
export const Standing = ({ owner, period }: { owner: Owner; period?: Period }) => (
  <>
    <Balance owner={owner} />
    <div className="scrolling">
      <PagedTable
        route="/desk/wallets/{role}/{id}/entries"
        params={{ role: owner.role, id: owner.id, limit: 20, ...period }}
        columns={[
          [t.common.time, ({ at }) => time(at), 'tight'],
          [
            t.money.entry,
            ({ kind, orderNo }) => (
              <>
                {word(kind)} {orderNo && <OrderLink orderNo={orderNo} />}
              </>
            ),
          ],
          [t.common.amount, ({ amountFen }) => yuan(amountFen), 'number'],
        ]}
      />
    </div>
  </>
);

async function askToAdjust({ role, id, name }: Owner) {
  const { availableFen, heldFen } = await baton.get('/desk/wallets/{role}/{id}', { role, id });
  const seenFen = availableFen + heldFen;
  const change = ({ direction, amountFen }: { direction: 'out' | 'in'; amountFen: number }) =>
    direction === 'out' ? -amountFen : amountFen;
  closeDialog();
  ask({
    title: joined(word('ADJUSTMENT'), name),
    about: [t.effects.ADJUSTMENT],
    fields: {
      direction: choice(t.money.direction, [
        ['out', t.money.outOfTheWallet],
        ['in', t.money.intoTheWallet],
      ]),
      amountFen: inYuan(t.money.amountInYuan),
      reason: reasonField(t.money.reasonForTheOwner),
    },
    foresee: (values) => ({
      view: (
        <p>
          {t.money.balanceWithHold}: {`${yuan(seenFen)} → ${yuan(seenFen + change(values))}`}
        </p>
      ),
    }),
    send: (values, attempt) =>
      baton.post('/desk/wallets/{role}/{id}/adjustments', {
        params: { role, id },
        body: { amountFen: change(values), reason: values.reason, seenFen },
        ...attempt,
      }),
  });
}

function Statement({ owner }: { owner: Owner }) {
  const [period, setPeriod] = useState<Period>({});
  const whose = owner.role === 'COURIER' ? { courierId: owner.id } : { merchantId: owner.id };
  const save = async () =>
    saveFile(await baton.download('/exports/wallet', { ...whose, ...period }), `statement-${owner.name}.xlsx`);
  return (
    <>
      <Filters fields={{ from: optionalDay(t.common.from), to: optionalDay(t.common.to) }} onChange={setPeriod} />
      <Boundary>
        <Standing owner={owner} period={period} />
      </Boundary>
      <p className="tools">
        {owner.role !== 'CUSTOMER' && <Button onClick={save}>{t.money.exportXlsx}</Button>}
        <Button onClick={() => askToAdjust(owner)}>{t.money.adjust}</Button>
      </p>
    </>
  );
}

export const StatementButton = ({ owner, label = t.common.statement }: { owner: Owner; label?: string }) => (
  <Button onClick={() => showDialog(joined(label, owner.name), <Statement owner={owner} />)}>{label}</Button>
);
