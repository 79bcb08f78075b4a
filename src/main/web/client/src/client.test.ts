import { createServer } from 'node:http';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createClient, createIntents, createSession, listen, NoAnswer, Refusal } from './index.js';

const LOST = () => Promise.reject(new TypeError('lost'));
const ok = (body = {}) => ({ status: 200, body });
const refusal = (status, code) => ({ status, body: { code, detail: `Because of ${code}` } });

/** Answers in turn, and repeats its last answer. */
function baton(...answers) {
  const [requests, sockets, renewals] = [[], [], []];
  const transport = {
    async send(request) {
      requests.push(request);
      const answer = answers.length > 1 ? answers.shift() : answers[0];
      return typeof answer === 'function' ? answer(request) : answer;
    },
    connect(url, on) {
      const socket = { url, on, sent: [], send: (text) => socket.sent.push(text), close: vi.fn() };
      sockets.push(socket);
      return socket;
    },
    newKey: () => crypto.randomUUID(),
  };
  const token = (renew) => `token-${renew ? renewals.push(true) : renewals.length}`;
  const keys = () => requests.map(({ headers }) => headers['Idempotency-Key']);
  return { client: createClient({ token, transport }), requests, sockets, keys };
}

function phoneStorage() {
  const entries = new Map();
  return { getItem: (name) => entries.get(name) ?? null, setItem: (name, value) => entries.set(name, value) };
}

const MESSAGES = '/errands/{orderNo}/messages';
const step = (intents, orderNo, name, more = {}) =>
  intents.send(`${name} ${orderNo}`, MESSAGES, { params: { orderNo }, body: { name, ...more } });
const aMinute = () => vi.advanceTimersByTimeAsync(60_000);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a call', () => {
  test('keeps what users type inside its segment or parameter', async () => {
    const { client, requests } = baton(ok());
    await client.get('/desk/wallets/{role}/{id}/entries', {
      role: 'COURIER',
      id: '甲/1?',
      from: 'a&b',
      to: '',
      after: null,
    });
    expect(requests[0].url).toBe('/api/v1/desk/wallets/COURIER/%E7%94%B2%2F1%3F/entries?from=a%26b');
  });

  test('is sent again under its key when the answer is lost, at Baton or at a proxy', async () => {
    const { client, keys } = baton(LOST, { status: 504 }, ok({ duplicate: true }));
    const onLostAnswer = vi.fn();
    const answer = client.post('/withdrawals', { body: { amountFen: 100 }, onLostAnswer });
    await aMinute();
    expect(await answer).toEqual({ duplicate: true });
    expect(keys()).toEqual(Array(3).fill(expect.stringMatching(/.{16}/)));
    expect(new Set(keys()).size).toBe(1);
    expect(onLostAnswer).toHaveBeenCalledTimes(2);
  });

  test('ends as NoAnswer after three more tries', async () => {
    const { client, requests } = baton(LOST);
    const answer = client.post('/withdrawals', { body: { amountFen: 100 } }).catch((error) => error);
    await aMinute();
    expect(await answer).toBeInstanceOf(NoAnswer);
    expect(requests).toHaveLength(4);
  });

  test('renews a refused token once', async () => {
    const { client, requests } = baton(refusal(401, 'UNAUTHENTICATED'));
    await expect(client.get('/me')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(requests.map(({ headers }) => headers.Authorization)).toEqual(['Bearer token-0', 'Bearer token-1']);
  });

  test('sends back the version that it read, or asks to add only', async () => {
    const { client, requests } = baton({ ...ok(), etag: '"7"' });
    const { version } = await client.read('/ride-tariff');
    await client.put('/ride-tariff', { body: {}, version });
    await client.put('/ride-tariff', { body: {}, version: null });
    expect(requests.slice(1).map(({ headers }) => [headers['If-Match'], headers['If-None-Match']])).toEqual([
      ['"7"', undefined],
      [undefined, '*'],
    ]);
  });

  test.each([null, '2'])('reads all pages of a list that ends with the cursor %s', async (next) => {
    const { client } = baton(ok({ items: [1], next: '1' }), ok({ items: [], next: '2' }), ok({ items: [2], next }));
    expect(await client.all('/notifications')).toEqual([1, 2]);
  });

  test("does not take a Wi-Fi portal's page for a success", async () => {
    vi.useRealTimers();
    const portal = createServer((_, response) => response.end('<html>Sign in to the network</html>'));
    await new Promise((resolve) => portal.listen(0, '127.0.0.1', resolve));
    const client = createClient({ baseUrl: `http://127.0.0.1:${portal.address().port}`, token: () => 't' });
    await expect(client.get('/me').finally(() => portal.close())).rejects.toBeInstanceOf(NoAnswer);
  });
});

