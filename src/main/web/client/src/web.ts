import type { HttpRequest, Transport } from './transport.js';

// A weak signal often leaves a request hanging instead of failing it.
const ANSWER_WITHIN_MS = 30_000;
const FILE_WITHIN_MS = 180_000;

function contentOf({ json, file, headers }: HttpRequest): RequestInit {
  if (file) {
    const body = new FormData();
    body.append('file', file);
    return { headers, body };
  }
  return json === undefined
    ? { headers }
    : { headers: { ...headers, 'Content-Type': 'application/json' }, body: JSON.stringify(json) };
}

async function bodyOf(response: Response, download?: boolean): Promise<unknown> {
  if (!response.ok) return response.json().catch(() => undefined);
  if (response.status === 204) return undefined;
  return download ? response.blob() : response.json();
}

/** For browsers and Node.js. Node.js has the socket from version 22. */
export const webTransport: Transport = {
  async send(request) {
    const response = await fetch(request.url, {
      method: request.method,
      credentials: 'omit',
      signal: AbortSignal.timeout(request.file || request.download ? FILE_WITHIN_MS : ANSWER_WITHIN_MS),
      ...contentOf(request),
    });
    return {
      status: response.status,
      body: await bodyOf(response, request.download),
      etag: response.headers.get('ETag') ?? undefined,
      retryAfterSeconds: Number(response.headers.get('Retry-After')) || undefined,
    };
  },

  connect(url, on) {
    const socket = new WebSocket(new URL(url, globalThis.location?.href).href.replace(/^http/, 'ws'));
    socket.onopen = () => on.open();
    socket.onmessage = ({ data }: MessageEvent<string>) => on.text(data);
    socket.onclose = () => on.close();
    return socket;
  },

  // Not crypto.randomUUID, which a page on plain HTTP lacks.
  newKey: () => crypto.getRandomValues(new Uint32Array(4)).join('-'),
};
