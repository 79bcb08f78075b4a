// A field for a list of records, such as a campus's buildings: one row of inputs for each.
import { type ClipboardEvent, type KeyboardEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../texts';
import { Button } from '../ui/Button';
import type { Field } from './fields';
import { linesOf, Mistake } from './typed';

/** A row as it is typed. A ticked box is "on". */
export type Cells = Record<string, string | undefined>;

export interface RowsOptions<Row> {
  label: string;
  hint: string;
  columns: { name: string; title: string; placeholder?: string; tick?: boolean }[];
  initial: Cells[];
  blank?: Cells;
  /** The rows that one pasted or typed line stands for. */
  split: (line: string) => Cells[];
  parse: (cells: Cells) => Row;
}

let serial = 0;
const keyed = (cells: Cells) => ({ key: ++serial, cells });

function RowsEditor<Row>({
  name,
  label,
  hint,
  columns,
  initial,
  blank = {},
  split,
}: RowsOptions<Row> & { name: string }) {
  const [rows, setRows] = useState(() => (initial.length > 0 ? initial : [blank]).map(keyed));
  const body = useRef<HTMLTableSectionElement>(null);
  const inputsOf = (index: number) => [
    ...(body.current?.rows[index]?.querySelectorAll<HTMLInputElement>('input[type=text]') ?? []),
  ];

  function splice(index: number, removed: number, added: Cells[]) {
    flushSync(() => setRows(rows.toSpliced(index, removed, ...added.map(keyed))));
    const last = Math.min(index + Math.max(added.length, 1), body.current?.rows.length ?? 0) - 1;
    (inputsOf(last)[0] ?? body.current?.closest('fieldset')?.querySelector('button'))?.focus();
    // The form hears of typing by itself, but not of rows that come and go.
    body.current?.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function onPaste(event: ClipboardEvent, index: number) {
    const pasted = event.clipboardData.getData('text');
    const added = linesOf(pasted)
      .flatMap(split)
      .map((cells) => ({ ...blank, ...cells }));
    if (added.length < 2 && !pasted.includes('\t')) return;
    event.preventDefault();
    const isEmpty = inputsOf(index).every(({ value }) => !value.trim());
    splice(isEmpty ? index : index + 1, isEmpty ? 1 : 0, added);
  }

  function onKeyDown(event: KeyboardEvent, index: number) {
    if (event.key !== 'Enter' || event.ctrlKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    splice(index + 1, 0, [blank]);
  }

  return (
    <fieldset className="editable-rows" name={name}>
      <legend>{label}</legend>
      <small>{hint}</small>
      <table>
        <thead>
          <tr>
            {columns.map(({ title, tick }) => (
              <th key={title} className={tick ? 'tight' : undefined}>
                {title}
              </th>
            ))}
            <td className="tight" />
          </tr>
        </thead>
        <tbody ref={body}>
          {rows.map(({ key, cells }, index) => (
            <tr key={key}>
              {columns.map((column) => (
                <td key={column.name}>
                  {column.tick ? (
                    <input
                      type="checkbox"
                      name={`${name}.${column.name}`}
                      value={index}
                      aria-label={column.title}
                      defaultChecked={Boolean(cells[column.name])}
                    />
                  ) : (
                    <input
                      type="text"
                      className="form-control"
                      name={`${name}.${column.name}`}
                      aria-label={column.title}
                      placeholder={column.placeholder}
                      autoComplete="off"
                      defaultValue={cells[column.name]}
                      onPaste={(event) => onPaste(event, index)}
                      onKeyDown={(event) => onKeyDown(event, index)}
                    />
                  )}
                </td>
              ))}
              <td>
                <Button onClick={() => splice(index, 1, [])}>{t.common.remove}</Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button onClick={() => splice(rows.length, 0, [blank])}>{t.common.addARow}</Button>
    </fieldset>
  );
}

export function rowsField<Row>(options: RowsOptions<Row>): Field<Row[]> {
  const { label, columns, parse } = options;
  function read(typed: FormData, name: string) {
    const entries = columns.map((column) => ({
      ...column,
      values: typed.getAll(`${name}.${column.name}`) as string[],
    }));
    const count = Math.max(...entries.map(({ values }) => values.length));
    return Array.from({ length: count }).flatMap((_, index) => {
      if (entries.every(({ tick, values }) => tick || !values[index]?.trim())) return [];
      const cells = entries.map(
        ({ name, tick, values }) =>
          [name, tick ? (values.includes(String(index)) ? 'on' : '') : values[index]?.trim()] as const,
      );
      try {
        return [parse(Object.fromEntries(cells))];
      } catch (error) {
        throw error instanceof Mistake ? new Mistake(`${t.common.row(index + 1)} ${error.message}`) : error;
      }
    });
  }
  return { label, read, control: (name) => <RowsEditor {...options} name={name} /> };
}
