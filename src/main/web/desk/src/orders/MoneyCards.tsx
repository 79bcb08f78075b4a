import { t, word } from '../texts';
import { Card } from '../ui/Card';
import { joined, time, yuan } from '../ui/format';
import { Badge } from '../ui/labels';
import { type Column, Table } from '../ui/Table';
import type { OrderFile } from './dossier';

function Shares({ file: { shares, merchantName }, ended }: { file: OrderFile; ended: boolean }) {
  const rows: [string, number][] = [
    [t.orders.customersShare, shares.customerFen],
    [word('COURIER'), shares.courierFen],
  ];
  if (merchantName) rows.push([merchantName, shares.merchantFen]);
  rows.push([ended ? word('PLATFORM') : t.orders.platformInTrust, shares.platformFen]);
  if (shares.undecidedFen > 0) rows.push([t.orders.undecided, shares.undecidedFen]);
  const paid = rows.reduce((sum, [, fen]) => sum + fen, 0);
  return (
    <Table
      rows={rows}
      columns={[
        [t.orders.paidInAll, ([who]) => who],
        [yuan(paid), ([, fen]) => yuan(fen), 'number'],
      ]}
    />
  );
}

export function MoneyCards({ file, ended }: { file: OrderFile; ended: boolean }) {
  const { charges, refunds, complaints } = file;
  const amount: Column<{ amountFen: number }> = [t.common.amount, ({ amountFen }) => yuan(amountFen), 'number'];
  return (
    <>
      <Card title={t.orders.shares}>
        <Shares file={file} ended={ended} />
      </Card>
      {charges.length > 0 && (
        <Card title={t.orders.charges}>
          <Table
            rows={charges}
            columns={[
              [t.common.kind, ({ kind }) => word(kind)],
              [t.common.status, ({ status }) => <Badge code={`CHARGE_${status}`} />],
              amount,
            ]}
          />
        </Card>
      )}
      {refunds.length > 0 && (
        <Card title={t.orders.refunds}>
          <Table
            rows={refunds}
            columns={[
              [t.orders.refundNumber, ({ refundNo }) => refundNo],
              [t.common.status, ({ status }) => <Badge code={status} />],
              amount,
            ]}
          />
        </Card>
      )}
      {complaints.length > 0 && (
        <Card title={t.orders.complaints}>
          <Table
            rows={complaints}
            columns={[
              [t.common.time, ({ createdAt }) => time(createdAt), 'tight'],
              [t.orders.about, ({ filedBy, kind, note }) => joined(word(filedBy), word(kind), note)],
              [t.common.status, ({ status }) => <Badge code={status} />, 'tight'],
            ]}
          />
        </Card>
      )}
    </>
  );
}
