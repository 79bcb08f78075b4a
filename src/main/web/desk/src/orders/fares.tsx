// A ride's fare and its track: on the order's page, and in the dialogs of a fare review.
import type { Schemas } from '@baton/client';
import type { ReactNode } from 'react';
import { baton } from '../api/baton';
import { ask, type Send } from '../form/ask';
import { inKilometres, inYuan, reasonField } from '../form/fields';
import { t, word } from '../texts';
import { Card } from '../ui/Card';
import { km, yuan } from '../ui/format';
import { Details } from '../ui/labels';
import { Table } from '../ui/Table';

interface Trip {
  ride: Schemas['RideView'];
  track: Schemas['TripMeasures'];
}

export const FareTable = ({
  fare,
  amountFen,
  title = t.common.total,
}: {
  fare: Schemas['FareLine'][] | null;
  amountFen: number | null;
  title?: string;
}) => (
  <Table
    rows={fare ?? []}
    columns={[
      [title, ({ kind }) => word(`FARE_${kind}`)],
      [yuan(amountFen), (line) => yuan(line.amountFen), 'number'],
    ]}
  />
);

const Track = ({ ride, track: { typedMeters, trackMeters, straightMeters, drawing } }: Trip) => (
  <figure className="track">
    <Details
      rows={[
        [t.orders.typed, km(typedMeters)],
        [t.orders.billed, ride.distanceMeters !== typedMeters && km(ride.distanceMeters)],
        [t.orders.track, km(trackMeters) || t.orders.noTrack],
        [t.orders.straightLine, km(straightMeters)],
      ]}
    />
    <img src={drawing} alt={t.orders.drawingOfTheTrack} />
    <figcaption>{t.orders.trackLegend}</figcaption>
  </figure>
);

export const RideCards = ({ ride, track }: Trip) => (
  <>
    {ride.fare && (
      <Card title={t.orders.fare}>
        <FareTable fare={ride.fare} amountFen={ride.amountFen} />
      </Card>
    )}
    {(ride.fare || track.trackMeters !== null) && (
      <Card title={t.orders.distance}>
        <Track ride={ride} track={track} />
      </Card>
    )}
  </>
);

interface FareReview {
  title: string;
  warning: ReactNode;
  orderNo: string;
  adjust: boolean;
  send: Send<{ reason: string; distanceMeters?: number; extrasFen?: number }>;
}

export async function askAboutFare({ title, warning, orderNo, adjust, send }: FareReview) {
  const [ride, track] = await Promise.all([
    baton.get('/rides/{orderNo}', { orderNo }),
    baton.get('/rides/{orderNo}/track', { orderNo }),
  ]);
  const question = {
    title,
    about: [warning, t.effects[adjust ? 'FARE_ADJUST' : 'FARE_APPROVE']],
    evidence: <Track ride={ride} track={track} />,
    send,
  };
  const payable = ({ fare, amountFen }: Pick<Trip['ride'], 'fare' | 'amountFen'>) => ({
    view: <FareTable fare={fare} amountFen={amountFen} title={t.orders.passengerWillPay} />,
  });
  if (!adjust) return ask({ ...question, fields: { reason: reasonField() }, foresee: () => payable(ride) });
  ask({
    ...question,
    fields: {
      // The track's distance is usually the answer.
      distanceMeters: inKilometres(
        t.orders.kilometresToBill,
        Math.min(ride.distanceMeters ?? 0, track.trackMeters ?? Infinity),
      ),
      extrasFen: inYuan(t.orders.extrasInYuan, ride.fare?.find(({ kind }) => kind === 'EXTRAS')?.amountFen ?? 0),
      reason: reasonField(),
    },
    foresee: async (figures) => payable(await baton.get('/rides/{orderNo}/fare-preview', { orderNo, ...figures })),
  });
}
