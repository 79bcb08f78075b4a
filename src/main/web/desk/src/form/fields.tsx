// The kinds of field. Each draws its control and reads its value; the browser keeps what is typed.
import type { InputHTMLAttributes, ReactNode } from 'react';
import { t, word } from '../texts';
import { offsetOf } from '../ui/format';
import { asWholeNumber, inHundredths, Mistake } from './typed';

export interface Field<Value> {
  label: string;
  control: (name: string) => ReactNode;
  /** Throws a Mistake for what cannot be meant. */
  read: (typed: FormData, name: string) => Value;
  /** Shows a limit that the server names, in the unit in which this field is typed. */
  inItsUnit?: (sent: number) => string;
  /** A heading above this field. */
  section?: string;
}

export type Fields<Values> = { [Name in keyof Values]: Field<Values[Name]> };

export const textOf = (typed: FormData, name: string) => {
  const entry = typed.get(name);
  return typeof entry === 'string' ? entry : '';
};

export function filledIn(typed: string) {
  if (typed.trim() === '') throw new Mistake(t.common.cannotBeEmpty);
  return typed.trim();
}

export const Labelled = ({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) => (
  <label>
    <span>{label}</span>
    {children}
    {hint && <small>{hint}</small>}
  </label>
);

type InputOptions = InputHTMLAttributes<HTMLInputElement> & { hint?: string };

function input<Value>(
  label: string,
  initial: string | number | null | undefined,
  parse: (typed: string) => Value,
  { hint, ...attributes }: InputOptions = {},
): Field<Value> {
  return {
    label,
    control: (name) => (
      <Labelled label={label} hint={hint}>
        <input className="form-control" name={name} defaultValue={initial ?? ''} autoComplete="off" {...attributes} />
      </Labelled>
    ),
    read: (typed, name) => parse(textOf(typed, name)),
  };
}

export const text = (label: string, initial?: string | null, options?: InputOptions) =>
  input(label, initial, filledIn, options);

export const optionalText = (label: string, initial?: string | null, options?: InputOptions) =>
  input(label, initial, (typed) => typed.trim() || undefined, options);

export const listOfWords = (label: string, initial: string[] = [], hint?: string) =>
  input(label, initial.join(', '), (typed) => typed.split(/[\s,，、;；]+/).filter(Boolean), { hint });

export const optionalDay = (label: string, initial?: string | null) => optionalText(label, initial, { type: 'date' });

export const wholeNumber = (label: string, initial?: number, hint?: string) =>
  input(label, initial, asWholeNumber, { inputMode: 'numeric', hint });

export const optionalNumber = (label: string, initial?: number, hint?: string) =>
  input(label, initial, (typed) => (typed.trim() ? asWholeNumber(typed) : undefined), { inputMode: 'numeric', hint });

/** Spaces count in a password, but spaces alone are none. */
export const password = (label: string, hint: string, needed: boolean) =>
  input(label, '', (typed) => (typed === '' && !needed ? undefined : filledIn(typed) && typed), {
    type: 'password',
    autoComplete: 'new-password',
    hint,
  });

/** Typed in a larger unit than it is sent in: `unit` of the sent ones make one. */
const scaled =
  (unit: number, shown = (value: number) => String(Number(value.toFixed(2)))) =>
  (label: string, initial?: number | null, hint?: string): Field<number> => ({
    ...input(
      label,
      initial == null ? '' : shown(initial / unit),
      (typed) => Math.round((inHundredths(filledIn(typed)) * unit) / 100),
      { inputMode: 'decimal', hint },
    ),
    inItsUnit: (sent) => shown(sent / unit),
  });

export const inYuan = scaled(100, (value) => value.toFixed(2));
export const inPercent = scaled(100);
export const inKilometres = scaled(1000);
export const inMinutes = scaled(60);
export const inHours = scaled(3600);

/** In the zone of `like`, a time that Baton has written. */
export const dayAndTime = (label: string, like: string) =>
  input(label, '', (typed) => `${filledIn(typed)}:00${offsetOf(like)}`, { type: 'datetime-local' });

export const reasonField = (label = t.common.reason): Field<string> => ({
  label,
  control: (name) => (
    <Labelled label={label}>
      <textarea className="form-control" name={name} rows={2} maxLength={500} />
    </Labelled>
  ),
  read: (typed, name) => filledIn(textOf(typed, name)),
});

export const longText = (label: string, initial?: string | null): Field<string | undefined> => ({
  label,
  control: (name) => (
    <Labelled label={label}>
      <textarea className="form-control" name={name} rows={6} defaultValue={initial ?? ''} />
    </Labelled>
  ),
  read: (typed, name) => textOf(typed, name).trim() || undefined,
});

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

export const coded = <Code extends string>(...codes: Code[]): Choices<Code> => codes.map((code) => [code, word(code)]);

export function choice<const Value extends string | undefined>(
  label: string,
  options: Choices<Value>,
  initial?: string | null,
): Field<Value> {
  return {
    label,
    control: (name) => (
      <Labelled label={label}>
        <select className="form-control" name={name} defaultValue={initial ?? undefined}>
          {options.map(([value = '', shown]) => (
            <option key={value} value={value}>
              {shown}
            </option>
          ))}
        </select>
      </Labelled>
    ),
    read(typed, name) {
      const chosen = options.find(([value = '']) => value === textOf(typed, name));
      if (!chosen) throw new Mistake(t.common.chooseOne);
      return chosen[0];
    },
  };
}

/** A choice that may be left at its first line, such as "All". */
export const optionalChoice = <Value extends string>(
  label: string,
  blank: string,
  options: Iterable<readonly [Value, string]>,
  initial?: string | null,
) => choice<Value | undefined>(label, [[undefined, blank], ...options], initial);

export const tick = (label: string, initial = false, hint?: string): Field<boolean> => ({
  label,
  control: (name) => (
    <label className="tick">
      <input type="checkbox" name={name} defaultChecked={initial} /> {label}
      {hint && <small>{hint}</small>}
    </label>
  ),
  read: (typed, name) => typed.has(name),
});

export const ticks = (
  label: string,
  options: Choices<string>,
  initial: string[] = [],
  hint?: string,
): Field<string[]> => ({
  label,
  control: (name) => (
    <fieldset className="ticks">
      <legend>{label}</legend>
      {hint && <small>{hint}</small>}
      {options.map(([value, shown]) => (
        <label key={value} className="tick">
          <input type="checkbox" name={name} value={value} defaultChecked={initial.includes(value)} /> {shown}
        </label>
      ))}
    </fieldset>
  ),
  read: (typed, name) => typed.getAll(name) as string[],
});

export const fileField = (label: string, accept: string): Field<File> => ({
  label,
  control: (name) => (
    <Labelled label={label}>
      {/* Emptied first, so that choosing the same file again counts as a change. */}
      <input type="file" name={name} accept={accept} onClick={({ currentTarget }) => (currentTarget.value = '')} />
    </Labelled>
  ),
  read(typed, name) {
    const file = typed.get(name);
    if (!(file instanceof File) || !file.name) throw new Mistake(t.common.chooseAFile);
    return file;
  },
});

export function optionalFile(label: string, accept: string): Field<File | undefined> {
  const { control, read } = fileField(label, accept);
  return { label, control, read: (typed, name) => ((typed.get(name) as File).name ? read(typed, name) : undefined) };
}

export const charsetField = () =>
  choice(t.common.encoding, [
    ['UTF-8', 'UTF-8'],
    ['GBK', 'GBK'],
    ['UTF-16', 'UTF-16'],
  ]);

export const inSection = <Value,>(section: string, field: Field<Value>): Field<Value> => ({ ...field, section });
