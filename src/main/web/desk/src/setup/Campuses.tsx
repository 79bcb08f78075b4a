import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import {
  choice,
  coded,
  type Fields,
  inHours,
  inMinutes,
  inPercent,
  inSection,
  inYuan,
  text,
  tick,
} from '../form/fields';
import { rowsField } from '../form/rows';
import { t, word } from '../texts';
import { Card } from '../ui/Card';
import { percentage, yuan } from '../ui/format';
import { PagedTable } from '../ui/PagedTable';
import { parseBuilding, splitBuildings } from './lists';
import { AddButton, EditButton, type Editor, ENABLED_COLUMN, ID_COLUMN, idOf, useDefaults } from './records';

type Campus = Schemas['Campus'];
type Change = Schemas['CampusChange'];

const buildingsField = (buildings: Campus['buildings'] = []) =>
  rowsField({
    label: t.setup.buildings,
    hint: t.setup.buildingsHint,
    columns: [
      { name: 'name', title: t.setup.name },
      { name: 'id', title: t.setup.id },
      { name: 'enabled', title: t.setup.takesOrders, tick: true },
    ],
    initial: buildings.map(({ id, name, enabled }) => ({ id, name, enabled: enabled === false ? '' : 'on' })),
    blank: { enabled: 'on' },
    split: splitBuildings,
    parse: parseBuilding,
  });

const campusEditor = (usual: Schemas['ErrandTerms']): Editor<Campus, Change> => ({
  noun: t.common.campus,
  idHint: t.setup.campusIdHint,
  target: (id) => ({
    path: `/campuses/${id}`,
    read: () => baton.read('/campuses/{id}', { id }),
    put: (body, how) => baton.put('/campuses/{id}', { params: { id }, body, ...how }),
  }),
  fields(old): Fields<Change> {
    const terms = old ?? usual;
    return {
      name: text(t.setup.name, old?.name),
      enabled: tick(t.setup.enabled, old?.enabled ?? true, t.setup.offTakesNoOrders),
      baseFeeFen: inSection(t.setup.fees, inYuan(t.setup.baseFeeInYuan, old?.baseFeeFen)),
      perExtraParcelFen: inYuan(t.setup.extraParcelInYuan, old?.perExtraParcelFen),
      commissionBps: inPercent(t.setup.commissionInPercent, old?.commissionBps),
      buildings: buildingsField(old?.buildings),
      deliveryProof: inSection(
        t.setup.errandRules,
        choice(t.common.proofOfDelivery, coded('NONE', 'CODE', 'PHOTO', 'CODE_OR_PHOTO'), terms.deliveryProof),
      ),
      holdEarningsSeconds: inHours(t.setup.holdEarnings, terms.holdEarningsSeconds),
      cancelFeeFen: inYuan(t.setup.errandCancelFee, terms.cancelFeeFen),
      freeCancelSeconds: inMinutes(t.setup.freeCancel, terms.freeCancelSeconds),
      askAfterSeconds: inMinutes(t.setup.askAfter, terms.askAfterSeconds),
      riderMaySettle: tick(t.setup.riderMaySettle, terms.riderMaySettle),
      payWithinSeconds: inSection(t.setup.ownDeadlines, inMinutes(t.setup.minutesToPay, terms.payWithinSeconds)),
      poolForSeconds: inMinutes(t.setup.minutesInThePool, terms.poolForSeconds),
      pickUpWithinSeconds: inMinutes(t.setup.minutesToPickUp, old?.pickUpWithinSeconds ?? 0),
      deliverWithinSeconds: inMinutes(t.setup.minutesToDeliver, terms.deliverWithinSeconds),
      settleAfterSeconds: inMinutes(t.setup.minutesToSettle, terms.settleAfterSeconds),
    };
  },
});

export function Campuses() {
  const editor = campusEditor(useDefaults().campus);
  return (
    <Card title={t.setup.campusesAndFees} tools={<AddButton editor={editor} />}>
      <PagedTable
        route="/campuses"
        params={{}}
        keyOf={idOf}
        columns={[
          [t.setup.name, ({ name }) => name],
          ID_COLUMN,
          [t.setup.buildings, ({ buildings }) => buildings.length, 'number'],
          [t.setup.baseFee, ({ baseFeeFen }) => yuan(baseFeeFen), 'number'],
          [t.setup.eachExtraParcel, ({ perExtraParcelFen }) => yuan(perExtraParcelFen), 'number'],
          [t.setup.commission, ({ commissionBps }) => percentage(commissionBps), 'number'],
          [t.common.proofOfDelivery, ({ deliveryProof }) => word(deliveryProof)],
          ENABLED_COLUMN,
          ['', ({ id }) => <EditButton editor={editor} id={id} />, 'actions'],
        ]}
      />
    </Card>
  );
}
