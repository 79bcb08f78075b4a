import type { Client } from './client.js';
import { Refusal } from './errors.js';
import type { Schemas } from './routes.js';
import type { Store } from './transport.js';

type Session = Schemas['Session'];

/** Keeps a login's answer across restarts, and renews it. `anyone` is a client without a token. */
export function createSession(anyone: Client, store: Store, name: string) {
  const entry = `baton.session.${name}`;
  let renewing: Promise<string> | undefined;

  const get = () => (JSON.parse(store.getItem(entry) ?? 'null') as Session | null) ?? undefined;
  const set = (session: Session | undefined) => store.setItem(entry, JSON.stringify(session ?? null));

  async function renew({ refreshToken }: Session) {
    // Someone may sign out, or in, while the answer is on its way.
    const isStillCurrent = () => get()?.refreshToken === refreshToken;
    try {
      const renewed = await anyone.post('/logins/refresh', { body: { refreshToken }, retries: 0 });
      if (isStillCurrent()) set(renewed);
      return renewed.token;
    } catch (error) {
      if (error instanceof Refusal && error.status === 401 && isStillCurrent()) set(undefined);
      throw error;
    } finally {
      renewing = undefined;
    }
  }

  async function token(refused: boolean): Promise<string> {
    const session = get();
    if (!session) throw new Refusal(401, { code: 'UNAUTHENTICATED' });
    return refused || Date.parse(session.expiresAt) < Date.now() ? (renewing ??= renew(session)) : session.token;
  }

  return { get, set, token };
}
