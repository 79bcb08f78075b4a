// What the client needs of its platform. A mini-program has no fetch and no WebSocket, and brings its own.

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  json?: unknown;
  /** Is sent as the multipart field `file`. A text names a file that the transport can find, as in a mini-program. */
  file?: Blob | string;
  /** Whether a successful answer is a file and not JSON. */
  download?: boolean;
}

export interface HttpResponse {
  status: number;
  body: unknown;
  etag?: string;
  retryAfterSeconds?: number;
}

export interface Connection {
  send(text: string): void;
  close(): void;
}

export interface Transport {
  /** Rejects if no answer comes, or if a successful one cannot be read. */
  send(request: HttpRequest): Promise<HttpResponse>;
  connect(url: string, on: { open(): void; text(text: string): void; close(): void }): Connection;
  /** A value that nobody has used before. */
  newKey: () => string;
}

/** Keeps text across a restart, as `localStorage` does. */
export interface Store {
  getItem(name: string): string | null;
  setItem(name: string, value: string): void;
}
