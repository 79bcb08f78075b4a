// The ride tariff, and beside it a calculator that prices a trip on the server.
import type { Schemas } from '@baton/client';
import { keepPreviousData, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { baton, nullIfMissing } from '../api/baton';
import { ONCE } from '../api/queries';
import { ask } from '../form/ask';
import { Filters } from '../form/Controls';
import {
  type Fields,
  inHours,
  inKilometres,
  inMinutes,
  inPercent,
  inSection,
  inYuan,
  text,
  wholeNumber,
} from '../form/fields';
import { rowsField } from '../form/rows';
import { inFormsWords, onlyChanged } from '../form/values';
import { FareTable } from '../orders/fares';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { Fault } from '../ui/Fault';
import { duration, km, percentage, yuan } from '../ui/format';
import { Details } from '../ui/labels';
import { parseBand, splitBand } from './lists';
import { useDefaults } from './records';
import { addRecord, changing, type Target } from './saving';

type Stored = Schemas['Tariff'];
type Change = Schemas['TariffChange'];
type Trip = Omit<Schemas['WorkedTrip'], 'tariff'>;

const USUAL_TRIP: Trip = { start: '22:30', distanceMeters: 10_200, waitSeconds: 13 * 60 };

const TARGET: Target<Stored, Change> = {
  path: '/ride-tariff',
  read: () => baton.read('/ride-tariff'),
  put: (body, how) => baton.put('/ride-tariff', { body, ...how }),
};

const bandsField = (bands: Stored['bands']) =>
  rowsField({
    label: t.setup.bands,
    hint: t.setup.bandsHint,
    columns: [
      { name: 'from', title: t.common.from, placeholder: '22:00' },
      { name: 'until', title: t.common.to },
      { name: 'fee', title: t.setup.bandFee },
    ],
    initial: bands.map(({ from, until, baseFeeFen }) => ({
      from,
      until: until ?? '',
      fee: (baseFeeFen / 100).toFixed(2),
    })),
    split: splitBand,
    parse: parseBand,
  });

const tariffFields = (old: Schemas['RideTerms'] & Partial<Stored>): Fields<Change> => ({
  baseFeeFen: inSection(t.setup.prices, inYuan(t.setup.baseFeeOutsideBands, old.baseFeeFen)),
  includedMeters: inKilometres(t.setup.includedKilometres, old.includedMeters),
  perKmFen: inYuan(t.setup.eachKmInYuan, old.perKmFen),
  commissionBps: inPercent(t.setup.commissionInPercent, old.commissionBps),
  freeWaitSeconds: inMinutes(t.setup.freeWait, old.freeWaitSeconds),
  perWaitMinuteFen: inYuan(t.setup.perWaitMinute, old.perWaitMinuteFen),
  bands: bandsField(old.bands),
  cancelFeeFen: inSection(t.setup.rideRules, inYuan(t.setup.rideCancelFee, old.cancelFeeFen)),
  arriveWithinMeters: wholeNumber(t.setup.arriveWithin, old.arriveWithinMeters),
  reviewAboveMeters: inKilometres(t.setup.reviewAbove, old.reviewAboveMeters),
  reviewExtrasAboveFen: inYuan(t.setup.reviewExtrasAbove, old.reviewExtrasAboveFen),
  maxUnpaid: wholeNumber(t.setup.maxUnpaid, old.maxUnpaid),
  holdEarningsSeconds: inHours(t.setup.holdEarnings, old.holdEarningsSeconds),
  askAfterSeconds: inMinutes(t.setup.askAfter, old.askAfterSeconds),
});

const price = (tariff: Change, trip: Trip) =>
  baton.post('/ride-tariff/previews', { body: { tariff, ...trip }, retries: 0 });

const WorkedFare = ({ fare, amountFen, earningFen, title }: Schemas['WorkedFare'] & { title: string }) => (
  <>
    <FareTable fare={fare} amountFen={amountFen} title={title} />
    <p className="quiet">{t.setup.driverEarns(yuan(earningFen))}</p>
  </>
);

/** The dialog prices the calculator's trip as the numbers are typed. */
async function askToEditTariff(usual: Schemas['RideTerms'], trip: Trip) {
  const opened = await TARGET.read().catch(nullIfMissing);
  const fields = tariffFields(opened?.record ?? usual);
  const save = opened && changing(TARGET, opened, fields);
  const title = t.setup.workedTrip(trip.start, km(trip.distanceMeters), duration(trip.waitSeconds));
  ask({
    title: t.setup.rideTariff,
    about: [t.effects.TARIFF],
    fields,
    foresee: async (tariff) => ({ view: <WorkedFare {...await price(tariff, trip)} title={title} /> }),
    async send(values, attempt, changed) {
      await (save ? save(onlyChanged(values, changed), attempt, changed) : addRecord(TARGET, values, attempt));
      return {};
    },
  });
}

function Calculator({ tariff, trip, onTrip }: { tariff: Stored; trip: Trip; onTrip: (trip: Trip) => void }) {
  const { data, error } = useQuery({
    queryKey: ['worked fare', tariff, trip],
    queryFn: () => price({}, trip),
    ...ONCE,
    placeholderData: keepPreviousData,
  });
  const fields = {
    start: text(t.setup.startsAt, USUAL_TRIP.start),
    distanceMeters: inKilometres(t.setup.tripKilometres, USUAL_TRIP.distanceMeters),
    waitSeconds: inMinutes(t.setup.minutesOfWaiting, USUAL_TRIP.waitSeconds),
  };
  return (
    <Card title={t.setup.fareCalculator}>
      <Filters fields={fields} onChange={onTrip} />
      {error ? (
        <Fault error={inFormsWords(error, fields)} />
      ) : (
        data && <WorkedFare {...data} title={t.setup.thePassengerPays} />
      )}
    </Card>
  );
}

function TariffDetails({ tariff }: { tariff: Stored }) {
  const coverTheDay = tariff.bands.length > 0 && tariff.bands.every(({ until }) => !until);
  return (
    <Details
      rows={[
        [t.setup.rideBaseFee, !coverTheDay && yuan(tariff.baseFeeFen)],
        [t.setup.bands, tariff.bands.map(bandInWords).join('\n')],
        [t.setup.included, km(tariff.includedMeters)],
        [t.setup.eachKm, yuan(tariff.perKmFen)],
        [t.setup.freeWaiting, duration(tariff.freeWaitSeconds)],
        [t.setup.perMinute, yuan(tariff.perWaitMinuteFen)],
        [t.setup.commission, percentage(tariff.commissionBps)],
      ]}
    />
  );
}

export const bandInWords = ({ from, until, baseFeeFen }: Schemas['TariffBand']) =>
  `${until ? `${from}–${until}` : t.setup.onwards(from)} ${yuan(baseFeeFen)}`;

export function Tariff() {
  const usual = useDefaults().tariff;
  const tariff = useSuspenseQuery({
    queryKey: ['tariff'],
    queryFn: () => baton.get('/ride-tariff').catch(nullIfMissing),
  }).data;
  const [trip, setTrip] = useState(USUAL_TRIP);
  return (
    <div className="columns even">
      <Card
        title={t.setup.rideTariff}
        tools={<Button onClick={() => askToEditTariff(usual, trip)}>{t.setup.edit}</Button>}
      >
        {tariff ? <TariffDetails tariff={tariff} /> : <p className="quiet">{t.setup.noTariff}</p>}
      </Card>
      {tariff && <Calculator tariff={tariff} trip={trip} onTrip={setTrip} />}
    </div>
  );
}
