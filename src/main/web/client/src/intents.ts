import type { Client, PostRequest } from './client.js';
import { Refusal } from './errors.js';
import { backOff, pause } from './pauses.js';
import type { Answer, Route } from './routes.js';
import type { Store } from './transport.js';

/** Of those that have been answered. One that still waits is never dropped. */
const KEPT = 100;

/** One thing that a user wants done, such as "deliver order 17". */
export interface Intent {
  name: string;
  route: Route<'post'>;
  params?: { orderNo?: string };
  body?: unknown;
  key: string;
  state: 'waiting' | 'done' | 'refused';
  /** Baton's sentence, for one that it has refused. */
  refusal?: string;
}

export interface IntentOptions {
  store: Store;
  /** Differs for each user of the device. */
  user: string;
  onChange?: () => void;
}

/**
 * Sends each intent once, however often the user taps, the signal drops or the app restarts. An intent is stored with
 * its key before it is sent, and is sent again until Baton answers.
 */
export function createIntents(client: Client, { store, user, onChange }: IntentOptions) {
  const entry = `baton.queue.${user}`;
  const underWay = new Map<string, Promise<unknown>>();
  const lastOfOrder = new Map<string | undefined, Promise<unknown>>();
  const sleepers = new Set<() => void>();

  // Read each time, since another tab may have added to it.
  const stored = () => JSON.parse(store.getItem(entry) ?? '[]') as Intent[];

  function save(intents: Intent[]) {
    const dropped = new Set(intents.filter(({ state }) => state !== 'waiting').slice(0, -KEPT));
    store.setItem(entry, JSON.stringify(intents.filter((intent) => !dropped.has(intent))));
    onChange?.();
  }

  const without = (name: string) => stored().filter((intent) => intent.name !== name);
  const put = (intent: Intent) => save([...without(intent.name), intent]);

  async function sleep(ms: number) {
    let wake = () => {};
    await Promise.race([pause(ms), new Promise<void>((resolve) => sleepers.add((wake = resolve)))]);
    sleepers.delete(wake);
  }

  async function deliver(intent: Intent): Promise<unknown> {
    const { route, params, body, key } = intent;
    for (let failures = 0; ; failures++) {
      try {
        const answer = await client.post(route, { params, body, key, retries: 0 } as PostRequest<typeof route>);
        put({ ...intent, state: 'done' });
        return answer;
      } catch (error) {
        if (error instanceof Refusal && !error.isTemporary) {
          put({ ...intent, state: 'refused', refusal: error.message });
          throw error;
        }
        await sleep(Math.max(backOff(failures), error instanceof Refusal ? 1000 * (error.retryAfterSeconds ?? 0) : 0));
      }
    }
  }

  /** An order's steps go one after another. An order that is stuck does not hold up the others. */
  function enqueue(intent: Intent): Promise<unknown> {
    const orderNo = intent.params?.orderNo;
    const answer = Promise.resolve(lastOfOrder.get(orderNo))
      .then(() => deliver(intent))
      .finally(() => underWay.delete(intent.name));
    underWay.set(intent.name, answer);
    lastOfOrder.set(
      orderNo,
      answer.catch(() => undefined),
    );
    return answer;
  }

  return {
    /** A name that was sent before sends that first request again, unless Baton refused it. */
    send<R extends Route<'post'>>(name: string, route: R, request: PostRequest<R>): Promise<Answer<'post', R>> {
      let answer = underWay.get(name);
      if (!answer) {
        const earlier = stored().find((intent) => intent.name === name && intent.state !== 'refused');
        const intent: Intent = earlier ?? {
          ...request,
          name,
          route,
          key: client.options.transport.newKey(),
          state: 'waiting',
        };
        if (!earlier) put(intent);
        answer = enqueue(intent);
      }
      return answer as Promise<Answer<'post', R>>;
    },

    /** Sends at once whatever waits. Call it when the app starts, and when the signal returns. */
    resume() {
      sleepers.forEach((wake) => wake());
      stored()
        .filter(({ name, state }) => state === 'waiting' && !underWay.has(name))
        .forEach((intent) => void enqueue(intent));
    },

    waiting: () => stored().filter(({ state }) => state === 'waiting'),

    /** Also those that were refused after a restart, when no caller was left to hear it. */
    refused: () => stored().filter(({ state }) => state === 'refused'),

    /** Forgets a refusal that the user has read. */
    dismiss: (name: string) => save(stored().filter((intent) => intent.name !== name || intent.state !== 'refused')),
  };
}

export type Intents = ReturnType<typeof createIntents>;
