// The Dispatch page: first what needs a person, then how the day is going.
import { useSuspenseQuery } from '@tanstack/react-query';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { baton } from '../api/baton';
import { useCampuses, useSession } from '../api/queries';
import { Filters } from '../form/Controls';
import { optionalChoice } from '../form/fields';
import { searchLink } from '../orders/SearchPage';
import { GoLiveReminder } from '../setup/GoLive';
import { Weather } from '../surcharges/Weather';
import { t, word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Card } from '../ui/Card';
import { joined } from '../ui/format';
import { Age } from '../ui/labels';
import { Table } from '../ui/Table';
import { Figures } from './Figures';
import { MattersCard } from './MattersCard';
import { chooseCampus, overviewQuery, useChosenCampus } from './overview';

function CouriersOnline() {
  const campuses = useCampuses();
  const { data } = useSuspenseQuery({
    queryKey: ['couriers online'],
    queryFn: () => baton.all('/desk/couriers', { online: true }),
    refetchInterval: 30_000,
  });
  const couriers = data.filter(({ available }) => available).toSorted((one, other) => other.load - one.load);
  return (
    <Card title={joined(t.dispatch.couriersOnline, String(couriers.length))}>
      <Table
        rows={couriers}
        keyOf={({ id }) => id}
        empty={t.dispatch.nobodyOnline}
        columns={[
          [t.common.personName, ({ id, name }) => <a href={searchLink({ courierId: id })}>{name}</a>],
          [t.common.kind, ({ kind }) => word(kind)],
          [t.common.campus, ({ campusId }) => campuses.get(campusId ?? '')],
          [t.common.phone, ({ phone }) => phone],
          [t.dispatch.lastPosition, ({ lastSeen }) => lastSeen && <Age since={lastSeen.at} />],
          [t.dispatch.load, ({ load, capacity }) => `${load} / ${capacity}`, 'number'],
        ]}
      />
    </Card>
  );
}

export function DispatchPage() {
  const { isAdmin } = useSession();
  const campuses = useCampuses();
  const stored = useChosenCampus();
  const [kind, setKind] = useState<string>();
  const wanted = useMemo(() => ({ kind, campusId: stored }), [kind, stored]);
  const selection = useDeferredValue(wanted);
  const overview = useSuspenseQuery(overviewQuery(selection)).data;
  const { urgent, items } = overview.attention;

  useEffect(() => {
    document.title = (urgent > 0 ? t.dispatch.urgentInTitle(urgent) : '') + t.common.dispatch;
    return () => void (document.title = t.common.dispatch);
  }, [urgent]);
  // Whoever used this tab before may have chosen a campus that this person does not see.
  const isForeign = stored !== undefined && !campuses.has(stored);
  useEffect(() => void (isForeign && chooseCampus()), [isForeign]);
  // Once the chosen kind is cleared, its empty list would look like a cleared desk.
  if (kind && selection === wanted && items.length === 0) setKind(undefined);

  const campus = optionalChoice(t.common.campus, t.dispatch.allCampuses, campuses, stored);
  return (
    <>
      {isAdmin && <GoLiveReminder />}
      <MattersCard
        matters={overview.attention}
        selection={selection}
        onKind={setKind}
        tools={<Filters fields={{ campusId: campus }} onChange={({ campusId }) => chooseCampus(campusId)} />}
      />
      <Boundary>
        <Weather />
      </Boundary>
      <Figures overview={overview} />
      <Boundary>
        <CouriersOnline />
      </Boundary>
    </>
  );
}