describe('an intent', () => {
  test('is one request for a double tap, and the same request for a later one', async () => {
    const { client, requests, keys } = baton(ok());
    const intents = createIntents(client, { store: phoneStorage(), user: 'a' });
    await Promise.all([
      step(intents, 'E1', 'PICKUP', { parcelCount: 1 }),
      step(intents, 'E1', 'PICKUP', { parcelCount: 1 }),
    ]);
    await step(intents, 'E1', 'PICKUP', { parcelCount: 2 });
    expect(requests.map(({ json }) => json.parcelCount)).toEqual([1, 1]);
    expect(new Set(keys()).size).toBe(1);
  });

  test('may be corrected once it is refused', async () => {
    const { client, requests } = baton(refusal(422, 'WRONG_BUILDING'), ok());
    const intents = createIntents(client, { store: phoneStorage(), user: 'a' });
    await expect(step(intents, 'E1', 'DELIVER', { buildingId: '15' })).rejects.toBeInstanceOf(Refusal);
    await step(intents, 'E1', 'DELIVER', { buildingId: '12' });
    expect(requests.map(({ json }) => json.buildingId)).toEqual(['15', '12']);
    expect(intents.refused()).toEqual([]);
  });

  test('goes as it was corrected in the dead spot, after its photo', async () => {
    let online = false;
    const { client, requests } = baton(({ file }) => (online ? ok(file ? { photoId: `id of ${file}` } : {}) : LOST()));
    const intents = createIntents(client, { store: phoneStorage(), user: 'a' });
    const deliver = (photo) =>
      intents.send('deliver', MESSAGES, { params: { orderNo: 'E1' }, body: { name: 'DELIVER' }, photo });
    deliver('blurred');
    await aMinute();
    deliver('sharp');
    online = true;
    requests.length = 0;
    await aMinute();

    expect(requests.map(({ file, json }) => file ?? json)).toEqual([
      'sharp',
      { name: 'DELIVER', photoId: 'id of sharp' },
    ]);
  });

  test('counts as done if its first form had gone through before the correction', async () => {
    const { client } = baton(LOST, refusal(422, 'REQUEST_CONFLICT'));
    const intents = createIntents(client, { store: phoneStorage(), user: 'a' });
    step(intents, 'E1', 'PICKUP', { goodsFen: 100 }).catch(() => {});
    await vi.advanceTimersByTimeAsync(0);
    step(intents, 'E1', 'PICKUP', { goodsFen: 200 }).catch(() => {});
    await aMinute();

    expect(intents.refused()).toMatchObject([{ state: 'done' }]);
    intents.dismiss('PICKUP E1');
    expect([intents.refused(), intents.all().length]).toEqual([[], 1]);
  });

  test('does not report a correction as taken when the try that was under way succeeds', async () => {
    let answer;
    const { client } = baton(() => new Promise((resolve) => (answer = resolve)), refusal(422, 'REQUEST_CONFLICT'));
    const intents = createIntents(client, { store: phoneStorage(), user: 'a' });
    step(intents, 'E1', 'PICKUP', { goodsFen: 1200 }).catch(() => {});
    await vi.advanceTimersByTimeAsync(0);
    const corrected = step(intents, 'E1', 'PICKUP', { goodsFen: 2100 });
    answer(ok());

    await expect(corrected).rejects.toMatchObject({ code: 'REQUEST_CONFLICT' });
    expect(intents.refused()).toHaveLength(1);
  });

  test('waits until what must go before it has gone', async () => {
    const { client, requests } = baton(ok());
    const beforeSending = vi.fn().mockRejectedValue(new NoAnswer());
    step(createIntents(client, { store: phoneStorage(), user: 'a', beforeSending }), 'R1', 'FINISH');
    await aMinute();
    expect(requests).toEqual([]);

    beforeSending.mockResolvedValue();
    await aMinute();
    expect(requests).toHaveLength(1);
  });

  test('survives a restart, with its order of steps, its key and its refusal', async () => {
    const [store, before] = [phoneStorage(), baton(() => new Promise(() => {}))];
    const first = createIntents(before.client, { store, user: 'a' });
    ['PICKUP', 'DELIVER'].forEach((name) => step(first, 'E1', name));
    await aMinute();

    const after = baton(LOST, ok(), refusal(422, 'PROOF_MISSING'));
    const second = createIntents(after.client, { store, user: 'a' });
    expect(createIntents(after.client, { store, user: 'b' }).waiting()).toEqual([]);
    second.resume();
    await aMinute();

    expect(after.requests.map(({ json }) => json.name)).toEqual(['PICKUP', 'PICKUP', 'DELIVER']);
    expect(after.keys()[0]).toBe(before.keys()[0]);
    expect(second.refused()).toMatchObject([{ name: 'DELIVER E1', refusal: 'Because of PROOF_MISSING' }]);
    second.dismiss('DELIVER E1');
    expect([...second.refused(), ...second.waiting()]).toEqual([]);
  });

  test("waits as long as Baton asks, and holds up no other order's", async () => {
    const { client, requests } = baton(({ url }) =>
      url.includes('E1') ? { ...refusal(503, 'UNAVAILABLE'), retryAfterSeconds: 40 } : ok(),
    );
    const intents = createIntents(client, { store: phoneStorage(), user: 'a' });
    ['E1', 'E2'].forEach((orderNo) => step(intents, orderNo, 'PICKUP'));
    await aMinute();
    expect(intents.waiting().map(({ name }) => name)).toEqual(['PICKUP E1']);
    expect(requests).toHaveLength(3);
  });

  test('is never dropped while it waits, and goes at once when the signal returns', async () => {
    let online = false;
    const { client } = baton(() => (online ? ok() : LOST()));
    const store = phoneStorage();
    const intents = createIntents(client, { store, user: 'a' });
    Array.from({ length: 150 }, (_, n) => step(intents, `E${n}`, 'PICKUP'));
    await aMinute();
    expect(intents.waiting()).toHaveLength(150);

    online = true;
    intents.resume();
    await vi.advanceTimersByTimeAsync(0);
    expect(intents.waiting()).toEqual([]);
    expect(JSON.parse(store.getItem('baton.queue.a'))).toHaveLength(100);
  });
});

