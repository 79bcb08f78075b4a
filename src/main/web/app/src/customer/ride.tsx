// The form for a new ride.
import type { Schemas } from '@baton/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useDraft } from '../api/drafts';
import { customer } from '../api/people';
import { operator } from '../api/profile';
import { Box, Press, Words } from '../platform/controls';
import { askToNotify } from '../platform/wechat';
import { FareLines } from '../shared/orders';
import { pageFor, Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { TextField, TimeField } from '../ui/fields';
import { distance, joined, textIn, yuan } from '../ui/format';
import { replacePage } from '../ui/navigation';
import { Card, Hint, Loaded } from '../ui/parts';
import { useSheet } from '../ui/Sheet';
import { PlaceSheet } from './parts/PlaceSheet';

interface RideDraft {
  pickup?: Schemas['Place'];
  destination?: Schemas['Place'];
  phone: string;
  plate: string;
  appointmentAt: string;
}

export default pageFor(customer, function NewRide() {
  const last = customer.kept<Pick<RideDraft, 'phone' | 'plate'>>('car');
  const draft = useDraft<RideDraft>(customer, 'ride', () => ({
    phone: '',
    plate: '',
    appointmentAt: '',
    ...last.get(),
  }));
  const { pickup, destination, phone, plate } = draft.values;
  const sheet = useSheet<'pickup' | 'destination'>();
  const titles = { pickup: t.customer.pickMeUpAt, destination: t.customer.driveMeTo };
  const trip = pickup && destination && { pickup, destination, appointmentAt: draft.values.appointmentAt || undefined };
  const quote = useQuery({
    queryKey: ['quote', trip],
    queryFn: trip ? () => customer.post('/quotes', { body: trip, retries: 0 }) : skipToken,
  });

  async function order() {
    if (!trip) throw new Error(t.customer.needsPlaces);
    const body = { ...trip, phone: textIn(phone, t.customer.phone), plate };
    await askToNotify(operator().customerTemplates);
    const { orderNo } = await draft.send((key) => customer.post('/rides', { body, key }));
    last.set({ phone, plate });
    await replacePage('customer/order', { orderNo });
  }

  const { open } = sheet;
  return (
    <Screen
      title={word('RIDE')}
      footer={
        <Action about={draft.values} disabled={trip && !quote.data} onPress={order}>
          {joined(t.customer.callADriver, quote.data && t.customer.about(yuan(quote.data.amountFen)))}
        </Action>
      }
    >
      <Card>
        {(['pickup', 'destination'] as const).map((end) => (
          <Press key={end} className="menu-item" onPress={() => sheet.show(end)}>
            <Box className="grow">
              <Hint>{titles[end]}</Hint>
              <Box className="strong">{draft.values[end]?.address ?? t.customer.choose}</Box>
            </Box>
            <Words className="hint">›</Words>
          </Press>
        ))}
        <TextField label={t.customer.phone} kind="phone" {...draft.bind('phone')} />
        <TextField
          label={t.customer.numberPlate}
          placeholder={t.customer.optional}
          maxLength={16}
          {...draft.bind('plate')}
        />
        <TimeField label={t.customer.when} blank={t.customer.now} {...draft.bind('appointmentAt')} />
      </Card>
      {trip && (
        <Loaded query={quote}>
          {({ fare = [], distanceMeters = 0 }) => (
            <Card title={t.customer.estimatedFare}>
              <FareLines fare={fare} />
              <Hint>{t.customer.aboutEstimate(distance(distanceMeters))}</Hint>
            </Card>
          )}
        </Loaded>
      )}
      {open && (
        <PlaceSheet title={titles[open]} onEnd={(place) => [place && draft.change({ [open]: place }), sheet.close()]} />
      )}
    </Screen>
  );
});
