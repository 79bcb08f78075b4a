import { NoAnswer, Refusal } from './errors.js';
import { backOff, pause } from './pauses.js';
import { pathOf } from './routes.js';
import type {
  Answer,
  Item,
  ListRoute,
  ParamsArgument,
  Route,
  Schemas,
  UploadRoute,
  WithBody,
  WithParams,
} from './routes.js';
import type { HttpRequest, HttpResponse, Transport } from './transport.js';
import { webTransport } from './web.js';

const RETRIES = 3;
const LONGEST_PAGE = 200;

export interface ClientOptions {
  /** Such as `https://baton.example`. A page that Baton serves needs none. */
  baseUrl?: string;
  /** Gives the user's token. `renew` says that Baton has refused the last one. Logins need none. */
  token?: (renew: boolean) => string | Promise<string>;
  /** Of refusals and notices. Chinese by default. */
  language?: 'zh' | 'en';
  transport?: Transport;
}

export interface Conditions {
  /** The same for each try of one intent. Without it, each call is a new intent. */
  key?: string;
  /** For a PUT: the version that was read, or null to add only. */
  version?: string | null;
  /** Called when an answer is lost. After that, a duplicate may be the caller's own first try. */
  onLostAnswer?: () => void;
  /** How often to send it again if no answer comes. Three by default. */
  retries?: number;
}

export interface Versioned<Stored> {
  record: Stored;
  version: string | undefined;
}

export type PostRequest<R> = WithParams<'post', R> & WithBody<'post', R>;

interface Call extends Conditions, Pick<HttpRequest, 'file' | 'download'> {
  params?: object;
  body?: unknown;
}

function headersOf({ key, version }: Conditions): Record<string, string> {
  return {
    ...(key && { 'Idempotency-Key': key }),
    ...(version === null ? { 'If-None-Match': '*' } : version && { 'If-Match': version }),
  };
}

export function createClient({ baseUrl = '', token, language = 'zh', transport = webTransport }: ClientOptions) {
  async function send(method: string, route: string, call: Call, renew = false): Promise<HttpResponse> {
    const headers = {
      ...(token && { Authorization: `Bearer ${await token(renew)}` }),
      'Accept-Language': language,
      ...headersOf(call),
    };
    const url = baseUrl + pathOf(route, call.params);
    const response = await transport
      .send({ method, url, headers, json: call.body, file: call.file, download: call.download })
      .catch((cause: unknown) => Promise.reject(new NoAnswer(cause)));
    if (response.status < 400) return response;
    if (response.status === 401 && token && !renew) return send(method, route, call, true);
    const refusal = new Refusal(
      response.status,
      response.body as Schemas['Problem'] | undefined,
      response.retryAfterSeconds,
    );
    // A proxy that gave up waiting does not know what Baton did.
    throw response.status >= 500 && !refusal.code ? new NoAnswer(refusal) : refusal;
  }

  async function write<Result>(method: string, route: string, call: Call): Promise<Result> {
    const keyed = method === 'POST' ? { ...call, key: call.key ?? transport.newKey() } : call;
    for (let failures = 0; ; failures++) {
      try {
        return (await send(method, route, keyed)).body as Result;
      } catch (error) {
        if (!(error instanceof NoAnswer)) throw error;
        call.onLostAnswer?.();
        if (failures >= (call.retries ?? RETRIES)) throw error;
        await pause(backOff(failures));
      }
    }
  }

  /** A record with its version, which a PUT sends back so as not to overwrite a colleague's change. */
  async function read<R extends Route<'get'>>(
    route: R,
    ...[params]: ParamsArgument<R>
  ): Promise<Versioned<Answer<'get', R>>> {
    const { body, etag } = await send('GET', route, { params });
    return { record: body as Answer<'get', R>, version: etag };
  }

  /** Every page of a list. */
  async function all<R extends ListRoute>(route: R, ...[params]: ParamsArgument<R>): Promise<Item<R>[]> {
    const items: Item<R>[] = [];
    for (let after = ''; ;) {
      const { body } = await send('GET', route, {
        params: { limit: LONGEST_PAGE, ...params, ...(after && { after }) },
      });
      const page = body as { items: Item<R>[]; next: string | null };
      items.push(...page.items);
      // The feed has no last page: it repeats its cursor.
      if (page.next === null || page.next === after) return items;
      after = page.next;
    }
  }

  return {
    read,
    all,
    get: async <R extends Route<'get'>>(route: R, ...[params]: ParamsArgument<R>) =>
      (await send('GET', route, { params })).body as Answer<'get', R>,
    download: async <R extends Route<'get'>>(route: R, ...[params]: ParamsArgument<R>) =>
      (await send('GET', route, { params, download: true })).body as Blob,
    post: <R extends Route<'post'>>(route: R, call: PostRequest<R> & Conditions) =>
      write<Answer<'post', R>>('POST', route, call),
    upload: <R extends UploadRoute>(route: R, call: WithParams<'post', R> & Conditions & { file: Blob | string }) =>
      write<Answer<'post', R>>('POST', route, call),
    put: <R extends Route<'put'>>(route: R, call: WithParams<'put', R> & WithBody<'put', R> & Conditions) =>
      write<Answer<'put', R>>('PUT', route, call),
    delete: <R extends Route<'delete'>>(route: R, call: WithParams<'delete', R>) =>
      write<undefined>('DELETE', route, call),
    options: { baseUrl, token, transport },
  };
}

export type Client = ReturnType<typeof createClient>;
