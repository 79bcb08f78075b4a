import { createServer } from 'node:http';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createClient, NoAnswer } from './index.js';
import { aMinute, baton, LOST, ok, refusal } from '../test-support.js';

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
