// Search, finished orders included. The address holds the query, so that it can be kept or passed on.
import type { Params } from '@baton/client';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { baton, saveFile } from '../api/baton';
import { ONCE, routeQuery, useCampuses } from '../api/queries';
import { Filters } from '../form/Controls';
import { coded, type Fields, optionalChoice, optionalDay, optionalText } from '../form/fields';
import { t, word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { time, yuan } from '../ui/format';
import { Badge, OrderLink } from '../ui/labels';
import { PagedTable } from '../ui/PagedTable';
import { ENDINGS, OPEN_STATUSES } from './statuses';
import { TicketsTable } from './TicketsTable';

type Query = Params<'get', '/exports/orders'>;

export const searchLink = (query: Query) =>
  `#/desk/orders?${new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1])))}`;

/** A merchant's own order has tickets here, and no order. */
function TicketsNumbered({ orderNo }: { orderNo: string }) {
  const tickets = useQuery(routeQuery('/print-tasks', { orderNo })).data?.items ?? [];
  return (
    tickets.length > 0 && (
      <Card title={t.orders.ticketsNumbered(orderNo)}>
        <TicketsTable tickets={tickets} />
      </Card>
    )
  );
}

/** A link from a courier or a merchant brings their id, which is shown as their name. */
function usePersonFilter(role: 'COURIER' | 'MERCHANT', id: string | null | undefined) {
  const { data: name } = useSuspenseQuery({
    queryKey: ['name', role, id],
    queryFn: async () =>
      id ? (await baton.get(role === 'COURIER' ? '/couriers/{id}' : '/merchants/{id}', { id })).name : '',
    ...ONCE,
  });
  return id ? optionalChoice(word(role), t.common.all, [[id, name]], id) : undefined;
}

export function SearchPage({ query: address }: { query: URLSearchParams }) {
  const query: Query = Object.fromEntries(address);
  const fields: Fields<Query> = {
    q: optionalText(t.orders.searchFor, query.q),
    kind: optionalChoice(t.common.kind, t.common.all, coded('ERRAND', 'RIDE'), query.kind),
    status: optionalChoice(
      t.common.status,
      t.common.all,
      coded(...OPEN_STATUSES.ERRAND, ...OPEN_STATUSES.RIDE, ...ENDINGS),
      query.status,
    ),
    campusId: optionalChoice(t.common.campus, t.common.all, useCampuses(), query.campusId),
    from: optionalDay(t.common.from, query.from ?? query.day),
    to: optionalDay(t.common.to, query.to ?? query.day),
    endedOn: optionalDay(t.orders.endedOn, query.endedOn),
    courierId: usePersonFilter('COURIER', query.courierId),
    merchantId: usePersonFilter('MERCHANT', query.merchantId),
  };
  const save = async () => saveFile(await baton.download('/exports/orders', query), 'orders.xlsx');
  return (
    <>
      {query.q && <TicketsNumbered orderNo={query.q} />}
      <Card title={t.common.orders} tools={<Button onClick={save}>{t.orders.exportShown}</Button>}>
        <Filters fields={fields} submit={t.orders.filter} onChange={(chosen) => (location.hash = searchLink(chosen))} />
        <Boundary>
          <PagedTable
            route="/desk/orders"
            params={query}
            keyOf={({ orderNo }) => orderNo}
            empty={t.orders.noOrderMatches}
            columns={[
              [t.common.orderNumber, ({ orderNo }) => <OrderLink orderNo={orderNo} />],
              [t.orders.placed, ({ createdAt }) => time(createdAt)],
              [t.common.kind, ({ kind }) => word(kind)],
              [t.common.status, ({ status }) => <Badge code={status} />],
              [t.orders.place, ({ place }) => place],
              [t.common.phone, ({ phone }) => phone],
              [word('COURIER'), ({ courierName }) => courierName],
              [word('MERCHANT'), ({ merchantName }) => merchantName],
              [t.common.amount, ({ amountFen }) => amountFen > 0 && yuan(amountFen), 'number'],
            ]}
          />
        </Boundary>
      </Card>
    </>
  );
}
