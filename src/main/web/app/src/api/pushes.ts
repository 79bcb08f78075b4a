import { listen, type Schemas } from '@baton/client';
import { LOOK_AGAIN_MS, type Person, queries, readOrdersAgain } from './people';
import { now } from './profile';

/** Older notices are replayed after a time offline, and are no longer news. */
const NEWS_FOR_MS = 60_000;

/** One reading at a time, and one more if news came meanwhile. Restarting a slow reading would never let it finish. */
function oneAtATime(read: () => Promise<unknown>) {
  let [reading, queued] = [Promise.resolve<unknown>(undefined), false];
  return () => {
    if (queued) return;
    queued = true;
    reading = reading.then(() => {
      queued = false;
      return read();
    });
  };
}

/** Reads the person's screens again at each notice, and shows it. Returns how to stop. */
export function followPushes(person: Person, show: (text: string, orderNo: string | null) => void) {
  const cursor = person.kept<string>('cursor');
  const pool = { queryKey: [person.role, person.id(), '/pool'] };
  const readAll = oneAtATime(() => queries.invalidateQueries({ queryKey: [person.role] }));
  const readOrders = oneAtATime(() => readOrdersAgain(person));
  const readPool = oneAtATime(() => queries.invalidateQueries(pool));
  return listen(person, {
    after: cursor.get(),
    onConnect: readAll,
    onPool({ orderNos, offers }) {
      // A reading that is under way may be older than this change, and would undo it.
      if (!orderNos || !offers || queries.isFetching(pool)) return readPool();
      const readAt = queries.getQueryCache().find({ ...pool, exact: false })?.state.dataUpdatedAt ?? 0;
      queries.setQueriesData<{ items: Schemas['PoolItem'][] }>(
        pool,
        (page) =>
          page && { ...page, items: [...page.items.filter(({ orderNo }) => !orderNos.includes(orderNo)), ...offers] },
        { updatedAt: readAt },
      );
      // Each change restarts the timer of the regular reading, so a busy pool would put that off for ever.
      if (Date.now() - readAt > LOOK_AGAIN_MS) readPool();
    },
    onNotice({ id, type, text, at, orderNo }) {
      cursor.set(id);
      if (type === 'grab.offered') readPool();
      else if (type !== 'grab.lost') readOrders();
      // The pool tells of offers and claims itself.
      if (!type.startsWith('grab.') && now() - Date.parse(at) < NEWS_FOR_MS) show(text, orderNo);
    },
  });
}
