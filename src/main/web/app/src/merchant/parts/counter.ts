// What goes on behind all of a merchant's pages: the orders at the counter, and the ringing for new ones.
import { QueryObserver } from '@tanstack/react-query';
import { merchant, queries } from '../../api/people';
import { keepAwake, silence } from '../../platform/device';
import type { Errand, OwnOrder } from '../../shared/orders';
import { announce } from '../../shared/voice';

/** For an order that needs no accepting, and for a request to cancel. */
const SHORT_RING_MS = 6000;

export type Meal = Errand & Pick<OwnOrder, 'tickets'>;

export const mealOf = ({ errand, tickets }: OwnOrder) => ({ ...errand, tickets }) as Meal;

/** Paid and not picked up, oldest first. No notice tells of a ticket that has printed, or of a rider who has come. */
export const counterQuery = () => ({
  queryKey: ['MERCHANT', merchant.id(), 'counter'],
  queryFn: async () => (await merchant.all('/orders', { status: 'PAID,ACCEPTED' })).map(mealOf).reverse(),
  refetchInterval: 5000,
});

export const shopQuery = () => merchant.query('/shops/{merchantId}', { merchantId: merchant.id() });

export const settingsQuery = () => merchant.query('/merchants/{id}', { id: merchant.id() });

let isAwaited = false;

/** Also after a tap, which is when a browser first lets a page speak. */
export const ring = (forMs: number) => announce('order', isAwaited ? undefined : forMs);

/** Rings for as long as an order waits to be accepted. Returns how to stop. */
export function mindTheCounter() {
  let known: Set<string> | undefined;
  isAwaited = false;
  // Finds out now, and not at the first order, whether the page may speak.
  void ring(1);
  const stopRinging = new QueryObserver(queries, { ...counterQuery(), refetchIntervalInBackground: true }).subscribe(
    ({ data }) => {
      if (!data) return;
      const matters = data.flatMap(({ orderNo, cancelRequest }) =>
        cancelRequest ? [orderNo, `${orderNo} asked`] : [orderNo],
      );
      const isNews = matters.some((matter) => known && !known.has(matter));
      const wasAwaited = isAwaited;
      [known, isAwaited] = [new Set(matters), data.some(({ awaitsMerchant }) => awaitsMerchant)];
      if (isAwaited ? !wasAwaited : isNews) void ring(SHORT_RING_MS);
      else if (wasAwaited && !isAwaited) silence();
    },
  );
  const stops = [stopRinging, keepAwake(), silence];
  return () => stops.forEach((stop) => stop());
}
