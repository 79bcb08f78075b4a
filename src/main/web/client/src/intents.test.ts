import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createIntents, NoAnswer, Refusal } from './index.js';
import { aMinute, baton, LOST, ok, phoneStorage, refusal } from '../test-support.js';

const MESSAGES = '/errands/{orderNo}/messages';
const step = (intents, orderNo, name, more = {}) =>
  intents.send(`${name} ${orderNo}`, MESSAGES, { params: { orderNo }, body: { name, ...more } });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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
