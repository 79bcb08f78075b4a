// What a page shows is read through these, and so follows the server while the page is open.
import { type ParamsArgument, Refusal, type Route } from '@baton/client';
import { QueryClient, useSuspenseQuery } from '@tanstack/react-query';
import { baton } from './baton';
import { currentSession } from './session';

const LOOK_AGAIN_MS = 5000;

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      refetchInterval: LOOK_AGAIN_MS,
      gcTime: 60_000,
      // The browser may call itself offline while it can reach a Baton on the local network.
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && !(error instanceof Refusal && !error.isTemporary),
    },
  },
});

/** For what only a change on this page, or a rare one elsewhere, makes stale. */
export const SELDOM = { refetchInterval: 60_000, staleTime: 10_000 };

/** For what is read once, such as a preview. */
export const ONCE = { refetchInterval: false, staleTime: 'static', retry: false } as const;

export const readEverythingAgain = () => void queries.invalidateQueries();

export const routeQuery = <R extends Route<'get'>>(route: R, ...params: ParamsArgument<R>) => ({
  queryKey: [route, ...params],
  queryFn: () => baton.get(route, ...params),
});

export const useRead = <R extends Route<'get'>>(route: R, ...params: ParamsArgument<R>) =>
  useSuspenseQuery(routeQuery(route, ...params)).data;

export const sessionQuery = {
  queryKey: ['session'],
  queryFn: () =>
    currentSession().then(({ subject, role, campusIds }) => ({ subject, campusIds, isAdmin: role === 'ADMIN' })),
};

export const useSession = () => useSuspenseQuery(sessionQuery).data;

/** The names of the campuses that this person works on, by id. */
export function useCampuses() {
  const { campusIds } = useSession();
  const { data } = useSuspenseQuery({ queryKey: ['campuses'], queryFn: () => baton.all('/campuses'), ...SELDOM });
  return new Map(
    data.filter(({ id }) => campusIds.length === 0 || campusIds.includes(id)).map(({ id, name }) => [id, name]),
  );
}
