// The points of a ride's track wait on the phone until Baton has them.
import { Refusal, type Schemas } from '@baton/client';
import { courier } from '../../api/people';

const POINTS_AT_ONCE = 600;

type Point = Schemas['TrackPoint'] & { orderNo: string };

const unsent = () => courier.kept<Point[]>('points');

export const keepPoint = (point: Point) => unsent().set([...(unsent().get() ?? []), point]);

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
