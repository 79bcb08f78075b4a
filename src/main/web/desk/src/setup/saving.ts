// Saves a record without ever overwriting a colleague's change.
import { type Conditions, Refusal, type Versioned } from '@baton/client';
import { baton } from '../api/baton';
import type { Attempt } from '../form/ask';
import { FieldFault, fieldsIn } from '../form/values';
import { t } from '../texts';
import { time, yesOrNo } from '../ui/format';

export interface Target<Stored, Change, Saved = unknown> {
  /** Under which the staff's log knows the record, such as /campuses/east. */
  path: string;
  read: () => Promise<Versioned<Stored>>;
  put: (change: Change, conditions: Conditions) => Promise<Saved>;
}

const isConflict = (error: unknown) => error instanceof Refusal && error.code === 'CHANGED_MEANWHILE';

const lastChangeOf = (path: string) => baton.get('/desk/changes', { path }).catch(() => undefined);

const firstLost = new WeakMap<Attempt, string>();

/** Notes what was sent when an answer was first lost. */
function conditionsFor(change: unknown, attempt: Attempt, version: string | null | undefined): Conditions {
  const onLostAnswer = () => {
    attempt.onLostAnswer();
    if (!firstLost.has(attempt)) firstLost.set(attempt, JSON.stringify(change));
  };
  return { version, onLostAnswer };
}

/** Baton takes a repeated PUT that changes nothing, but a password counts as a change each time it is sent. */
async function wasSavedBefore({ path, read }: Target<object, never>, change: object, attempt: Attempt) {
  if (!('password' in change) || firstLost.get(attempt) !== JSON.stringify(change)) return false;
  const [{ record }, last] = await Promise.all([read(), lastChangeOf(path)]);
  const stored = new Map(Object.entries(record));
  return (
    Boolean(last?.yours) &&
    Object.entries(change).every(
      ([name, value]) => !stored.has(name) || JSON.stringify(stored.get(name)) === JSON.stringify(value),
    )
  );
}

/** Gives nothing if the answer was lost. */
export async function addRecord<Change extends object, Saved>(
  target: Target<object, Change, Saved>,
  record: Change,
  attempt: Attempt,
) {
  try {
    return await target.put(record, conditionsFor(record, attempt, null));
  } catch (error) {
    if (!isConflict(error)) throw error;
    if (await wasSavedBefore(target, record, attempt)) return undefined;
    throw new FieldFault('id', t.setup.idIsTaken);
  }
}

/**
 * Saves on the version that was seen. If a colleague has changed other fields meanwhile, it says so once, and the next
 * try saves. A field that both have changed is never overwritten.
 */
export function changing<Stored extends object, Change extends object>(
  target: Target<Stored, Change>,
  opened: Versioned<Stored>,
  fields: object,
) {
  const { path, read, put } = target;
  let { version } = opened;
  let taken: string[] = [];
  return async (change: Change, attempt: Attempt, changed: string[]) => {
    if (taken.some((name) => changed.includes(name))) throw new Error(t.setup.changedTheSame);
    try {
      await put(change, conditionsFor(change, attempt, version));
      return;
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
    if (await wasSavedBefore(target, change, attempt)) return;
    const [now, last] = await Promise.all([read(), lastChangeOf(path)]);
    const [before, after] = [
      new Map(Object.entries(opened.record)),
      new Map<string, unknown>(Object.entries(now.record)),
    ];
    const theirs = fieldsIn(fields).filter(
      ([name]) => JSON.stringify(before.get(name)) !== JSON.stringify(after.get(name)),
    );
    const what = theirs.map(([name, { label }]) =>
      typeof after.get(name) === 'boolean' ? `${label}: ${yesOrNo(after.get(name) === true)}` : label,
    );
    const news = t.setup.changedMeanwhile(last?.by ?? t.setup.someone, time(last?.at), what.join(', '));
    // The form still holds what it opened with, so a later edit of their field would undo theirs too.
    taken = theirs.map(([name]) => name);
    if (taken.some((name) => changed.includes(name))) throw new Error(news + t.setup.changedTheSame);
    version = now.version;
    throw new Error(news + t.setup.confirmAgain);
  };
}

/** A PUT keeps what it omits, so an emptied field has to be named. */
export function clearing<Change extends object>(change: Change) {
  const clear = Object.entries(change)
    .filter(([, value]) => value === undefined)
    .map(([name]) => name);
  return { ...change, ...(clear.length > 0 && { clear }) };
}