describe('a session', () => {
  const login = (token, expiresAt = '2999-01-01T00:00:00Z') => ({ token, expiresAt, refreshToken: `renew ${token}` });

  test('is renewed once for all calls that find it old', async () => {
    const { client, requests } = baton(ok(login('new')));
    const session = createSession(client, phoneStorage(), 'a');
    session.set(login('old', '2000-01-01T00:00:00Z'));

    expect(await Promise.all([session.token(false), session.token(true)])).toEqual(['new', 'new']);
    expect(requests.map(({ json }) => json)).toEqual([{ refreshToken: 'renew old' }]);
  });

  test('ends when Baton says so, and not in a dead spot', async () => {
    const { client } = baton(LOST, refusal(401, 'UNAUTHENTICATED'));
    const session = createSession(client, phoneStorage(), 'a');
    session.set(login('old'));

    await expect(session.token(true)).rejects.toBeInstanceOf(NoAnswer);
    expect(session.get()).toBeDefined();
    await expect(session.token(true)).rejects.toBeInstanceOf(Refusal);
    expect(session.get()).toBeUndefined();
  });
});

describe('the socket', () => {
  async function opened(sockets, count) {
    await vi.advanceTimersByTimeAsync(count === 1 ? 0 : 2000);
    expect(sockets).toHaveLength(count);
    sockets.at(-1).on.open();
    return { ...sockets.at(-1), push: (frame) => sockets[count - 1].on.text(JSON.stringify(frame)) };
  }

  test('goes on from the last notice, with a new token if the old one has ended', async () => {
    const { client, sockets } = baton();
    const [onNotice, onSignal, onPool] = [vi.fn(), vi.fn(), vi.fn()];
    listen(client, { after: '4', onNotice, onSignal, onPool });
    const first = await opened(sockets, 1);
    [
      { id: '5', type: 'errand.picked' },
      { type: 'matters.changed' },
      { type: 'pool.changed', orderNos: ['E1'], offers: [] },
      { type: 'error', code: 'UNAUTHENTICATED' },
    ].forEach(first.push);
    first.on.close();
    const second = await opened(sockets, 2);

    expect([first, second].map(({ sent }) => JSON.parse(sent[0]))).toEqual([
      { token: 'token-0', after: '4' },
      { token: 'token-1', after: '5' },
    ]);
    expect([onNotice.mock.calls, onSignal.mock.calls, onPool.mock.calls]).toEqual([
      [[{ id: '5', type: 'errand.picked' }]],
      [['matters.changed']],
      [[{ type: 'pool.changed', orderNos: ['E1'], offers: [] }]],
    ]);
  });

  test('replaces a connection that has gone silent, and ignores what that one says late', async () => {
    const { client, sockets } = baton();
    const onNotice = vi.fn();
    const stop = listen(client, { onNotice });
    const silent = await opened(sockets, 1);
    await vi.advanceTimersByTimeAsync(40_000);
    const second = await opened(sockets, 2);
    silent.push({ id: '1', type: 'errand.picked' });
    stop();
    await aMinute();

    expect(onNotice).not.toHaveBeenCalled();
    expect(second.close).toHaveBeenCalled();
    expect(sockets).toHaveLength(2);
  });
});
