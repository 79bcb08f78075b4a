import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import type { Person } from '../api/people';
import { Box, Words } from '../platform/controls';
import { readPosition } from '../platform/device';
import { t, word } from '../texts';
import { inWords } from '../ui/fields';
import { joined, when, yuan } from '../ui/format';
import { Journey, Line, Tag } from '../ui/parts';

export type OwnOrder = Schemas['OwnOrder'];
export type Errand = Schemas['ErrandView'];
export type Ride = Schemas['RideView'];

export const orderIn = ({ errand, ride }: OwnOrder) => (errand ?? ride) as Errand | Ride;

export const hasEnded = ({ status }: Errand | Ride) => ['COMPLETED', 'CANCELLED', 'FAILED'].includes(status);

/** The end of a number is enough to say on the phone, and the desk finds an order by it. */
export const shortNumber = (orderNo: string) => `…${orderNo.slice(-5)}`;

export const kindOf = ({ errand }: OwnOrder) => word(errand?.merchant ? 'MEAL' : (errand?.type ?? 'RIDE'));

export const statusOf = (order: Errand | Ride) =>
  word('awaitsMerchant' in order && order.awaitsMerchant ? 'AWAITS_MERCHANT' : order.status);

export const doorOf = ({ buildingName, recipient }: Errand) => joined(buildingName, recipient?.room);

export function OrderSummary({ own }: { own: OwnOrder }) {
  const order = orderIn(own);
  const { errand, ride } = own;
  return (
    <>
      <Box className="row">
        <Box className="strong grow">
          {kindOf(own)} <Words className="hint">{joined(when(order.createdAt), shortNumber(order.orderNo))}</Words>
        </Box>
        <Tag tone={hasEnded(order) ? 'grey' : 'brand'}>{statusOf(order)}</Tag>
      </Box>
      {errand ? (
        <Journey from={errand.pickupPoint} to={doorOf(errand)} />
      ) : (
        ride?.pickup && <Journey from={ride.pickup.address} to={ride.destination?.address} />
      )}
    </>
  );
}

export const FareLines = ({ fare }: { fare: Schemas['FareLine'][] }) => (
  <>
    {fare.map(({ kind, amountFen }) => (
      <Line key={kind} name={word(`FARE_${kind}`)}>
        {yuan(amountFen)}
      </Line>
    ))}
  </>
);

export const problemKindsOf = (order: Errand | Ride) =>
  inWords<Schemas['RideProblemKind']>(
    ...('type' in order
      ? (['WRONG_DETAILS', 'DAMAGED', 'LOST', 'REFUSED', 'OTHER'] as const)
      : (['ACCIDENT', 'WRONG_DETAILS', 'OVERCHARGED', 'OTHER'] as const)),
  );

export const routeOf = (order: Errand | Ride) =>
  'type' in order ? '/errands/{orderNo}/messages' : '/rides/{orderNo}/messages';

export async function locate() {
  return readPosition().catch(() => Promise.reject(new Error(t.common.noPosition)));
}

export function AverageRating({ person, courierId, none }: { person: Person; courierId: string; none?: string }) {
  const { data } = useQuery({
    ...person.query('/ratings/{role}/{id}', { role: 'COURIER', id: courierId }),
    refetchInterval: false,
  });
  return data?.stars ? (
    <Words className="hint">
      ★ {data.stars.toFixed(1)} ({data.count})
    </Words>
  ) : (
    none
  );
}
