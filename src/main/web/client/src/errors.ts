import type { Schemas } from './routes.js';

/** Baton has answered, and the answer is no. The message is a sentence for the user. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: Schemas['Code'] | undefined;
  readonly errors: Schemas['FieldError'][];

  /** A proxy in front of Baton refuses without a problem. */
  constructor(
    readonly status: number,
    readonly problem: Partial<Schemas['Problem']> = {},
    readonly retryAfterSeconds?: number,
  ) {
    super(problem.detail ?? `HTTP ${status}`);
    this.code = problem.code;
    this.errors = problem.errors ?? [];
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status === 401 || this.status === 429 || this.status >= 500;
  }
}

/** No answer came, so nobody knows whether it happened. Sending it again under the same key is safe. */
export class NoAnswer extends Error {
  override readonly name = 'NoAnswer';

  constructor(cause: unknown) {
    super('Baton did not answer', { cause });
  }
}
