// The two services that an operator supplies, which the sample stands in for: sign-in and the cashier.
// They are the only calls of this page that are not Baton's public API.
import { Refusal } from './client.js';

const post = (path) => fetch(`/sample/${path}`, { method: 'POST', headers: { 'Content-Type': 'application/json' } });
let tokens;

export async function tokenOf(person, renew) {
  if (renew || !tokens) {
    tokens = post('sign-in').then((response) => (response.ok ? response.json() : Promise.reject(new Error('not signed in'))));
    tokens.catch(() => (tokens = undefined));
  }
  return (await tokens)[person];
}

/** The cashier then sends Baton a signed callback. Its transaction id makes a second payment a duplicate. */
export async function pay(orderNo, onExchange) {
  const response = await post(`cashier/${orderNo}`);
  const body = await response.json();
  const { callback, answer = body } = body;
  if (callback) onExchange({ method: 'POST', path: '/callbacks/payments', body: callback, status: response.status, answer });
  if (!response.ok) throw new Refusal(response.status, answer);
  return { ...answer, orderNo };
}
