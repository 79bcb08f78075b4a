// What the Set-up screens share: a button to add a record, and one to change it.
import { useSuspenseQuery } from '@tanstack/react-query';
import { ONCE, routeQuery } from '../api/queries';
import { ask, type Outcome } from '../form/ask';
import { type Fields, text } from '../form/fields';
import { onlyChanged } from '../form/values';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { joined, yesOrNo } from '../ui/format';
import type { Column } from '../ui/Table';
import { addRecord, changing, clearing, type Target } from './saving';

export interface Editor<Stored, Change, Saved = unknown> {
  /** Such as "Campus". */
  noun: string;
  idHint: string;
  target: (id: string) => Target<Stored, Change, Saved>;
  fields: (old?: Stored) => Fields<Change>;
  /** Throws a FieldFault for a record that Baton would store but that could not work. */
  check?: (record: Change, changed: string[]) => void;
  /** What follows in place of "Done". */
  added?: (saved: Saved | undefined) => void;
  changed?: (id: string, change: Partial<Change>) => Outcome;
}

export function askToAdd<Stored extends object, Change extends object, Saved>({
  noun,
  idHint,
  target,
  fields,
  check,
  added,
}: Editor<Stored, Change, Saved>) {
  ask<{ id: string }>({
    title: joined(t.setup.add, noun),
    fields: { id: text(t.setup.id, '', { hint: idHint }), ...fields() },
    async send({ id, ...typed }, attempt, changed) {
      check?.(typed as Change, changed);
      const saved = await addRecord(target(id), typed as Change, attempt);
      return { next: added && (() => added(saved)) };
    },
  });
}

async function askToEdit<Stored extends { id: string; name?: string }, Change extends object, Saved>(
  editor: Editor<Stored, Change, Saved>,
  id: string,
) {
  const target = editor.target(id);
  const opened = await target.read();
  const fields = editor.fields(opened.record);
  const save = changing(target, opened, fields);
  ask<Change>({
    title: joined(editor.noun, opened.record.name ?? id),
    fields,
    async send(values, attempt, changed) {
      const change = onlyChanged(values, changed);
      editor.check?.(values, changed);
      await save(clearing(change) as Change, attempt, changed);
      return editor.changed?.(id, change) ?? {};
    },
  });
}

export const AddButton = <Stored extends object, Change extends object, Saved>({
  editor,
}: {
  editor: Editor<Stored, Change, Saved>;
}) => (
  <Button primary onClick={() => askToAdd(editor)}>
    {t.setup.add}
  </Button>
);

export const EditButton = <Stored extends { id: string }, Change extends object, Saved>({
  editor,
  id,
}: {
  editor: Editor<Stored, Change, Saved>;
  id: string;
}) => <Button onClick={() => askToEdit(editor, id)}>{t.setup.edit}</Button>;

export const ID_COLUMN: Column<{ id: string }> = [t.setup.id, ({ id }) => id];
export const ENABLED_COLUMN: Column<{ enabled: boolean }> = [t.setup.enabled, ({ enabled }) => yesOrNo(enabled)];

export const idOf = ({ id }: { id: string }) => id;

export const useDefaults = () => useSuspenseQuery({ ...routeQuery('/defaults'), ...ONCE }).data;
