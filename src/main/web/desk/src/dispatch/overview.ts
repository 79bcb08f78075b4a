import type { Params } from '@baton/client';
import { useSyncExternalStore } from 'react';
import { routeQuery } from '../api/queries';

const CAMPUS = 'baton.campus';

export type MatterSelection = Params<'get', '/desk/overview'>;

/** Pushes keep it fresh. The interval is for a socket that a proxy does not let through. */
export const overviewQuery = (selection: MatterSelection) => ({
  ...routeQuery('/desk/overview', selection),
  refetchInterval: 10_000,
  refetchIntervalInBackground: true,
});

function onChoice(update: () => void) {
  addEventListener(CAMPUS, update);
  return () => removeEventListener(CAMPUS, update);
}

/** The campus that this tab has chosen. It lasts while its dispatcher visits an order, and the ring follows it. */
export const useChosenCampus = () => useSyncExternalStore(onChoice, () => sessionStorage.getItem(CAMPUS) || undefined);

export function chooseCampus(id = '') {
  sessionStorage.setItem(CAMPUS, id);
  dispatchEvent(new Event(CAMPUS));
}
