// One order, live.
import { useQuery } from '@tanstack/react-query';
import { customer } from '../api/people';
import { Box, Words } from '../platform/controls';
import { OrderItems } from '../shared/dishes';
import {
  AverageRating,
  doorOf,
  type Errand,
  FareLines,
  hasEnded,
  kindOf,
  orderIn,
  type OwnOrder,
  type Ride,
} from '../shared/orders';
import { pageFor, Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { distance, joined, when, yuan } from '../ui/format';
import { usePageParameter } from '../ui/navigation';
import { CallButton, Card, Journey, Line, Loaded } from '../ui/parts';
import { Photo } from '../ui/photos';
import { feeLines } from './parts/fees';
import { Feedback } from './parts/Feedback';
import { OrderChanges } from './parts/OrderChanges';
import { isPayable, PayButtons } from './parts/paying';
import { Progress } from './parts/Progress';

/** No notice tells of a payment that has arrived or of a car that has moved. */
function paceOf(own?: OwnOrder) {
  if (own && (isPayable(own) || own.dueCharges.length > 0)) return 2000;
  return own?.ride && !hasEnded(own.ride) ? 4000 : 20_000;
}

function Courier({ order }: { order: Errand | Ride }) {
  const { courier, courierId } = order;
  return (
    courier &&
    courierId && (
      <Card>
        <Box className="row">
          <Box className="grow">
            <Box className="strong">{courier.name}</Box>
            <AverageRating person={customer} courierId={courierId} />
          </Box>
          <CallButton phone={courier.phone} />
        </Box>
      </Card>
    )
  );
}

function Photos({ errand: { orderNo } }: { errand: Errand }) {
  const photos = useQuery(customer.query('/orders/{orderNo}/photos', { orderNo })).data?.items ?? [];
  return (
    photos.length > 0 && (
      <Card title={t.customer.photos}>
        <Box className="chips">
          {photos.map(({ photoId }) => (
            <Photo
              key={photoId}
              id={photoId}
              read={() => customer.download('/orders/{orderNo}/photos/{photoId}', { orderNo, photoId })}
            />
          ))}
        </Box>
      </Card>
    )
  );
}

function Money({ own }: { own: OwnOrder }) {
  const { errand, ride, orderNo } = own;
  const { charges = [], refunds = [] } = useQuery(customer.query('/orders/{orderNo}/money', { orderNo })).data ?? {};
  const { amountFen } = orderIn(own);
  return (
    (amountFen !== null || charges.length > 0) && (
      <Card title={t.customer.price}>
        {errand && <OrderItems items={errand.items} priced />}
        {ride?.fare && <FareLines fare={ride.fare} />}
        {errand &&
          feeLines(errand).map(({ label, amountFen: fen }, index) => (
            <Line key={index} name={label}>
              {yuan(fen)}
            </Line>
          ))}
        <Line name={word('TIP')}>{errand?.tipFen ? yuan(errand.tipFen) : null}</Line>
        <Line name={word('GOODS')}>{errand?.goodsFen && !errand.merchant ? yuan(errand.goodsFen) : null}</Line>
        <Line name={t.customer.total}>{amountFen !== null && <Words className="strong">{yuan(amountFen)}</Words>}</Line>
        <Line name={t.customer.theGoodsCost}>
          {errand?.goodsCostFen != null && !errand.merchant && yuan(errand.goodsCostFen)}
        </Line>
        {charges.map(({ chargeNo, kind, status, amountFen: fen }) => (
          <Line key={chargeNo} name={joined(word(`CHARGE_${kind}`), word(`CHARGE_${status}`))}>
            {yuan(fen)}
          </Line>
        ))}
        {refunds.map(({ refundNo, status, amountFen: fen }) => (
          <Line key={refundNo} name={status === 'SUCCEEDED' ? t.customer.refunded : t.customer.beingRefunded}>
            {yuan(fen)}
          </Line>
        ))}
      </Card>
    )
  );
}

function Details({ own }: { own: OwnOrder }) {
  const { errand, ride } = own;
  const { appointmentAt } = orderIn(own);
  return (
    <Card>
      <Journey
        from={errand?.pickupPoint ?? ride?.pickup?.address}
        to={errand ? doorOf(errand) : ride?.destination?.address}
      />
      <Line name={t.customer.bookedFor}>{appointmentAt && when(appointmentAt)}</Line>
      <Line name={t.customer.recipient}>{joined(errand?.recipient?.name, errand?.recipient?.phone)}</Line>
      <Line name={t.customer.pickupCode}>{errand?.pickupCode}</Line>
      <Line name={t.customer.parcels}>{errand?.type === 'PICKUP' && errand.parcelCount}</Line>
      <Line name={t.customer.note}>{errand?.note}</Line>
      <Line name={t.customer.distance}>{ride?.distanceMeters ? distance(ride.distanceMeters) : null}</Line>
      <Line name={t.customer.shopsNumber}>{errand?.dayNo && `#${errand.dayNo}`}</Line>
      <Line name={errand?.merchant?.name ?? ''}>
        {errand?.merchant?.phone && <CallButton phone={errand.merchant.phone} />}
      </Line>
      <Line name={t.customer.orderNumber}>{own.orderNo}</Line>
    </Card>
  );
}

export default pageFor(customer, function Order() {
  const orderNo = usePageParameter('orderNo');
  const query = useQuery({
    ...customer.query('/orders/{orderNo}', { orderNo }),
    refetchInterval: ({ state }) => paceOf(state.data),
  });
  const own = query.data;
  const hasFooter = own && (isPayable(own) || own.dueCharges.length > 0);
  return (
    <Screen title={own ? kindOf(own) : t.customer.orders} footer={hasFooter && <PayButtons own={own} />}>
      <Loaded query={query}>
        {(loaded) => (
          <>
            <Progress own={loaded} />
            <Courier order={orderIn(loaded)} />
            <OrderChanges order={orderIn(loaded)} />
            {hasEnded(orderIn(loaded)) && <Feedback order={orderIn(loaded)} />}
            {loaded.errand && <Photos errand={loaded.errand} />}
            <Money own={loaded} />
            <Details own={loaded} />
          </>
        )}
      </Loaded>
    </Screen>
  );
});
