// Puts a phone on Baton's client, with the page's switch for a dead spot and its list of requests.
import { createClient, createIntents, listen, webTransport } from './client.js';

export function connect({ name, token, onChange, onExchange }) {
  let online = true;
  let hangUp;
  const transport = {
    ...webTransport,
    async send(request) {
      if (!online) throw new Error('offline');
      const response = await webTransport.send(request);
      const key = request.headers['Idempotency-Key'];
      if (key && response.body) {
        onExchange({ method: request.method, path: request.url.replace('/api/v1', ''), body: request.json, key, status: response.status, answer: response.body });
      }
      return response;
    },
  };
  const client = createClient({ token, transport, language: navigator.language.startsWith('zh') ? 'zh' : 'en' });
  const intents = createIntents(client, { store: localStorage, user: name, onChange });
  let after;

  function start() {
    intents.resume();
    hangUp = listen(client, { after, onSignal: () => onChange(), onNotice: (notice) => { after = notice.id; onChange(notice); } });
  }

  return {
    start,
    get: (path) => client.get(path),
    put: (path, body) => client.put(path, { body, retries: 0 }),
    post: (intent, path, body) => intents.send(intent, path, { body }),
    /** A poll is a new intent each time. */
    poll: (path) => client.post(path, { body: {}, retries: 0 }),
    unanswered: () => intents.waiting().length,
    isOnline: () => online,
    setOnline(now) {
      online = now;
      if (online) start();
      else hangUp();
      onChange();
    },
  };
}
