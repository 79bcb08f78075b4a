import { type FocusEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../texts';
import { rememberPlace, restorePlace } from './focus';

const AIMING_MS = 4000;
/** On a phone, a table with more columns shows each row as a block. */
const FIT_ON_A_PHONE = 3;

export type Column<Row> = [
  title: string,
  cell: (row: Row) => ReactNode,
  style?: 'number' | 'tight' | 'prose' | 'actions',
];

export interface TableProps<Row> {
  columns: Column<Row>[];
  rows: readonly Row[];
  /** Needed where rows come and go, so that the focus stays with its row. */
  keyOf?: (row: Row) => string | number;
  empty?: string;
}

/** Keeps the rows as they are while a mouse moves over their buttons, so that a click never lands on another row's. */
function useSteadyRows<Row>(rows: readonly Row[]) {
  const [held, setHeld] = useState<readonly Row[]>();
  const timer = useRef<number>();
  const release = () => setHeld(undefined);
  function onPointerMove({ target, pointerType }: PointerEvent) {
    clearTimeout(timer.current);
    if (pointerType !== 'mouse' || !(target as Element).closest('td.actions')) return release();
    setHeld(held ?? rows);
    timer.current = window.setTimeout(release, AIMING_MS);
  }
  return [held ?? rows, { onPointerMove, onPointerLeave: release, onClick: release }] as const;
}

export function Table<Row>({ columns, rows: latest, keyOf, empty = t.common.nothing }: TableProps<Row>) {
  const [rows, aiming] = useSteadyRows(latest);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(restorePlace);

  // The next row gets the focus, and not its button: a key that was meant for one order must not act on another.
  function onFocus({ target }: FocusEvent) {
    const index = target.closest('tr')?.sectionRowIndex ?? 0;
    rememberPlace(target, () => {
      const left = [...(box.current?.querySelectorAll<HTMLElement>('tbody tr') ?? [])];
      return left[index] ?? left.at(-1) ?? box.current;
    });
  }

  return (
    <div className="rows" ref={box} tabIndex={-1} onFocus={onFocus} {...aiming}>
      {rows.length === 0 ? (
        <p className="quiet">{empty}</p>
      ) : (
        <table className={columns.length > FIT_ON_A_PHONE ? 'stacking' : undefined}>
          <thead>
            <tr>
              {columns.map(([title, , style], index) => (
                <th key={index} className={style}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, position) => (
              <tr key={keyOf?.(row) ?? position} tabIndex={-1}>
                {columns.map(([title, cell, style], index) => (
                  <td key={index} className={style} data-label={title}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
