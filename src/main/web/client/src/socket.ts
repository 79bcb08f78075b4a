import type { Client } from './client.js';
import { backOff, pause } from './pauses.js';
import { pathOf } from './routes.js';
import type { Schemas } from './routes.js';

const PING_EVERY_MS = 20_000;

export interface Listener {
  /** The id of the last notice that the app has seen. Without it, the feed starts over. */
  after?: string;
  onNotice?: (notice: Schemas['FeedItem']) => void;
  /** A hint to read something again, such as `matters.changed`. */
  onSignal?: (signal: Schemas['Signal']['type']) => void;
  /** Replace the `orderNos` in your list by the `offers`. If the frame has none, read the pool again. */
  onPool?: (change: Schemas['PoolSignal']) => void;
  /** Signals are not replayed, so read again what they would have announced. */
  onConnect?: () => void;
}

/** Follows the user's feed with no gap and no repeat, across lost connections. Returns how to stop. */
export function listen({ options: { baseUrl, token, transport } }: Client, listener: Listener): () => void {
  let { after } = listener;
  let [stopped, renew, failures] = [false, false, 0];
  let hangUp = () => {};

  function receive(frame: Schemas['SocketFrame']) {
    if ('id' in frame) {
      after = frame.id;
      listener.onNotice?.(frame);
    } else if (frame.type === 'error') {
      renew = frame.code === 'UNAUTHENTICATED';
    } else if (frame.type === 'pong') {
      failures = 0;
    } else if (frame.type === 'pool.changed') {
      listener.onPool?.(frame);
    } else {
      listener.onSignal?.(frame.type);
    }
  }

  /** Ends with the connection. One that has died silently shows by an unanswered ping. */
  const connect = (granted: string) =>
    new Promise<void>((resolve) => {
      let [ended, alive] = [false, false];
      const end = () => {
        ended = true;
        clearInterval(pinging);
        connection.close();
        resolve();
      };
      const pinging = setInterval(() => {
        if (!alive) return end();
        alive = false;
        connection.send('ping');
      }, PING_EVERY_MS);
      const connection = transport.connect(baseUrl + pathOf('/socket'), {
        open() {
          alive = true;
          connection.send(JSON.stringify({ token: granted, after }));
          listener.onConnect?.();
        },
        text(text) {
          alive = true;
          if (!ended) receive(JSON.parse(text) as Schemas['SocketFrame']);
        },
        close: () => ended || end(),
      });
      hangUp = end;
    });

  async function run() {
    while (!stopped) {
      try {
        const granted = (await token?.(renew)) ?? '';
        renew = false;
        if (!stopped) await connect(granted);
      } catch {
        // Without a token there is nothing to do but try again.
      }
      await pause(backOff(failures++));
    }
  }

  void run();
  return () => {
    stopped = true;
    hangUp();
  };
}
