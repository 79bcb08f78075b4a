import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import { useCampuses } from '../api/queries';
import { t, word } from '../texts';
import { yesOrNo } from '../ui/format';
import { COURIER_FLAGS } from './Couriers';
import { type Fact, SheetImport } from './SheetImport';

type Courier = Schemas['Courier'];

export function RosterImport() {
  const campuses = useCampuses();
  const facts: Fact<Courier>[] = [
    [t.setup.id, ({ id }) => id],
    [t.common.personName, ({ name }) => name],
    [t.common.phone, ({ phone }) => phone],
    [t.common.kind, ({ kind }) => word(kind)],
    [t.common.campus, ({ campusId }) => campuses.get(campusId ?? '') ?? '—'],
    ...COURIER_FLAGS.map(([flag, label]): Fact<Courier> => [label, (courier) => yesOrNo(courier[flag])]),
    [t.setup.capacity, ({ capacity }) => String(capacity)],
  ];
  return (
    <SheetImport
      title={t.setup.importARoster}
      format={t.setup.rosterFormat}
      facts={facts}
      send={(call) => baton.upload('/couriers/imports', call)}
    />
  );
}
