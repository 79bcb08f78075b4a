import { vi } from 'vitest';
import { createClient } from './src/index.js';

export const LOST = () => Promise.reject(new TypeError('lost'));
export const ok = (body = {}) => ({ status: 200, body });
export const refusal = (status, code) => ({ status, body: { code, detail: `Because of ${code}` } });

/** Answers in turn, and repeats its last answer. */
export function baton(...answers) {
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

export function phoneStorage() {
  const entries = new Map();
  return { getItem: (name) => entries.get(name) ?? null, setItem: (name, value) => entries.set(name, value) };
}

export const aMinute = () => vi.advanceTimersByTimeAsync(60_000);
