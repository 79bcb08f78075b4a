// A driver's positions. During a ride they are its track.
import type { Schemas } from '@baton/client';
import { courier, queries } from '../../api/people';
import { nowAsText } from '../../api/profile';
import { keepAwake, watchPosition } from '../../platform/device';
import { locate, type Ride } from '../../shared/orders';
import { metersBetween } from '../../ui/format';
import { keepPoint, sendPoints } from './points';
import { poolQuery } from './readings';
import { stageOf } from './steps';

const POINT_EVERY_MS = 3500;
const PRESENCE_EVERY_MS = 30_000;
/** A phone that stands still wanders by less than this. */
const DRIFT_METERS = 50;

const odometer = () => courier.kept<{ orderNo: string; last: Schemas['Position']; meters: number }>('odometer');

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
  const letSleep = keepAwake();
  const stopWatching = watchPosition((position) => {
    if (latest && Date.now() - latest.at < POINT_EVERY_MS) return;
    latest = { position, at: Date.now() };
    const ride = currentRide();
    if (ride) keepPoint({ ...position, at: nowAsText(), orderNo: ride.orderNo });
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
  return () => [stopWatching, letSleep].forEach((stop) => stop());
}
