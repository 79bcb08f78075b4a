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
  /** Is added to the order first, and its id then goes with the body. */
  photo?: { file: string; key: string };
  key: string;
  state: 'waiting' | 'done' | 'refused';
  /** Baton's sentence, for one that it has refused. On one that is done, it was the correction that was refused. */
  refusal?: string;
}

export interface IntentOptions {
  store: Store;
  /** Differs for each user of the device. */
  user: string;
  onChange?: () => void;
  /** Sends what Baton must have first, such as a ride's track. If it fails, the intent waits. */
  beforeSending?: (intent: Intent) => Promise<unknown>;
}

/**
 * Sends each intent once, however often the user taps, the signal drops or the app restarts. An intent is stored with
 * its key before it is sent, and is sent again until Baton answers.
 */
export function createIntents(client: Client, { store, user, onChange, beforeSending }: IntentOptions) {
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
  const find = (name: string) => stored().find((intent) => intent.name === name);

  /** A waiting intent keeps its place, since the list is also the order of sending after a restart. */
  const put = (intent: Intent) =>
    save(
      find(intent.name)?.state === 'waiting'
        ? stored().map((old) => (old.name === intent.name ? intent : old))
        : [...without(intent.name), intent],
    );

  async function sleep(ms: number) {
    let wake = () => {};
    await Promise.race([pause(ms), new Promise<void>((resolve) => sleepers.add((wake = resolve)))]);
    sleepers.delete(wake);
  }

  async function sendOnce({ route, params, body, key, photo }: Intent): Promise<unknown> {
    const added =
      photo &&
      (await client.upload('/orders/{orderNo}/photos', {
        params: { orderNo: params?.orderNo ?? '' },
        ...photo,
        retries: 0,
      }));
    const whole = added ? { ...(body as object), photoId: added.photoId } : body;
    return (client.post as (route: string, call: object) => Promise<unknown>)(route, {
      params,
      body: whole,
      key,
      retries: 0,
    });
  }

  async function deliver(first: Intent): Promise<unknown> {
    for (let failures = 0; ; failures++) {
      // It may have been corrected since the last try.
      const intent = find(first.name) ?? first;
      const isCorrected = () => JSON.stringify(find(first.name) ?? first) !== JSON.stringify(intent);
      try {
        await beforeSending?.(intent);
        const answer = await sendOnce(intent);
        // Baton must be the one to say that a correction has come too late.
        if (isCorrected()) continue;
        put({ ...intent, state: 'done' });
        return answer;
      } catch (error) {
        if (error instanceof Refusal && error.code === 'REQUEST_CONFLICT') {
          // A try whose answer was lost has gone through, and the correction came too late.
          put({ ...intent, state: 'done', refusal: error.message });
          throw error;
        }
        if (isCorrected()) continue;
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
    /**
     * A name that is done sends its first request again, and Baton answers "duplicate". One that still waits, or was
     * refused, is corrected by this request.
     */
    send<R extends Route<'post'>>(
      name: string,
      route: R,
      { photo, ...request }: PostRequest<R> & { photo?: string },
    ): Promise<Answer<'post', R>> {
      const earlier = find(name);
      const { newKey } = client.options.transport;
      const intent: Intent =
        earlier?.state === 'done'
          ? earlier
          : {
              ...request,
              name,
              route,
              state: 'waiting',
              key: earlier?.state === 'waiting' ? earlier.key : newKey(),
              photo:
                photo === earlier?.photo?.file ? earlier?.photo : photo ? { file: photo, key: newKey() } : undefined,
            };
      if (intent !== earlier) put(intent);
      return (underWay.get(name) ?? enqueue(intent)) as Promise<Answer<'post', R>>;
    },

    all: stored,

    /** Sends at once whatever waits. Call it when the app starts, and when the signal returns. */
    resume() {
      sleepers.forEach((wake) => wake());
      stored()
        .filter(({ name, state }) => state === 'waiting' && !underWay.has(name))
        .forEach((intent) => void enqueue(intent));
    },

    waiting: () => stored().filter(({ state }) => state === 'waiting'),

    /** Also those that were refused after a restart, when no caller was left to hear it. */
    refused: () => stored().filter(({ refusal }) => refusal !== undefined),

    /** Forgets a refusal that the user has read. */
    dismiss: (name: string) =>
      save(
        stored()
          .filter((intent) => intent.name !== name || intent.state !== 'refused')
          .map((intent) => (intent.name === name ? { ...intent, refusal: undefined } : intent)),
      ),
  };
}

export type Intents = ReturnType<typeof createIntents>;
