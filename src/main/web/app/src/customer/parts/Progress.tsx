// Where an order stands, what comes next, and the steps so far.
import type { Schemas } from '@baton/client';
import { Box, Words } from '../../platform/controls';
import { DriverMap } from '../../platform/maps';
import { type Errand, hasEnded, orderIn, type OwnOrder, type Ride, statusOf } from '../../shared/orders';
import { t, word } from '../../texts';
import { distance, joined, metersBetween, when } from '../../ui/format';
import { Card, Hint } from '../../ui/parts';
import { showsCode } from './OrderCard';

const PATHS = {
  errand: ['CREATED', 'PAID', 'ACCEPTED', 'PICKED', 'DELIVERED', 'COMPLETED'],
  ride: ['DISPATCHING', 'AWAIT_CAR', 'IN_SERVICE', 'AWAIT_PAYMENT', 'COMPLETED'],
};

function errandOutlook({
  status,
  awaitsMerchant,
  deadlineAt,
  storagePlace,
  contactAttempts,
  cancelRequest,
  settlementHeld,
}: Errand) {
  const by = deadlineAt ? when(deadlineAt) : '';
  if (cancelRequest?.status === 'OPEN') return t.customer.cancelAsked;
  if (settlementHeld) return t.customer.problemOpen;
  if (status === 'CREATED') return t.customer.payBy(by);
  if (awaitsMerchant) return t.customer.acceptedBy(by);
  if (status === 'PAID') return t.customer.refundIfUntaken;
  if (status === 'ACCEPTED') return t.customer.pickedUpBy(by);
  if (status === 'PICKED' && contactAttempts > 0)
    return joined(t.customer.riderCannotReachYou, storagePlace && t.customer.leftAt(storagePlace));
  if (status === 'PICKED') return t.customer.deliveredBy(by);
  return status === 'DELIVERED' && t.customer.confirmedBy(by);
}

function rideOutlook({ status, appointmentAt, arrivedAt, freeWaitUntil, courierPosition, pickup, destination }: Ride) {
  const away = (target?: Schemas['Position']) =>
    courierPosition && target && distance(metersBetween(courierPosition, target));
  const [toPickup, toGo] = [away(pickup), away(destination)];
  if (status === 'BOOKED') return appointmentAt && t.customer.bookingOutlook(when(appointmentAt));
  if (status === 'AWAIT_CAR' && arrivedAt)
    return joined(t.customer.driverIsHere, freeWaitUntil && t.customer.freeUntil(when(freeWaitUntil)));
  if (status === 'AWAIT_CAR') return toPickup && t.customer.driverIsAway(toPickup);
  if (status === 'IN_SERVICE') return toGo && t.customer.toGo(toGo);
  return status === 'IN_REVIEW' && t.customer.fareInReview;
}

function Steps({ order }: { order: Errand | Ride }) {
  const reached = new Map<string, string>(order.stages.map(({ status, at }) => [status, at]));
  const path = PATHS['type' in order ? 'errand' : 'ride'];
  const steps = hasEnded(order) ? [...reached.keys()] : [...new Set([...reached.keys(), ...path])];
  return (
    <Box className="steps">
      {steps.map((status) => {
        const at = reached.get(status);
        return (
          <Box key={status} className={`step row ${at ? 'reached' : ''}`}>
            <Box className="grow">{word(`STEP_${status}`)}</Box>
            {at && <Words className="hint">{when(at)}</Words>}
          </Box>
        );
      })}
    </Box>
  );
}

export function Progress({ own }: { own: OwnOrder }) {
  const { errand, ride } = own;
  const order = orderIn(own);
  const target = ride?.status === 'AWAIT_CAR' ? ride.pickup : ride?.destination;
  return (
    <Card>
      <Box className="big" role="status">
        {statusOf(order)}
      </Box>
      <Hint>
        {order.endReason ? word(order.endReason) : errand ? errandOutlook(errand) : ride && rideOutlook(ride)}
      </Hint>
      {errand && ['ACCEPTED', 'PICKED'].includes(errand.status) && showsCode(errand) && (
        <Box className="code-box">
          <Hint>{t.customer.giveTheCode}</Hint>
          <Box className="code">{errand.receiptCode}</Box>
        </Box>
      )}
      {ride?.courierPosition && target && <DriverMap driver={ride.courierPosition} target={target} />}
      <Steps order={order} />
    </Card>
  );
}
