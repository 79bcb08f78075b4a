import { Refusal } from '@baton/client';
import { t } from '../texts';
import { askForSession, type Session } from './cockpit';

/** Short, so that signing out in one tab soon ends the others. */
const RENEW_AFTER_MS = 10_000;
const RELOADED = 'baton.reloaded';

let current: { session: Promise<Session>; renewAt: number } | undefined;

/** Loading the page anew leads to Cockpit's sign-in, and from there back here. */
function signInAgain(error: unknown): never {
  if (!(error instanceof Refusal) || ![401, 403].includes(error.status)) throw error;
  if (Date.now() - Number(sessionStorage.getItem(RELOADED)) > RENEW_AFTER_MS) {
    sessionStorage.setItem(RELOADED, String(Date.now()));
    location.reload();
  }
  throw new Refusal(error.status, { detail: t.common.sessionEnded });
}

/** The styles hide those of Camunda's controls that this person may not use. */
function markPage(session: Session) {
  document.body.classList.toggle('baton-dispatcher', session.role !== 'ADMIN');
  document.body.classList.toggle('baton-campus', session.campusIds.length > 0);
  return session;
}

export function forgetSession() {
  current = undefined;
}

/** Holds back all further requests, which would only be refused, until the page is loaded anew. */
export function endSession() {
  current = { session: new Promise(() => {}), renewAt: Infinity };
}

export function currentSession(renew = false): Promise<Session> {
  if (!current || Date.now() > current.renewAt || (renew && current.renewAt < Infinity)) {
    current = { session: askForSession().then(markPage, signInAgain), renewAt: Date.now() + RENEW_AFTER_MS };
    current.session.catch(forgetSession);
  }
  return current.session;
}
