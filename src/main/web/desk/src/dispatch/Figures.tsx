import type { Schemas } from '@baton/client';
import { searchLink } from '../orders/SearchPage';
import { ENDINGS, OPEN_STATUSES } from '../orders/statuses';
import { t, word } from '../texts';
import { Card } from '../ui/Card';
import { duration, joined } from '../ui/format';
import { type Column, Table } from '../ui/Table';

type Overview = Schemas['Overview'];

const HOURS = [...Array(24).keys()];

function Counts({ kind, overview: { counts, today } }: { kind: Schemas['OrderKind']; overview: Overview }) {
  const ofKind = counts.filter(({ campusId }) => (kind === 'RIDE') === (campusId === null));
  const places = [...new Map(ofKind.map(({ campusId, campusName }) => [campusId, campusName]))];
  const column = (status: Schemas['OrderStatus']): Column<(typeof places)[number]> => [
    word(status),
    ([campusId]) => {
      const orders = ofKind.find((count) => count.campusId === campusId && count.status === status)?.orders;
      // The search finds the same orders as the count.
      const link = searchLink({ status, kind, campusId, endedOn: ENDINGS.includes(status) ? today : undefined });
      return orders ? <a href={link}>{orders}</a> : null;
    },
    'number',
  ];
  return (
    places.length > 0 && (
      <Table
        rows={places}
        columns={[
          [word(kind), ([, name]) => name ?? t.common.all],
          ...[...OPEN_STATUSES[kind], ...ENDINGS].map(column),
        ]}
      />
    )
  );
}

function Bars({
  title,
  values,
  show,
}: {
  title: string;
  values: (number | null | undefined)[];
  show: (value: number) => string;
}) {
  const most = Math.max(...values.map((value) => value ?? 0));
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div className="bars">
        {values.map((value, hour) => (
          <div key={hour} title={value == null ? undefined : joined(`${hour}:00`, show(value))}>
            {value != null && (
              <b style={{ height: `${(100 * value) / Math.max(1, most)}%` }}>
                {values.indexOf(most) === hour && <span>{show(value)}</span>}
              </b>
            )}
          </div>
        ))}
      </div>
    </figure>
  );
}

export function Figures({ overview }: { overview: Overview }) {
  const hours = HOURS.map((hour) => overview.hours.find((each) => each.hour === hour));
  return (
    <div className="columns">
      <Card title={t.common.orders} tools={<span className="quiet">{t.dispatch.endedToday}</span>}>
        {overview.counts.length === 0 && <p className="quiet">{t.dispatch.noOrderToday}</p>}
        <Counts kind="ERRAND" overview={overview} />
        <Counts kind="RIDE" overview={overview} />
      </Card>
      <Card title={t.dispatch.today}>
        <Bars title={t.dispatch.ordersEachHour} values={hours.map((hour) => hour?.orders)} show={String} />
        <Bars title={t.dispatch.medianWait} values={hours.map((hour) => hour?.medianWaitSeconds)} show={duration} />
        <div className="axis">
          {HOURS.filter((hour) => hour % 3 === 0).map((hour) => (
            <span key={hour}>{hour}:00</span>
          ))}
        </div>
      </Card>
    </div>
  );
}
