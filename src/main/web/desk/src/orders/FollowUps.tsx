// The operator's own processes that this order's events have started.
import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { baton } from '../api/baton';
import { routeQuery } from '../api/queries';
import { ask } from '../form/ask';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { time } from '../ui/format';
import { Table } from '../ui/Table';

function askToEndTheStep(orderNo: string, name: string, { waitsAt }: Schemas['FollowUp']) {
  ask({
    title: t.orders.markDone,
    about: [t.orders.endsTheStep(waitsAt ?? name)],
    fields: {},
    send: (_, attempt) =>
      baton.post('/orders/{orderNo}/follow-ups/messages', { params: { orderNo }, body: { name }, ...attempt }),
  });
}

export function FollowUps({ orderNo }: { orderNo: string }) {
  const rows = useQuery(routeQuery('/orders/{orderNo}/follow-ups', { orderNo })).data?.items ?? [];
  const action = (row: Schemas['FollowUp']) => {
    const { message } = row;
    return message && <Button onClick={() => askToEndTheStep(orderNo, message, row)}>{t.orders.markDone}</Button>;
  };
  return (
    rows.length > 0 && (
      <Card title={t.orders.followUps}>
        <Table
          rows={rows}
          keyOf={({ followUpNo }) => followUpNo}
          columns={[
            [t.setup.name, ({ name }) => name],
            [t.common.time, ({ startedAt }) => time(startedAt), 'tight'],
            ['', ({ endedAt, waitsAt }) => (endedAt ? t.orders.ended(time(endedAt)) : t.orders.waitsAt(waitsAt ?? ''))],
            ['', action, 'actions'],
          ]}
        />
      </Card>
    )
  );
}
