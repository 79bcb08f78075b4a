// Calls Cockpit's own API, with its session.
import { NoAnswer, Refusal, type Schemas } from '@baton/client';
import { language } from '../texts';

const ANSWER_WITHIN_MS = 15_000;

async function callCockpit(method: string, path: string, body?: unknown): Promise<unknown> {
  const csrf = /XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1] ?? '';
  const headers = { 'X-XSRF-TOKEN': csrf, 'Content-Type': 'application/json', 'Accept-Language': language };
  const response = await fetch(`/camunda/api${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  }).catch((cause: unknown) => Promise.reject(new NoAnswer(cause)));
  if (!response.ok) {
    const { detail, message } = (await response.json().catch(() => ({}))) as { detail?: string; message?: string };
    throw new Refusal(response.status, { detail: detail ?? message });
  }
  return response.status === 204 ? undefined : response.json();
}

const engine = (method: string, path: string, body?: unknown) =>
  callCockpit(method, `/engine/engine/default${path}`, body);

export interface Session {
  token: string;
  subject: string;
  role: Schemas['Role'];
  campusIds: string[];
}

/** Trades Cockpit's session for a token, with which the desk calls Baton's API like any app. */
export const askForSession = () => callCockpit('POST', '/desk/token') as Promise<Session>;

export const retryJob = (id: string) => engine('PUT', `/job/${encodeURIComponent(id)}/retries`, { retries: 1 });

export const readDefinition = (id: string) =>
  engine('GET', `/process-definition/${encodeURIComponent(id)}`) as Promise<{ key: string }>;

export const readNewestDefinition = (key: string) =>
  engine('GET', `/process-definition/key/${encodeURIComponent(key)}`) as Promise<{ id: string }>;

/** A refund or a ticket has a key of its own, and names its order in a variable. A withdrawal has no order. */
export async function readOrderOfInstance(id: string) {
  const [instance, variables] = await Promise.all([
    engine('GET', `/process-instance/${id}`) as Promise<{ businessKey: string; definitionKey: string }>,
    engine('GET', `/process-instance/${id}/variables`) as Promise<{ orderNo?: { value: string } }>,
  ]);
  return (
    variables.orderNo?.value ??
    (['errand', 'ride', 'grab'].includes(instance.definitionKey) ? instance.businessKey : null)
  );
}
