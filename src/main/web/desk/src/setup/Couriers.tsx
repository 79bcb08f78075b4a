import type { Schemas } from '@baton/client';
import { useState } from 'react';
import { baton } from '../api/baton';
import { useCampuses } from '../api/queries';
import { Filters } from '../form/Controls';
import {
  choice,
  coded,
  type Fields,
  inSection,
  optionalChoice,
  optionalNumber,
  optionalText,
  text,
  tick,
  wholeNumber,
} from '../form/fields';
import { FieldFault } from '../form/values';
import { StatementButton } from '../money/wallets';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { yesOrNo } from '../ui/format';
import { PagedTable } from '../ui/PagedTable';
import type { Column } from '../ui/Table';
import { AddButton, EditButton, type Editor, ID_COLUMN, idOf } from './records';
import { showSignIn } from './signIn';

type Courier = Schemas['Courier'];
type Change = Schemas['CourierChange'];

export const COURIER_FLAGS = [
  ['approved', t.setup.approved],
  ['enabled', t.setup.enabled],
  ['takesOnlineOrders', t.setup.onlineOrders],
  ['accountBlocked', t.setup.blocked],
] as const;

const courierEditor = (campuses: Map<string, string>): Editor<Courier, Change> => ({
  noun: word('COURIER'),
  idHint: t.setup.courierIdHint,
  target: (id) => ({
    path: `/couriers/${id}`,
    read: () => baton.read('/couriers/{id}', { id }),
    put: (body, how) => baton.put('/couriers/{id}', { params: { id }, body, ...how }),
  }),
  fields: (old): Fields<Change> => ({
    name: text(t.common.personName, old?.name),
    phone: text(t.common.phone, old?.phone, { type: 'tel' }),
    kind: choice(t.common.kind, coded('RIDER', 'DRIVER'), old?.kind),
    campusId: optionalChoice(t.setup.ridersCampus, '—', campuses, old?.campusId),
    capacity: old
      ? wholeNumber(t.setup.capacity, old.capacity)
      : optionalNumber(t.setup.capacity, undefined, t.setup.usualCapacity),
    approved: inSection(t.setup.permissions, tick(t.setup.approved, old?.approved)),
    enabled: tick(t.setup.enabled, old?.enabled ?? true),
    takesOnlineOrders: tick(t.setup.onlineOrders, old?.takesOnlineOrders ?? true),
    accountBlocked: tick(t.setup.blocked, old?.accountBlocked),
  }),
  check({ kind, campusId }) {
    if (kind === 'RIDER' && !campusId) throw new FieldFault('campusId', t.setup.riderNeedsACampus);
  },
});

export function Couriers() {
  const campuses = useCampuses();
  const editor = courierEditor(campuses);
  const [search, setSearch] = useState({});
  const q = optionalText(t.setup.findByIdNameOrPhone, '', { type: 'search' });
  return (
    <Card
      title={t.setup.couriers}
      tools={
        <>
          <Filters fields={{ q }} onChange={setSearch} />
          <AddButton editor={editor} />
        </>
      }
    >
      <PagedTable
        route="/desk/couriers"
        params={search}
        keyOf={idOf}
        columns={[
          [t.common.personName, ({ name }) => name],
          ID_COLUMN,
          [t.common.phone, ({ phone }) => phone],
          [t.common.kind, ({ kind }) => word(kind)],
          [t.common.campus, ({ campusId }) => campuses.get(campusId ?? '')],
          [t.setup.online, ({ available }) => yesOrNo(available)],
          ...COURIER_FLAGS.map(([flag, label]): Column<Courier> => [label, (courier) => yesOrNo(courier[flag])]),
          [
            '',
            (courier) => (
              <>
                <StatementButton owner={{ role: 'COURIER', ...courier }} />
                <Button onClick={() => showSignIn({ role: 'COURIER', ...courier })}>{t.setup.signIn}</Button>
                <EditButton editor={editor} id={courier.id} />
              </>
            ),
            'actions',
          ],
        ]}
      />
    </Card>
  );
}
