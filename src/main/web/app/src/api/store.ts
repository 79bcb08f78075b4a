// What the app keeps on the phone. A screen that reads it is drawn again when it changes.
import type { Store } from '@baton/client';
import { useSyncExternalStore } from 'react';
import { phonesStorage } from '../platform/network';

const watchers = new Set<() => void>();
let writes = 0;

export const store: Store = {
  getItem: (name) => phonesStorage.getItem(name),
  setItem(name, value) {
    phonesStorage.setItem(name, value);
    writes++;
    watchers.forEach((update) => update());
  },
};

function watch(update: () => void) {
  watchers.add(update);
  return () => watchers.delete(update);
}

export const useStore = () => useSyncExternalStore(watch, () => writes);

export const kept = <Value>(name: string) => ({
  get: () => (JSON.parse(store.getItem(`baton.${name}`) ?? 'null') as Value | null) ?? undefined,
  set: (value: Value | undefined) => store.setItem(`baton.${name}`, JSON.stringify(value ?? null)),
});

export type Kept<Value> = ReturnType<typeof kept<Value>>;
