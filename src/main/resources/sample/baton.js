// A client for Baton's public API. These are the habits that any app needs.

const KEPT_INTENTS = 100;
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Baton has answered, and the answer is no. Its message is a sentence for the user. */
export class Refusal extends Error {}

/**
 * @param token gives a token, and a new one if its argument is true
 * @param onChange is called when something may look different: a push, the connection, the queue
 * @param onExchange is given each request that changes something, with its answer
 */
export function client({ name, token, onChange, onExchange }) {
  const store = `baton.intents.${name}`;
  const intents = new Map(JSON.parse(localStorage.getItem(store)));
  const save = () => localStorage.setItem(store, JSON.stringify([...intents].slice(-KEPT_INTENTS)));
  let queue = Promise.resolve();
  let online = true;
  let socket;

  async function call({ method, path, body, key }, renew = false) {
    if (!online) throw new Error('offline');
    const headers = { Authorization: `Bearer ${await token(renew)}`, 'Content-Type': 'application/json', ...(key && { 'Idempotency-Key': key }) };
    const response = await fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (response.status === 401 && !renew) return call({ method, path, body, key }, true);
    if (response.status === 401 || response.status === 429 || response.status >= 500) throw new Error(`HTTP ${response.status}`);
    const answer = response.status === 204 ? null : await response.json();
    if (key && answer) onExchange({ method, path, body, key, status: response.status, answer });
    if (!response.ok) throw new Refusal(answer.detail);
    return answer;
  }

  /** Without an answer nobody knows whether it happened, so the same request goes again until there is one. */
  async function deliver(intent, request) {
    for (;;) {
      try {
        return await call(request);
      } catch (error) {
        if (error instanceof Refusal) {
          // Nothing happened, so the next try is a new intent and may have another body.
          intents.delete(intent);
          throw error;
        }
        await pause(1);
      }
    }
  }

  /** One after another, so that scans made offline arrive in their order. */
  function enqueue(intent, request) {
    request.unanswered = true;
    save();
    const answer = queue.then(() => deliver(intent, request)).finally(() => {
      request.unanswered = false;
      save();
      onChange();
    });
    queue = answer.catch(() => {});
    onChange();
    return answer;
  }

  /**
   * One key for one intent. The request is stored under the intent's name before it is sent, so a second tap, a retry
   * and a reload all send that same request, and Baton answers "duplicate".
   */
  function post(intent, path, body) {
    if (!intents.has(intent)) {
      intents.set(intent, { method: 'POST', path, body, key: crypto.getRandomValues(new Uint32Array(2)).join('-') });
    }
    return enqueue(intent, intents.get(intent));
  }

  /** Keeps the id of the last notice, and so misses nothing across a reconnection. */
  async function listen(after) {
    const granted = online && await token(false).catch(() => null);
    if (!granted) return pause(1).then(() => listen(after));
    socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/v1/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ token: granted, after }));
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      after = frame.id ?? after;
      onChange(frame);
    };
    socket.onclose = () => pause(1).then(() => listen(after));
  }

  return {
    post,
    get: (path) => call({ method: 'GET', path }),
    put: (path, body) => call({ method: 'PUT', path, body }),
    /** For a poll, which is a new intent each time. */
    poll: (path) => call({ method: 'POST', path, body: {}, key: `poll-${Date.now()}` }),
    unanswered: () => [...intents.values()].filter((request) => request.unanswered).length,
    isOnline: () => online,
    setOnline(now) {
      online = now;
      if (!online) socket?.close();
      onChange();
    },
    /** Sends what the page had not finished sending when it was closed, and opens the socket. */
    start() {
      [...intents].filter(([, request]) => request.unanswered).forEach(([intent, request]) => enqueue(intent, request).catch(() => {}));
      listen();
    },
  };
}
