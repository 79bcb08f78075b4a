// What is still to do before real orders, each line with the place where it is mended.
import type { Schemas } from '@baton/client';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { routeQuery, SELDOM } from '../api/queries';
import { t } from '../texts';
import { Card } from '../ui/Card';
import { joined } from '../ui/format';
import { Badge } from '../ui/labels';
import { Table } from '../ui/Table';

const SECTION_OF: Record<string, string> = {
  APP: 'apps',
  COURIERS: 'couriers',
  STAFF: 'staff',
  PRINTER_TEST: 'merchants',
  PAYMENTS: 'connections',
  PAYOUTS: 'connections',
};

const remedyOf = ({ check }: Schemas['GoLiveItem']) =>
  check.startsWith('WECHAT') || check === 'APP_CHECKOUT' ? (
    <span className="quiet">{t.setup.inWechatsConsole}</span>
  ) : (
    <a href={`#/desk/setup/${SECTION_OF[check] ?? 'campuses'}`}>{t.setup.setItUp}</a>
  );

const GO_LIVE = { ...routeQuery('/go-live'), ...SELDOM };

export function GoLive() {
  const { items } = useSuspenseQuery(GO_LIVE).data;
  const open = items.filter(({ ok }) => !ok).length;
  return (
    <Card title={joined(t.setup.goLive, open > 0 ? t.setup.stillToDo(open) : t.setup.allDone)}>
      <Table
        rows={items}
        columns={[
          [
            '',
            ({ ok }) => <Badge code={ok ? 'COMPLETED' : 'OPEN'}>{ok ? t.setup.isDone : t.setup.toDo}</Badge>,
            'tight',
          ],
          ['', ({ advice }) => advice],
          ['', (item) => !item.ok && remedyOf(item), 'actions'],
        ]}
      />
    </Card>
  );
}

/** One line on an admin's Dispatch page, until all is done. */
export function GoLiveReminder() {
  const open = useQuery(GO_LIVE).data?.items.filter(({ ok }) => !ok) ?? [];
  return (
    open[0] && (
      <Card
        title={t.setup.beforeGoingLive(open.length)}
        tools={<a href="#/desk/setup/go-live">{t.setup.seeTheList}</a>}
      >
        <p className="quiet">{open[0].advice}</p>
      </Card>
    )
  );
}
