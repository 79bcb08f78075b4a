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

/** After a lost answer, a conflict may be with this dialog's own first try. */
const isOwnChange = async (path: string, attempt: Attempt) =>
  attempt.answerWasLost && Boolean((await lastChangeOf(path))?.yours);

/** Gives nothing if the answer was lost. */
export async function addRecord<Change, Saved>(
  { path, put }: Target<unknown, Change, Saved>,
  record: Change,
  attempt: Attempt,
) {
  try {
    return await put(record, { ...attempt, version: null });
  } catch (error) {
    if (!isConflict(error)) throw error;
    if (await isOwnChange(path, attempt)) return undefined;
    throw new FieldFault('id', t.setup.idIsTaken);
  }
}

/**
 * Saves on the version that was seen. If a colleague has changed other fields meanwhile, it says so once, and the next
 * try saves. A field that both have changed is never overwritten.
 */
export function changing<Stored extends object, Change extends object>(
  { path, read, put }: Target<Stored, Change>,
  opened: Versioned<Stored>,
  fields: object,
) {
  let seen = opened;
  return async (change: Change, attempt: Attempt, changed: string[]) => {
    try {
      await put(change, { ...attempt, version: seen.version });
      return;
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
    if (await isOwnChange(path, attempt)) return;
    const [now, last] = await Promise.all([read(), lastChangeOf(path)]);
    const [before, after] = [
      new Map(Object.entries(seen.record)),
      new Map<string, unknown>(Object.entries(now.record)),
    ];
    const theirs = fieldsIn(fields).filter(
      ([name]) => JSON.stringify(before.get(name)) !== JSON.stringify(after.get(name)),
    );
    const what = theirs.map(([name, { label }]) =>
      typeof after.get(name) === 'boolean' ? `${label}: ${yesOrNo(after.get(name) === true)}` : label,
    );
    const news = t.setup.changedMeanwhile(last?.by ?? t.setup.someone, time(last?.at), what.join(', '));
    if (theirs.some(([name]) => changed.includes(name))) throw new Error(news + t.setup.changedTheSame);
    seen = now;
    throw new Error(news + t.setup.confirmAgain);
  };
}
