import { listen } from '@baton/client';
import { baton } from './baton';
import { queries } from './queries';

const AFFECTED = {
  'matters.changed': ['/desk/overview', 'later matters', 'order'],
  'figures.changed': ['/desk/overview', 'couriers online', 'order'],
};

/** One reading at a time, and one more if news came meanwhile. Restarting a slow reading would never let it finish. */
function reader(name: string) {
  let [reading, queued] = [Promise.resolve(), false];
  return () => {
    if (queued) return;
    queued = true;
    reading = reading.then(() => {
      queued = false;
      return queries.invalidateQueries({ queryKey: [name] });
    });
  };
}

/** Reads the matters and the figures again whenever Baton says that they have changed. Returns how to stop. */
export function followPushes() {
  const readers = new Map(
    Object.values(AFFECTED)
      .flat()
      .map((name) => [name, reader(name)]),
  );
  return listen(baton, {
    onConnect: () => readers.forEach((read) => read()),
    onSignal(signal) {
      if (signal === 'matters.changed' || signal === 'figures.changed')
        AFFECTED[signal].forEach((name) => readers.get(name)?.());
    },
  });
}
