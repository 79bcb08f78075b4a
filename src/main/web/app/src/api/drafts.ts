import { NoAnswer, Refusal } from '@baton/client';
import { useRef } from 'react';
import { transport } from '../platform/network';
import { t } from '../texts';
import { type Person, readEverythingAgain } from './people';
import { useStore } from './store';

interface Saved<Values> {
  values: Values;
  key: string;
}

/** For an input that edits one text of a form. */
const binding =
  <Values>(values: Values, change: (changes: Partial<Values>) => void) =>
  (field: { [Name in keyof Values]: Values[Name] extends string ? Name : never }[keyof Values]) => ({
    value: values[field] as string,
    onChange: (value: string) => change({ [field]: value } as Partial<Values>),
  });

export const startDraft = <Values>(person: Person, name: string, values: Values) =>
  person.kept<Saved<Values>>(`draft.${name}`).set({ values, key: transport.newKey() });

/** What a form holds, with the key under which it is sent. Both survive Back and a reload, so nothing is lost or done twice. */
export function useDraft<Values extends object>(person: Person, name: string, initial: () => Values) {
  useStore();
  const place = person.kept<Saved<Values>>(`draft.${name}`);
  const fresh = useRef<Saved<Values>>();
  const read = () => place.get() ?? (fresh.current ??= { values: initial(), key: transport.newKey() });
  const { values } = read();
  const change = (changes: Partial<Values>) => place.set({ ...read(), values: { ...read().values, ...changes } });

  async function send<Answer>(call: (key: string) => Promise<Answer>) {
    const sent = read();
    place.set(sent);
    try {
      const answer = await call(sent.key);
      // A late second tap on this same form repeats this request.
      fresh.current = sent;
      place.set(undefined);
      return answer;
    } catch (error) {
      if (error instanceof NoAnswer) throw new Error(t.common.notKnown);
      if (!(error instanceof Refusal && error.code === 'REQUEST_CONFLICT')) throw error;
      place.set({ ...sent, key: transport.newKey() });
      throw new Error(t.common.firstTryStands);
    } finally {
      void readEverythingAgain();
    }
  }

  return { values, change, bind: binding(values, change), send };
}

/** For a form that changes something stored. Only its `edits` are kept and sent, so they cannot undo someone else's. */
export function useEdits<Values extends object>(person: Person, name: string, stored: Values) {
  const { values: edits, change, send } = useDraft<Partial<Values>>(person, name, () => ({}));
  const values: Values = { ...stored, ...edits };
  return { values, edits, change, bind: binding(values, change), send };
}
