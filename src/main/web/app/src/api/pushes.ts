import { listen } from '@baton/client';
import { type Person, queries } from './people';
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
  const readAll = oneAtATime(() => queries.invalidateQueries({ queryKey: [person.role] }));
  const readPool = oneAtATime(() => queries.invalidateQueries({ queryKey: [person.role, person.id(), '/pool'] }));
  return listen(person, {
    after: cursor.get(),
    onConnect: readAll,
    onSignal: readPool,
    onNotice({ id, type, text, at, orderNo }) {
      cursor.set(id);
      readAll();
      // The pool tells of offers and claims itself.
      if (!type.startsWith('grab.') && now() - Date.parse(at) < NEWS_FOR_MS) show(text, orderNo);
    },
  });
}
