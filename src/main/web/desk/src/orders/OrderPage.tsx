// One order: who and where, what can be done, and one timeline of all that happened.
import { useSuspenseQuery } from '@tanstack/react-query';
import { MattersTable } from '../matters/MattersTable';
import { t, word } from '../texts';
import { Card } from '../ui/Card';
import { Badge } from '../ui/labels';
import { type Dossier, readDossier } from './dossier';
import { RideCards } from './fares';
import { FollowUps } from './FollowUps';
import { MoneyCards } from './MoneyCards';
import { OrderActions } from './OrderActions';
import { OrderDetails } from './OrderDetails';
import { Photos } from './Photos';
import { TicketsTable } from './TicketsTable';
import { Timeline } from './Timeline';

function Status({ dossier: { kind, order, file } }: { dossier: Dossier }) {
  if (file.waitsAt) return <Badge code="CUSTOM">{t.orders.waitsAt(file.waitsAt)}</Badge>;
  return <Badge code={kind === 'ERRAND' && order.awaitsMerchant ? 'AWAITS_MERCHANT' : order.status} />;
}

export function OrderPage({ orderNo }: { orderNo: string }) {
  const dossier = useSuspenseQuery({ queryKey: ['order', orderNo], queryFn: () => readDossier(orderNo) }).data;
  const { file } = dossier;
  return (
    <>
      <header className="title">
        <h1>
          {word(file.kind)} {file.orderNo}
        </h1>
        <Status dossier={dossier} />
        <div className="tools">
          <OrderActions dossier={dossier} />
        </div>
      </header>
      {file.matters.length > 0 && (
        <Card title={t.common.needsAPerson}>
          <MattersTable matters={file.matters} />
        </Card>
      )}
      <div className="columns narrow-first">
        <div>
          <Card title={t.orders.details}>
            <OrderDetails dossier={dossier} />
          </Card>
          {dossier.kind === 'RIDE' && <RideCards ride={dossier.order} track={dossier.track} />}
          {file.photos.length > 0 && (
            <Card title={t.orders.photos}>
              <Photos file={file} />
            </Card>
          )}
          <MoneyCards file={file} ended={Boolean(dossier.order.endedBy)} />
          <FollowUps orderNo={file.orderNo} />
          {file.tickets.length > 0 && (
            <Card title={t.orders.tickets}>
              <TicketsTable tickets={file.tickets} />
            </Card>
          )}
        </div>
        <Card title={t.orders.timeline}>
          <Timeline dossier={dossier} />
        </Card>
      </div>
    </>
  );
}
