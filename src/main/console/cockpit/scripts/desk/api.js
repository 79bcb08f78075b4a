// Calls Baton's API like any app, with a token that Cockpit's session is traded for.
import { language, t } from './words.js';

/** Short, so that signing out in one tab soon ends the others. */
const RENEW_AFTER_MS = 10_000;
const PAUSES_MS = [1000, 2000, 4000];
const NO_ANSWER = [0, 502, 504];
const RELOADED = 'baton.reloaded';
let session;

/** Who is signed in. It is known once any request has been answered. */
export const signedIn = { role: undefined, campusIds: [] };
export const isAdmin = () => signedIn.role === 'ADMIN';

/** A refusal, with the sentence that Baton gave for it. */
export class Refused extends Error {
  constructor(problem, status) {
    super(problem.detail ?? problem.message ?? `HTTP ${status}`);
    this.status = status;
    this.code = problem.code;
    this.errors = problem.errors ?? [];
  }
}

async function send(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Refused({ detail: t('已离线：连不上服务器。恢复后会自动更新。', 'Offline: the server cannot be reached. The page catches up by itself.') }, 0);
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

/** Loading the page anew leads to Cockpit's sign-in, and from there back here. */
function signInAgain(error) {
  if (![401, 403].includes(error.status)) throw error;
  if (Date.now() - sessionStorage.getItem(RELOADED) > RENEW_AFTER_MS) {
    sessionStorage.setItem(RELOADED, Date.now());
    location.reload();
  }
  throw new Refused({ detail: t('登录已过期，请重新登录', 'Your session has ended; sign in again') }, error.status);
}

function remember({ token: granted, role, campusIds }) {
  Object.assign(signedIn, { role, campusIds });
  // The styles hide those of Camunda's controls that only an admin may use.
  document.body.classList.toggle('baton-dispatcher', !isAdmin());
  return granted;
}

function token() {
  if (!session || Date.now() > session.renewAt) {
    const asked = withSession('POST', '/desk/token').then((response) => response.json(), signInAgain);
    session = { token: asked.then(remember), renewAt: Date.now() + RENEW_AFTER_MS };
    session.token.catch(forgetSession);
  }
  return session.token;
}

async function request(method, path, body, conditions) {
  const headers = { Authorization: `Bearer ${await token()}`, 'Accept-Language': language, ...conditions };
  const json = body && !(body instanceof FormData);
  if (json) headers['Content-Type'] = 'application/json';
  return send(`/api/v1${path}`, { method, headers, body: json ? JSON.stringify(body) : body, credentials: 'omit' });
}

/** Sending it again under the same key either does it, or tells that it was done. */
async function change(method, path, body, conditions, pauses = PAUSES_MS) {
  try {
    return await (await request(method, path, body, conditions)).json();
  } catch (error) {
    if (!NO_ANSWER.includes(error.status ?? 0)) throw error;
    if (pauses.length === 0) {
      throw new Refused({ detail: t('已离线，不知道是否已生效。恢复后再按一次即可，不会重复执行。', 'Offline, so it is not known whether this happened. Press again later: it cannot happen twice.') }, 0);
    }
    await new Promise((resolve) => setTimeout(resolve, pauses[0]));
    return change(method, path, body, conditions, pauses.slice(1));
  }
}

export const get = async (path) => (await request('GET', path)).json();

/** A record with its version, which `put` sends back. Without a version, `put` only adds. */
export async function getRecord(path) {
  const response = await request('GET', path);
  return { record: await response.json(), version: response.headers.get('ETag') };
}

export const put = (path, body, version) => change('PUT', path, body, version ? { 'If-Match': version } : { 'If-None-Match': '*' });
export const post = (path, body, key) => change('POST', path, body, key && { 'Idempotency-Key': key });

/** The campuses that this person works on, as [id, name]. */
export async function campusChoices() {
  const { items } = await get('/campuses?limit=200');
  return items.filter(({ id }) => signedIn.campusIds.length === 0 || signedIn.campusIds.includes(id)).map(({ id, name }) => [id, name]);
}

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
