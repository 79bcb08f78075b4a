// One phone can be signed in as a customer, a courier and a merchant. Each has its own session, answers and drafts.
import {
  type ClientOptions,
  createClient,
  createSession,
  NoAnswer,
  type ParamsArgument,
  Refusal,
  type Route,
} from '@baton/client';
import { QueryClient } from '@tanstack/react-query';
import { baseUrl, onSignalBack, transport } from '../platform/network';
import type { Role } from '../platform/wechat';
import { language, t, word } from '../texts';
import { kept, type Kept, store } from './store';

export const LOOK_AGAIN_MS = 20_000;

export const queries = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always', refetchInterval: LOOK_AGAIN_MS, retry: false } },
});

export const readEverythingAgain = () => queries.invalidateQueries();

onSignalBack(() => void readEverythingAgain());

export const clientWith = (token?: ClientOptions['token']) =>
  createClient({
    baseUrl,
    token,
    transport: {
      ...transport,
      send: (request) => transport.send({ ...request, headers: { ...request.headers, 'Accept-Language': language } }),
    },
  });

export const anyone = clientWith();

function person(role: Role) {
  const session = createSession(anyone, store, role);
  const client = clientWith(session.token);
  const id = () => session.get()?.subject ?? '';
  return {
    ...client,
    role,
    session,
    id,
    kept: <Value>(name: string) => kept<Value>(`${role}.${id()}.${name}`),
    query: <R extends Route<'get'>>(route: R, ...params: ParamsArgument<R>) => ({
      queryKey: [role, id(), route, ...params],
      queryFn: () => client.get(route, ...params),
    }),
  };
}

export type Person = ReturnType<typeof person>;

/** After a notice or a step. At lunch these are so frequent that a query can ask to be left out. */
export const readOrdersAgain = ({ role }: Person) =>
  queries.invalidateQueries({ queryKey: [role], predicate: ({ meta }) => !meta?.apartFromOrders });

export const customer = person('CUSTOMER');
export const courier = person('COURIER');
export const merchant = person('MERCHANT');

/** Until the next sign-in, so that the mini-program does not sign them in again unasked. */
export const hasSignedOut = kept<boolean>('signed-out');

/** With it, a link still works on this phone after a lost answer or a reload. */
export const linkAttempt = kept<string>('attempt');

export const lastRole = kept<Role>('role');

/** For an answer that must still be there after a restart in a dead spot. */
export const keeping = <Data>(
  place: Kept<Data>,
  { queryKey, queryFn }: { queryKey: unknown[]; queryFn: () => Promise<Data> },
) => ({
  queryKey,
  async queryFn() {
    const data = await queryFn();
    place.set(data);
    return data;
  },
  initialData: place.get,
  initialDataUpdatedAt: 0,
});

/** Baton's refusals are written for developers too, and may name a message by its code. */
export const inPlainWords = (sentence: string) =>
  sentence.replace(
    /(^|[^\w-])([A-Z_]{3,})(?![\w-])/g,
    (_, before: string, code: string) => before + word(code === 'PICKUP' ? 'PICKUP_STEP' : code),
  );

/** What to tell the user about a call that failed. */
export function sentenceOf(error: unknown): string {
  if (error instanceof NoAnswer) return t.common.noSignal;
  if (error instanceof Refusal) {
    const [fault] = error.errors;
    return fault ? `${word(fault.field.split('.').pop() ?? '')} ${fault.message}` : inPlainWords(error.message);
  }
  return error instanceof Error ? error.message : t.common.somethingFailed;
}
