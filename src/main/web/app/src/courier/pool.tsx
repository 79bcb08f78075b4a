// The orders that this courier may take.
import { NoAnswer, Refusal, type Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { courier, readEverythingAgain, readOrdersAgain, sentenceOf } from '../api/people';
import { operator } from '../api/profile';
import { useStore } from '../api/store';
import { Box, Words } from '../platform/controls';
import { silence } from '../platform/device';
import { askToNotify } from '../platform/wechat';
import { locate } from '../shared/orders';
import { announce, isKeptSilent } from '../shared/voice';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { distance, joined, when, yuan } from '../ui/format';
import { replacePage } from '../ui/navigation';
import { Card, Empty, Journey, Loaded, Tag } from '../ui/parts';
import { courierPage, CourierScreen } from './parts/CourierScreen';
import { isMuted } from './parts/duty';
import { poolQuery, selfQuery, tasksQuery } from './parts/readings';
import { whereAmI } from './parts/track';

const ASK_EVERY_MS = 400;
const MOST_ASKINGS = 30;
/** A claimed card stays this long, so that a second tap cannot land on the next one. */
const RESULT_SHOWN_MS = 3000;

type Offer = Schemas['PoolItem'];

const wasBeaten = (code?: string) => code === 'ALREADY_TAKEN' || code === 'BEING_TAKEN';

async function claim(orderNo: string, isDriver: boolean): Promise<{ won: boolean; news: string }> {
  const beaten = { won: false, news: t.courier.someoneWasFaster };
  const position = isDriver ? await whereAmI() : undefined;
  let made: Schemas['Claim'];
  try {
    made = await courier.post('/pool/{orderNo}/claims', { params: { orderNo }, body: { position }, retries: 1 });
  } catch (error) {
    if (error instanceof Refusal && wasBeaten(error.code)) return beaten;
    throw error instanceof NoAnswer ? new Error(t.courier.claimNotKnown) : error;
  }
  for (let asked = 0; made.status === 'PENDING'; asked++) {
    if (asked === MOST_ASKINGS) throw new Error(t.courier.claimNotKnown);
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    made = await courier.get('/claims/{claimId}', { claimId: made.claimId }).catch(() => made);
  }
  if (made.status === 'WON') return { won: true, news: t.courier.itIsYours };
  return wasBeaten(made.code) ? beaten : { won: false, news: t.courier.noLongerOpen };
}

function OfferLines({ offer }: { offer: Offer }) {
  const {
    type,
    meal,
    earningFen,
    estimatedFareFen,
    parcelCount,
    size,
    goodsFen,
    distanceMeters,
    appointmentAt,
    pickUpBy,
    pickupPoint,
    buildingName,
    fromStreet,
    toStreet,
    summary,
  } = offer;
  return (
    <>
      <Box className="row">
        <Box className="strong grow">
          {type
            ? joined(
                word(meal ? 'MEAL' : type),
                type === 'PICKUP' && parcelCount && t.courier.parcels(parcelCount),
                size && size !== 'SMALL' && word(size),
              )
            : summary}
        </Box>
        {earningFen !== undefined && <Box className="big earning">{yuan(earningFen)}</Box>}
        {estimatedFareFen !== undefined && (
          <Box className="big earning">
            <Words className="hint">{t.courier.fareAbout} </Words>
            {yuan(estimatedFareFen)}
          </Box>
        )}
      </Box>
      <Journey from={pickupPoint ?? fromStreet} to={buildingName ?? toStreet} />
      <Box className="chips">
        {appointmentAt && <Tag tone="warm">{t.courier.booked(when(appointmentAt))}</Tag>}
        {goodsFen !== undefined && <Tag tone="warm">{t.courier.youLayOut(yuan(goodsFen))}</Tag>}
        {pickUpBy && <Tag tone="grey">{t.courier.pickUpBy(when(pickUpBy))}</Tag>}
        {distanceMeters !== undefined && <Tag tone="grey">{t.courier.away(distance(distanceMeters))}</Tag>}
      </Box>
    </>
  );
}

function Offers({ offers, isDriver, empty }: { offers: Offer[]; isDriver: boolean; empty: string }) {
  const [claimed, setClaimed] = useState<{ offer: Offer; result?: { won: boolean; news: string } }[]>([]);
  const forget = ({ orderNo }: Offer) => setClaimed((all) => all.filter(({ offer }) => offer.orderNo !== orderNo));
  const shown = [
    ...offers.filter(({ orderNo }) => !claimed.some(({ offer }) => offer.orderNo === orderNo)),
    ...claimed.map(({ offer }) => offer),
  ].sort((one, other) => Date.parse(one.listedAt) - Date.parse(other.listedAt));

  async function take(offer: Offer) {
    silence();
    setClaimed((all) => [...all, { offer }]);
    const result = await claim(offer.orderNo, isDriver).catch((error: unknown) => ({
      won: false,
      news: sentenceOf(error),
    }));
    setClaimed((all) => all.map((each) => (each.offer === offer ? { offer, result } : each)));
    setTimeout(() => forget(offer), result.won ? RESULT_SHOWN_MS : 2 * RESULT_SHOWN_MS);
    // Without a clear answer, the order may be theirs all the same.
    if (result.news !== t.courier.someoneWasFaster) await readOrdersAgain(courier);
    if (result.won && isDriver) await replacePage('courier/tasks');
  }

  if (shown.length === 0) return <Empty>{empty}</Empty>;
  return shown.map((offer) => {
    const result = claimed.find((each) => each.offer.orderNo === offer.orderNo)?.result;
    return (
      <Card key={offer.orderNo} className="offer">
        <OfferLines offer={offer} />
        {result ? (
          <Box className={`result ${result.won ? 'won' : 'lost'}`} role="status">
            {result.news}
          </Box>
        ) : (
          <Action onPress={() => take(offer)}>{t.courier.takeIt}</Action>
        )}
      </Card>
    );
  });
}

function whyNoOffers(
  { enabled, approved, accountBlocked, takesOnlineOrders, online, capacity }: Schemas['Courier'],
  load: number,
) {
  if (!enabled || accountBlocked) return t.courier.accountIsOff;
  if (!approved) return t.courier.notApproved;
  if (!takesOnlineOrders) return t.courier.onlyAssigned;
  if (!online) return t.courier.goOnlineFirst;
  return load >= capacity ? t.courier.handsAreFull : t.courier.noOffers;
}

export default courierPage(function Pool() {
  useStore();
  const [self, pool] = [useQuery(selfQuery()), useQuery(poolQuery())];
  const load = useQuery(tasksQuery()).data?.length ?? 0;
  const me = self.data;

  async function setOnline({ kind }: Schemas['Courier'], online: boolean) {
    // A browser lets a page speak later only if it has spoken in answer to a tap.
    if (online) void announce('offer', 1);
    if (online) await askToNotify(operator().courierTemplates);
    await courier.put('/couriers/me/presence', {
      body: { online, position: online && kind === 'DRIVER' ? await locate() : undefined },
      retries: 0,
    });
    await readEverythingAgain();
  }
  function toggleVoice() {
    isMuted.set(!isMuted.get() && !isKeptSilent.get());
    if (isMuted.get()) silence();
    else void announce('offer', 2500);
  }

  const footer = me && (
    <Box className="row wrap">
      <Action look={me.online ? 'plain' : 'primary'} onPress={() => setOnline(me, !me.online)}>
        {me.online ? t.courier.goOffline : t.courier.goOnline}
      </Action>
      {me.online && (
        <Action look={isKeptSilent.get() ? 'danger' : 'plain'} onPress={toggleVoice}>
          {isKeptSilent.get() ? t.courier.tapForVoice : isMuted.get() ? t.courier.voiceIsOff : t.courier.voiceIsOn}
        </Action>
      )}
    </Box>
  );
  return (
    <CourierScreen
      page="courier/pool"
      title={joined(me?.name, me && (me.online ? t.courier.online : t.courier.offline))}
      footer={footer}
    >
      <Loaded query={self}>
        {(entry) => (
          <Loaded query={pool}>
            {({ items }) => (
              <Offers offers={items} isDriver={entry.kind === 'DRIVER'} empty={whyNoOffers(entry, load)} />
            )}
          </Loaded>
        )}
      </Loaded>
    </CourierScreen>
  );
});
