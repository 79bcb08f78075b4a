// A driver's ride, from the approach to the fare.
import { useState } from 'react';
import { Box, Press } from '../../platform/controls';
import { navigateTo } from '../../platform/device';
import type { Ride } from '../../shared/orders';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { TextField } from '../../ui/fields';
import { joined, minutesAndSeconds, numberIn, when } from '../../ui/format';
import { openPage } from '../../ui/navigation';
import { CallButton, Card, Hint, Journey, Ticking } from '../../ui/parts';
import { Sheet, useSheet } from '../../ui/Sheet';
import { useSettled } from '../../ui/useSettled';
import { messageOf, stageOf, stepOf, takeStep } from './steps';
import { measuredMeters, whereAmI } from './track';

function WaitClock({ ride }: { ride: Ride }) {
  const queued = stepOf(ride, 'ARRIVE');
  const since = Date.parse(ride.arrivedAt ?? (queued && messageOf(queued).occurredAt) ?? '');
  const freeUntil = Date.parse(ride.freeWaitUntil ?? '');
  return (
    <Ticking>
      {(at) => (
        <Box className="code-box">
          <Hint>{t.courier.waited}</Hint>
          <Box className="code">{minutesAndSeconds(at - since)}</Box>
          {freeUntil > 0 && (
            <Hint>
              {at < freeUntil ? t.courier.freeFor(minutesAndSeconds(freeUntil - at)) : t.courier.waitingIsCharged}
            </Hint>
          )}
        </Box>
      )}
    </Ticking>
  );
}

function FinishSheet({ ride, meters, onClose }: { ride: Ride; meters?: number; onClose: () => void }) {
  const [km, setKm] = useState(meters === undefined ? '' : (meters / 1000).toFixed(2));
  const [extras, setExtras] = useState('0');
  const labels = { km: t.courier.kilometres, extras: t.courier.tollsAndParkingIn };
  async function finish() {
    await takeStep(ride, {
      name: 'FINISH',
      distanceMeters: numberIn(km, labels.km) * 10,
      extrasFen: numberIn(extras || '0', labels.extras),
    });
    await openPage('courier/history');
  }
  return (
    <Sheet title={word('FINISH')} onClose={onClose}>
      <TextField label={labels.km} kind="decimal" value={km} onChange={setKm} />
      <Hint>{meters === undefined ? t.courier.noTrack : t.courier.measured}</Hint>
      <TextField label={labels.extras} kind="decimal" value={extras} onChange={setExtras} />
      <Action about={[km, extras]} onPress={finish}>
        {t.courier.finishAndBill}
      </Action>
    </Sheet>
  );
}

export function Trip({ ride, onMore }: { ride: Ride; onMore: () => void }) {
  const stage = stageOf(ride);
  const isSettled = useSettled(stage);
  const sheet = useSheet<{ meters?: number }>();

  const target = stage === 'drive' ? ride.destination : ride.pickup;
  const step = stage === 'approach' ? 'ARRIVE' : stage === 'wait' ? 'START' : 'FINISH';
  const goOn = async () =>
    step === 'FINISH'
      ? sheet.show({ meters: await measuredMeters(ride.orderNo) })
      : takeStep(ride, { name: step, position: await whereAmI().catch(() => undefined) });
  return (
    <Card
      className={`trip-${stage}`}
      title={
        stage === 'approach'
          ? t.courier.goToThePassenger
          : stage === 'wait'
            ? t.courier.waitForThePassenger
            : word('IN_SERVICE')
      }
    >
      <Journey from={ride.pickup?.address} to={ride.destination?.address} />
      <Hint>{joined(ride.plate, ride.appointmentAt && t.courier.booked(when(ride.appointmentAt)))}</Hint>
      {stage === 'wait' && <WaitClock ride={ride} />}
      <Box className="chips">
        {ride.phone && <CallButton phone={ride.phone} />}
        {target && (
          <Press className="button small" onPress={() => navigateTo(target)}>
            {t.courier.navigate}
          </Press>
        )}
        <Press className="button small" onPress={onMore}>
          {t.courier.moreActions}
        </Press>
      </Box>
      <Action disabled={!isSettled} onPress={goOn}>
        {word(step)}
      </Action>
      {sheet.open && <FinishSheet ride={ride} meters={sheet.open.meters} onClose={sheet.close} />}
    </Card>
  );
}
