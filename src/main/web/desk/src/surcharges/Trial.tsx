// What the table in the editor would charge, before anyone pays it.
import type { Schemas } from '@baton/client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { baton } from '../api/baton';
import { ONCE, useCampuses } from '../api/queries';
import { Filters } from '../form/Controls';
import { choice, coded, type Fields, inYuan, optionalChoice, optionalText, wholeNumber } from '../form/fields';
import { t } from '../texts';
import { Boundary } from '../ui/Boundary';
import { time } from '../ui/format';
import { OrderLink } from '../ui/labels';
import { Table } from '../ui/Table';
import { conditionsWith, surchargesInWords } from './words';

type Request = Schemas['NewSurchargeTrial'];

const inWords = (lines: Schemas['Surcharge'][]) => surchargesInWords(lines) || t.setup.noSurcharge;

function Result({ body }: { body: Request }) {
  const { surcharges, recent, unknown } = useSuspenseQuery({
    queryKey: ['trial', body],
    queryFn: () => baton.post('/surcharge-table/trials', { body }),
    ...ONCE,
  }).data;
  return (
    <>
      <p role="status">
        {t.setup.sampleOrder}: <strong>{inWords(surcharges)}</strong>
      </p>
      {unknown.length > 0 && <p className="fault">{t.setup.unknownIds(unknown.join(', '))}</p>}
      <h3>{t.setup.latestErrands}</h3>
      <Table
        rows={recent}
        columns={[
          [t.common.order, ({ orderNo }) => <OrderLink orderNo={orderNo} />],
          ['', ({ summary }) => summary, 'prose'],
          [t.common.time, ({ wantedAt }) => time(wantedAt), 'tight'],
          [t.setup.wasCharged, ({ paid }) => inWords(paid)],
          [t.setup.wouldBeCharged, (order) => inWords(order.surcharges)],
        ]}
      />
    </>
  );
}

export function Trial({ xml, conditions }: { xml: string; conditions: string[] }) {
  const campuses = useCampuses();
  const [tried, setTried] = useState<Request>();
  const fields: Fields<Request['sample']> = {
    campusId: choice(t.common.campus, campuses.size > 0 ? [...campuses] : [[undefined, '—']]),
    buildingId: optionalText(t.setup.buildingId),
    type: choice(t.common.kind, coded('PICKUP', 'BUY', 'ERRAND')),
    size: choice(t.orders.size, coded('SMALL', 'MEDIUM', 'LARGE')),
    parcelCount: wholeNumber(t.orders.parcels, 1),
    goodsFen: inYuan(t.setup.goodsInYuan, 0),
    hour: wholeNumber(t.setup.hour, 12),
    weekday: wholeNumber(t.setup.weekdayNumber, 1),
    condition: optionalChoice(t.dispatch.weather, t.dispatch.usualWeather, coded(...conditionsWith(...conditions))),
  };
  return (
    <>
      <Filters fields={fields} submit={t.setup.tryOut} onChange={(sample) => setTried({ xml, sample })} />
      {/* A result for an earlier state of the table would mislead. */}
      {tried?.xml === xml && (
        <Boundary key={JSON.stringify(tried)}>
          <Result body={tried} />
        </Boundary>
      )}
    </>
  );
}
