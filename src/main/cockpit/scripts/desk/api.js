// Calls Baton's API like any app, with a token that Cockpit's session is traded for.
import { language, t } from './words.js';

const RENEW_AFTER_MS = 60_000;
let session;

/** A refusal, with the sentence that Baton gave for it. */
export class Refused extends Error {
  constructor(problem, status) {
    super(problem.detail ?? problem.message ?? `HTTP ${status}`);
    this.status = status;
  }
}

async function send(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Refused({ detail: t('连不上服务器，请稍后重试', 'The server cannot be reached; try again') }, 0);
  });
  if (!response.ok) {
    throw new Refused(await response.json().catch(() => ({})), response.status);
  }
  return response;
}

function withSession(method, path, body) {
  const csrf = document.cookie.match(/XSRF-TOKEN=([^;]+)/)?.[1] ?? '';
  const headers = { 'X-XSRF-TOKEN': csrf, 'Content-Type': 'application/json', 'Accept-Language': language };
  return send(`/camunda/api${path}`, { method, headers, body: body && JSON.stringify(body) });
}

/** Each page asks anew, since someone else may have signed in meanwhile. */
export function forgetSession() {
  session = undefined;
}

function token() {
  if (!session || Date.now() > session.renewAt) {
    const asked = withSession('POST', '/desk/token').then((response) => response.json());
    session = { token: asked.then((answer) => answer.token), renewAt: Date.now() + RENEW_AFTER_MS };
    session.token.catch(forgetSession);
  }
  return session.token;
}

async function request(method, path, body, key) {
  const headers = { Authorization: `Bearer ${await token()}`, 'Accept-Language': language };
  if (key) headers['Idempotency-Key'] = key;
  const json = body && !(body instanceof FormData);
  if (json) headers['Content-Type'] = 'application/json';
  return send(`/api/v1${path}`, { method, headers, body: json ? JSON.stringify(body) : body, credentials: 'omit' });
}

export const get = async (path) => (await request('GET', path)).json();
export const put = async (path, body) => (await request('PUT', path, body)).json();
export const post = async (path, body, key) => (await request('POST', path, body, key)).json();

export async function engine(method, path, body) {
  const response = await withSession(method, `/engine/engine/default${path}`, body);
  return response.status === 204 ? undefined : response.json();
}

/** Not crypto.randomUUID, which a page on plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** A template tag that keeps each value inside its path segment or parameter. */
export const url = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

const blobOf = async (path) => (await request('GET', path)).blob();

/** As a data address, since Cockpit's content security policy refuses an image from a blob address. */
export async function picture(path) {
  const reader = new FileReader();
  reader.readAsDataURL(await blobOf(path));
  return new Promise((resolve) => reader.addEventListener('load', () => resolve(reader.result)));
}

export async function download(path, name) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await blobOf(path));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
