import type { Params, Schemas } from '@baton/client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { baton, saveFile } from '../api/baton';
import { routeQuery, SELDOM, useCampuses } from '../api/queries';
import { Filters } from '../form/Controls';
import { optionalChoice, text } from '../form/fields';
import { t } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { yuan } from '../ui/format';
import { type Column, Table } from '../ui/Table';

type Period = Params<'get', '/accounts'>;
type Row = Omit<Schemas['AccountsDay'], 'day'> & { day?: string };

const FIGURES: [Exclude<keyof Row, 'day'>, string][] = [
  ['paidInFen', t.money.paidIn],
  ['refundedFen', t.common.refunded],
  ['paidOutFen', t.money.paidOut],
  ['platformFen', t.money.platform],
  ['earningsFen', t.money.earnings],
  ['goodsFen', t.money.goods],
  ['compensationFen', t.money.compensation],
];

const useAccounts = (period: Period) => useSuspenseQuery({ ...routeQuery('/accounts', period), ...SELDOM }).data;

function Ledger({ period }: { period: Period }) {
  const accounts = useAccounts(period);
  const bold = (row: Row, text: string) => (row.day ? text : <strong>{text}</strong>);
  return (
    <>
      {accounts.owedAtStartFen !== undefined && (
        <p>{t.money.owed(yuan(accounts.owedAtStartFen), yuan(accounts.owedAtEndFen))}</p>
      )}
      <Table<Row>
        rows={[accounts, ...accounts.days.toReversed()]}
        columns={[
          [t.money.day, (row) => bold(row, row.day ?? t.common.total)],
          ...FIGURES.map(([name, label]): Column<Row> => [label, (row) => bold(row, yuan(row[name])), 'number']),
        ]}
      />
    </>
  );
}

/** Up to today. */
function daysOf(month: string, today: string) {
  const lastDay = new Date(Number(month.slice(0, 4)), Number(month.slice(5)), 0).getDate();
  return { from: `${month}-01`, to: today.startsWith(month) ? today : `${month}-${lastDay}` };
}

export function Accounts() {
  const campuses = useCampuses();
  const present = useAccounts({});
  const [period, setPeriod] = useState<Period>({});
  const fields = {
    month: text(t.money.month, present.from.slice(0, 7), { type: 'month', placeholder: present.from.slice(0, 7) }),
    campusId: optionalChoice(t.common.campus, t.money.allWithRides, campuses),
  };
  const save = async () =>
    saveFile(
      await baton.download('/exports/accounts', period),
      `accounts-${(period.from ?? present.from).slice(0, 7)}.xlsx`,
    );
  return (
    <Card title={t.common.accounts} tools={<Button onClick={save}>{t.money.exportAccounts}</Button>}>
      <Filters
        fields={fields}
        onChange={({ month, campusId }) => setPeriod({ ...daysOf(month, present.to), campusId })}
      />
      <Boundary>
        <Ledger period={period} />
      </Boundary>
    </Card>
  );
}
