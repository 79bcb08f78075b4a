import { createClient, NoAnswer, Refusal } from '@baton/client';
import { inWords, language, t } from '../texts';
import { currentSession } from './session';

export const baton = createClient({ language, token: async (renew) => (await currentSession(renew)).token });

/** What to tell the user about a call that failed. */
export function sentenceOf(error: unknown): string {
  if (error instanceof NoAnswer) return t.common.offline;
  if (error instanceof Refusal) return inWords(error.message);
  return error instanceof Error ? error.message : String(error);
}

/** For a record that may not exist yet. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof Refusal && error.code === 'NOT_FOUND') return null;
  throw error;
}

export function saveFile(file: Blob, name: string) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
