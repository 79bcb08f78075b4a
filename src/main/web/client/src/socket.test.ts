import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { listen } from './index.js';
import { aMinute, baton } from '../test-support.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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
