// Goes between a form's fields and the values that are sent.
import { Refusal } from '@baton/client';
import { inWords, t } from '../texts';
import type { Field, Fields } from './fields';
import { Mistake } from './typed';

/** A mistake or a refusal that belongs to one field, which gets the focus. */
export class FieldFault extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** A field that does not apply is left undefined. */
export const fieldsIn = (fields: object) =>
  Object.entries(fields).filter((entry): entry is [string, Field<unknown>] => entry[1] !== undefined);

export function valuesOf<Values>(fields: Fields<Values>, typed: FormData): Values {
  const entries = fieldsIn(fields).map(([name, field]) => {
    try {
      return [name, field.read(typed, name)];
    } catch (error) {
      throw error instanceof Mistake ? new FieldFault(name, `${field.label}: ${error.message}`) : error;
    }
  });
  return Object.fromEntries(entries) as Values;
}

/** By what is typed and not by its value, so that rounding changes nothing that nobody has touched. */
export function changedFields(fields: object, before: FormData, now: FormData): string[] {
  const typedIn = (typed: FormData, name: string) =>
    JSON.stringify(
      [...typed]
        .filter(([each]) => each.split('.')[0] === name)
        .map(([, entry]) => (typeof entry === 'string' ? entry : entry.name)),
    );
  return fieldsIn(fields)
    .map(([name]) => name)
    .filter((name) => typedIn(before, name) !== typedIn(now, name));
}

/** Says a refusal with the form's labels and units, in place of the API's. */
export function inFormsWords(error: unknown, fields: object): unknown {
  if (!(error instanceof Refusal) || !error.errors[0]) return error;
  const byName = new Map(fieldsIn(fields));
  const labelled = (sentence: string) =>
    sentence.replace(/\b[a-z]+[A-Z]\w*/g, (name) => byName.get(name)?.label ?? name);
  const faults = error.errors.map(({ field: path, message, limit }) => {
    const name = path.split(/[.[]/).find((part) => byName.has(part)) ?? '';
    const field = byName.get(name);
    const row = /\[(\d+)\]/.exec(path)?.[1];
    const inUnit =
      field?.inItsUnit && limit !== undefined ? message.replace(String(limit), field.inItsUnit(limit)) : message;
    const sentence = [field && `${field.label}:`, row && t.common.row(Number(row) + 1), inWords(labelled(inUnit))];
    return { name, sentence: sentence.filter(Boolean).join(' ') };
  });
  const [first] = faults;
  return first?.name ? new FieldFault(first.name, faults.map(({ sentence }) => sentence).join('; ')) : error;
}

/** What is to be sent of a form that edits something. Sending the rest could undo a colleague's change. */
export function onlyChanged<Values extends object>(values: Values, changed: string[]): Partial<Values> {
  const entries = Object.entries(values).filter(([name]) => changed.includes(name));
  if (entries.length === 0) throw new Error(t.common.nothingChanged);
  return Object.fromEntries(entries) as Partial<Values>;
}
