import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createSession, NoAnswer, Refusal } from './index.js';
import { baton, LOST, ok, phoneStorage, refusal } from '../test-support.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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
