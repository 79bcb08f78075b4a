// The shop itself: whether it is open, what it has sold, and its printers.
import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { merchant, readEverythingAgain } from '../api/people';
import { now } from '../api/profile';
import { Box } from '../platform/controls';
import { hoursInWords } from '../shared/dishes';
import { HelpItems, SignOutItem } from '../shared/menus';
import { t } from '../texts';
import { Action } from '../ui/Action';
import { joined, when, yuan } from '../ui/format';
import { openPage, startAs } from '../ui/navigation';
import { Card, Hint, Line, Loaded, MenuItem } from '../ui/parts';
import { Sheet, useSheet } from '../ui/Sheet';
import { settingsQuery, shopQuery } from './parts/counter';
import { merchantPage, MerchantScreen } from './parts/MerchantScreen';
import { Printers } from './parts/Printers';

const PAUSES_IN_MINUTES = [15, 30, 60];

function Presence({ shop: { enabled, open, pausedUntil, hours } }: { shop: Schemas['Merchant'] }) {
  const sheet = useSheet<'pause'>();
  const isPaused = pausedUntil !== null && Date.parse(pausedUntil) > now();
  const set = (body: Schemas['MerchantPresence']) =>
    merchant.put('/merchants/me/presence', { body, retries: 0 }).then(readEverythingAgain).then(sheet.close);
  if (!enabled) return <Card title={t.merchant.switchedOff}>{null}</Card>;
  return (
    <Card
      title={
        !open ? t.merchant.closedForNow : isPaused ? t.merchant.pausedUntil(when(pausedUntil)) : t.merchant.byItsHours
      }
    >
      <Hint>{hoursInWords(hours)}</Hint>
      {open && !isPaused ? (
        <Action look="plain" onPress={() => sheet.show('pause')}>
          {t.merchant.pause}
        </Action>
      ) : (
        <Action onPress={() => set({ open: true })}>{t.merchant.resume}</Action>
      )}
      <MenuItem onPress={() => openPage('merchant/hours')}>{t.merchant.hoursAndMinimum}</MenuItem>
      {sheet.open && (
        <Sheet title={t.merchant.pause} onClose={sheet.close}>
          <Hint>{t.merchant.aboutPausing}</Hint>
          {PAUSES_IN_MINUTES.map((minutes) => (
            <Action key={minutes} look="plain" onPress={() => set({ open: false, forSeconds: minutes * 60 })}>
              {t.merchant.forMinutes(minutes)}
            </Action>
          ))}
          <Action look="danger" onPress={() => set({ open: false })}>
            {t.merchant.untilIResume}
          </Action>
        </Sheet>
      )}
    </Card>
  );
}

function Sales() {
  const sales = useQuery(merchant.query('/merchants/{id}/sales', { id: merchant.id() }));
  const balance = useQuery(merchant.query('/wallet')).data;
  return (
    <Loaded query={sales}>
      {({ items: [today, ...earlier] }) => (
        <Card>
          <Hint>{t.merchant.todaysSales(today?.orders ?? 0)}</Hint>
          <Box className="huge">{yuan(today?.goodsFen ?? 0)}</Box>
          <Line name={t.merchant.commission}>{today?.commissionFen ? yuan(today.commissionFen) : null}</Line>
          <Hint>{t.merchant.aboutSales}</Hint>
          {earlier
            .filter(({ orders }) => orders > 0)
            .map(({ day, orders, goodsFen }) => (
              <Line key={day} name={joined(day.slice(5), t.merchant.orderCount(orders))}>
                {yuan(goodsFen)}
              </Line>
            ))}
          <MenuItem
            note={balance && yuan(balance.availableFen + balance.heldFen)}
            onPress={() => openPage('merchant/wallet')}
          >
            {t.common.wallet}
          </MenuItem>
          <MenuItem onPress={() => openPage('merchant/history')}>{t.merchant.pastOrders}</MenuItem>
        </Card>
      )}
    </Loaded>
  );
}

export default merchantPage(function Me() {
  const settings = useQuery(settingsQuery());
  const rating = useQuery(shopQuery()).data?.rating;
  return (
    <MerchantScreen page="merchant/me">
      <Loaded query={settings}>{(shop) => <Presence shop={shop} />}</Loaded>
      <Sales />
      <Printers />
      <Card>
        <MenuItem
          note={rating?.stars ? `★ ${rating.stars.toFixed(1)} (${rating.count})` : undefined}
          onPress={() => openPage('merchant/ratings')}
        >
          {t.merchant.ratings}
        </MenuItem>
        <MenuItem onPress={() => startAs('CUSTOMER')}>{t.common.iAmACustomer}</MenuItem>
        <HelpItems role="MERCHANT" />
        <SignOutItem person={merchant} />
      </Card>
    </MerchantScreen>
  );
});
