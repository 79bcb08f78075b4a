// One order at the counter. The server says which messages apply.
import { operator } from '../../api/profile';
import { Box, Press, Words } from '../../platform/controls';
import { askToNotify } from '../../platform/wechat';
import { OrderItems } from '../../shared/dishes';
import { shortNumber } from '../../shared/orders';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { joined, minutesAndSeconds, when, yuan } from '../../ui/format';
import { CallButton, Card, Hint, Tag, Ticking } from '../../ui/parts';
import { useSheet } from '../../ui/Sheet';
import { useSettled } from '../../ui/useSettled';
import type { Meal } from './counter';
import { CancelSheet, RunOutSheet, send } from './mealSheets';
import { Tickets } from './Tickets';

const HOUR_MS = 3_600_000;

function stateOf({ status, awaitsMerchant, readyAt, deadlineAt }: Meal) {
  if (awaitsMerchant && deadlineAt)
    return (
      <Ticking>
        {(now) => {
          const left = Date.parse(deadlineAt) - now;
          return left < HOUR_MS
            ? t.merchant.acceptWithin(minutesAndSeconds(left))
            : t.merchant.acceptBy(when(deadlineAt));
        }}
      </Ticking>
    );
  if (status !== 'PAID' && status !== 'ACCEPTED') return word(status);
  return readyAt ? t.merchant.ready : t.merchant.preparing;
}

/** `place` is where the card stands in its list. */
export function MealCard({ meal, place = 0 }: { meal: Meal; place?: number }) {
  const { dayNo, status, awaitsMerchant, appointmentAt, note, courier, cancelRequest, endReason } = meal;
  const sheet = useSheet<'cancel' | 'run out'>();
  const may = (name: string) => (meal.allowedMessages as string[]).includes(name);
  const next = may('MERCHANT_ACCEPT') ? 'MERCHANT_ACCEPT' : may('READY') ? 'READY' : undefined;
  const isSettled = useSettled(`${place} ${next}`);
  const isAsked = cancelRequest?.status === 'OPEN';

  async function goOn(name: NonNullable<typeof next>) {
    // WeChat sends one message for each consent, so each order asks for the next one's.
    void askToNotify(operator().merchantTemplates);
    await send(meal, { name });
  }
  const chip = (name: 'cancel' | 'run out', label: string) => (
    <Press className="chip" onPress={() => sheet.show(name)}>
      {label}
    </Press>
  );
  return (
    <Card className={awaitsMerchant || isAsked ? 'unsent' : ''}>
      <Box className="row">
        <Box className="code grow day-number">#{dayNo}</Box>
        <Tag tone={awaitsMerchant ? 'warm' : next ? 'brand' : 'grey'}>{stateOf(meal)}</Tag>
      </Box>
      <Hint>
        {joined(
          when(meal.createdAt),
          meal.buildingName,
          yuan(meal.goodsCostFen ?? meal.goodsFen),
          shortNumber(meal.orderNo),
          endReason && word(endReason),
        )}
      </Hint>
      {appointmentAt && <Box className="big earning">{t.merchant.bookedFor(when(appointmentAt))}</Box>}
      <OrderItems items={meal.items} />
      {note && <Box className="note strong">{note}</Box>}
      <Tickets tickets={meal.tickets} />
      {status === 'PAID' && !awaitsMerchant && <Hint>{t.merchant.noRiderYet}</Hint>}
      {status === 'ACCEPTED' && courier && (
        <Box className="item row">
          <Words className="grow">{t.merchant.isComing(courier.name)}</Words>
          <CallButton phone={courier.phone} />
        </Box>
      )}
      {isAsked && (
        <Box className="waiting">
          {t.merchant.asksToCancel}
          <Box className="row wrap">
            <Action look="danger" onPress={() => sheet.show('cancel')}>
              {t.merchant.agree}
            </Action>
            <Action look="plain" onPress={() => send(meal, { name: 'KEEP_GOING' })}>
              {t.merchant.keepGoing}
            </Action>
          </Box>
        </Box>
      )}
      {next && (
        <Action disabled={!isSettled} onPress={() => goOn(next)}>
          {next === 'READY' ? t.merchant.itIsReady : t.merchant.accept}
        </Action>
      )}
      <Box className="chips">
        {may('REFUND_ITEM') && chip('run out', t.merchant.runOut)}
        {may('CANCEL') && !isAsked && chip('cancel', awaitsMerchant ? t.merchant.refuse : t.merchant.cancel)}
      </Box>
      {sheet.open === 'cancel' && <CancelSheet meal={meal} onClose={sheet.close} />}
      {sheet.open === 'run out' && <RunOutSheet meal={meal} onClose={sheet.close} />}
    </Card>
  );
}
