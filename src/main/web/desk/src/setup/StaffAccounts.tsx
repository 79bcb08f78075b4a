import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import { useCampuses, useSession } from '../api/queries';
import { endSession } from '../api/session';
import type { Outcome } from '../form/ask';
import { choice, coded, type Fields, password, text, tick, ticks } from '../form/fields';
import { t, word } from '../texts';
import { Card } from '../ui/Card';
import { showDialog } from '../ui/Dialog';
import { PagedTable } from '../ui/PagedTable';
import { AddButton, EditButton, type Editor, ENABLED_COLUMN, ID_COLUMN, idOf } from './records';

type Change = Schemas['StaffChange'];

/** A new password signs its owner out everywhere, this page included. */
function signOutAfterwards(): Outcome {
  endSession();
  const news = <p>{t.setup.passwordChanged}</p>;
  return {
    next: () => showDialog(t.setup.staff, news, { leave: t.setup.signInAgain, afterwards: () => location.reload() }),
  };
}

const staffEditor = (campuses: Map<string, string>, self: string): Editor<Schemas['Account'], Change> => ({
  noun: t.setup.staff,
  idHint: t.setup.staffIdHint,
  target: (id) => ({
    path: `/staff/${id}`,
    read: () => baton.read('/staff/{id}', { id }),
    put: (body, how) => baton.put('/staff/{id}', { params: { id }, body, ...how }),
  }),
  fields: (old): Fields<Change> => ({
    name: text(t.common.personName, old?.name),
    role: choice(t.setup.role, coded('DISPATCHER', 'ADMIN'), old?.role),
    password: old
      ? password(t.setup.newPassword, t.setup.newPasswordHint, false)
      : password(t.setup.password, t.setup.passwordHint, true),
    campusIds: ticks(t.setup.staffCampuses, [...campuses], old?.campusIds, t.setup.staffCampusesHint),
    enabled: tick(t.setup.enabled, old?.enabled ?? true, t.setup.staffOff),
  }),
  changed: (id, change) => (id === self && change.password ? signOutAfterwards() : {}),
});

export function StaffAccounts() {
  const campuses = useCampuses();
  const editor = staffEditor(campuses, useSession().subject);
  return (
    <Card title={t.setup.staff} tools={<AddButton editor={editor} />}>
      <PagedTable
        route="/staff"
        params={{}}
        keyOf={idOf}
        columns={[
          [t.common.personName, ({ name }) => name],
          ID_COLUMN,
          [t.setup.role, ({ role }) => word(role)],
          [
            t.setup.staffCampuses,
            ({ campusIds }) => campusIds.map((id) => campuses.get(id)).join(', ') || t.common.all,
          ],
          ENABLED_COLUMN,
          ['', ({ id }) => <EditButton editor={editor} id={id} />, 'actions'],
        ]}
      />
    </Card>
  );
}
