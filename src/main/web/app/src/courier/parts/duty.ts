// What goes on behind all of a courier's pages: waiting steps, the voice that announces offers, and a driver's positions.
import { QueryObserver } from '@tanstack/react-query';
import { queries } from '../../api/people';
import { kept } from '../../api/store';
import { silence } from '../../platform/device';
import { onSignalBack } from '../../platform/network';
import { announce } from '../../shared/voice';
import { sendPoints } from './points';
import { poolQuery, selfQuery, tasksQuery } from './readings';
import { queue, stageOf } from './steps';
import { reportPositions } from './track';

const ANNOUNCE_FOR_MS = 20_000;

export const isMuted = kept<boolean>('muted');

/** The voice stops when none of the offers that it announces is left. */
function announceOffers() {
  let [known, announced] = [new Set<string>(), [] as string[]];
  return new QueryObserver(queries, { ...poolQuery(), refetchIntervalInBackground: true }).subscribe(({ data }) => {
    if (!data) return;
    const offered = new Set(data.items.map(({ orderNo }) => orderNo));
    const added = [...offered].filter((orderNo) => !known.has(orderNo));
    [known, announced] = [offered, [...announced.filter((orderNo) => offered.has(orderNo)), ...added]];
    if (announced.length === 0) silence();
    else if (added.length > 0 && !isMuted.get()) void announce('offer', ANNOUNCE_FOR_MS);
  });
}

/** A courier with no room for another order is offered none, and no push says when that changes. */
function followRoom() {
  let load: number | undefined;
  return new QueryObserver(queries, tasksQuery()).subscribe(({ data }) => {
    if (load !== undefined && data?.length !== load) void queries.invalidateQueries({ queryKey: poolQuery().queryKey });
    load = data?.length;
  });
}

function followDriving() {
  const [self, tasks] = [new QueryObserver(queries, selfQuery()), new QueryObserver(queries, tasksQuery())];
  const currentRide = () =>
    tasks
      .getCurrentResult()
      .data?.flatMap(({ ride }) => ride ?? [])
      .find((ride) => stageOf(ride) !== 'sent');
  let stopReporting: (() => void) | undefined;
  function update() {
    const me = self.getCurrentResult().data;
    if (me?.kind === 'DRIVER' && (me.online || currentRide()))
      return void (stopReporting ??= reportPositions(currentRide));
    stopReporting?.();
    stopReporting = undefined;
  }
  const stops = [self.subscribe(update), tasks.subscribe(update), () => stopReporting?.()];
  update();
  return () => stops.forEach((stop) => stop());
}

function sendWhatWaits() {
  queue().resume();
  sendPoints().catch(() => {});
}

onSignalBack(sendWhatWaits);

/** Returns how to end it. */
export function beginDuty() {
  sendWhatWaits();
  const stops = [announceOffers(), followRoom(), followDriving(), silence];
  return () => stops.forEach((stop) => stop());
}
