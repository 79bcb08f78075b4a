// A driver's positions. During a ride they are its track, and wait on the phone like any step.
import { Refusal, type Schemas } from '@baton/client';
import { courier, queries } from '../../api/people';
import { nowAsText } from '../../api/profile';
import { watchPosition } from '../../platform/device';
import { locate, type Ride } from '../../shared/orders';
import { metersBetween } from '../../ui/format';
import { poolQuery } from './readings';
import { stageOf } from './steps';

const POINT_EVERY_MS = 3500;
const PRESENCE_EVERY_MS = 30_000;
const POINTS_AT_ONCE = 600;
/** A phone that stands still wanders by less than this. */
const DRIFT_METERS = 50;

type Point = Schemas['TrackPoint'] & { orderNo: string };

const unsent = () => courier.kept<Point[]>('points');
const odometer = () => courier.kept<{ orderNo: string; last: Schemas['Position']; meters: number }>('odometer');

let sending: Promise<void> | undefined;

async function sendOldest() {
  for (let first; (first = unsent().get()?.[0]);) {
    const { orderNo } = first;
    const batch = (unsent().get() ?? []).filter((point) => point.orderNo === orderNo).slice(0, POINTS_AT_ONCE);
    await courier
      .post('/rides/{orderNo}/positions', {
        params: { orderNo },
        body: { points: batch.map(({ lng, lat, at }) => ({ lng, lat, at })) },
        retries: 0,
      })
      .catch((error: unknown) => {
        // Points that Baton refuses for good would block all later ones.
        if (!(error instanceof Refusal) || error.isTemporary) throw error;
      });
    const sent = new Set(batch.map(({ at }) => at));
    unsent().set(
      unsent()
        .get()
        ?.filter(({ at }) => !sent.has(at)),
    );
  }
}

export const sendPoints = () => (sending ??= sendOldest().finally(() => (sending = undefined)));

function countMeters(orderNo: string, position: Schemas['Position']) {
  const before = odometer().get();
  if (before?.orderNo !== orderNo) return odometer().set({ orderNo, last: position, meters: 0 });
  const moved = metersBetween(before.last, position);
  if (moved > DRIFT_METERS) odometer().set({ orderNo, last: position, meters: before.meters + moved });
}

/** By Baton's measure, on which a fare is checked. In a dead spot, by the phone's own. */
export async function measuredMeters(orderNo: string) {
  const own = odometer().get();
  const asked = sendPoints()
    .then(() => courier.get('/rides/{orderNo}/track', { orderNo }))
    .catch(() => undefined);
  const track = await Promise.race([asked, new Promise<undefined>((resolve) => setTimeout(resolve, 3000))]);
  return track?.trackMeters ?? (own?.orderNo === orderNo ? own.meters : undefined);
}

let latest: { position: Schemas['Position']; at: number } | undefined;

/** Without asking the phone again, if it has just said. */
export const whereAmI = async () => (latest && Date.now() - latest.at < 10_000 ? latest.position : locate());

/** Returns how to stop. */
export function reportPositions(currentRide: () => Ride | undefined) {
  let reportedAt = 0;
  return watchPosition((position) => {
    if (latest && Date.now() - latest.at < POINT_EVERY_MS) return;
    latest = { position, at: Date.now() };
    const ride = currentRide();
    if (ride) unsent().set([...(unsent().get() ?? []), { ...position, at: nowAsText(), orderNo: ride.orderNo }]);
    if (ride && stageOf(ride) === 'drive') countMeters(ride.orderNo, position);
    sendPoints().catch(() => {});
    if (Date.now() - reportedAt > PRESENCE_EVERY_MS) {
      reportedAt = Date.now();
      courier.put('/couriers/me/presence', { body: { position }, retries: 0 }).then(
        () => queries.invalidateQueries(poolQuery()),
        () => (reportedAt = 0),
      );
    }
  });
}
