// What a customer can do to an order that is under way. The server says which messages apply.
import type { Schemas } from '@baton/client';
import { useDraft, useEdits } from '../../api/drafts';
import { customer, queries } from '../../api/people';
import { Box, Press } from '../../platform/controls';
import { type Errand, hasEnded, orderIn, problemKindsOf, type Ride, routeOf } from '../../shared/orders';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { Chips, TextField, TimeField } from '../../ui/fields';
import { inHundredths, joined, numberIn, textIn, yuan } from '../../ui/format';
import { showNews } from '../../ui/news';
import { Card, Hint } from '../../ui/parts';
import { Sheet, useSheet } from '../../ui/Sheet';
import { recipientFields, RecipientFields, recipientIn } from './addresses';
import { pay } from './paying';

interface SheetProps<Order = Errand | Ride> {
  order: Order;
  onClose: () => void;
}

/** Sends a sheet's message under its draft's key. */
const sender =
  ({ order, onClose }: SheetProps, send: ReturnType<typeof useDraft>['send']) =>
  (body: Schemas['ErrandMessage'] | Schemas['RideMessage']) =>
    send((key) =>
      customer.post(routeOf(order) as '/errands/{orderNo}/messages', {
        params: { orderNo: order.orderNo },
        body: body as Schemas['ErrandMessage'],
        key,
      }),
    ).then(onClose);

function useMessage<Values extends object>(props: SheetProps, name: string, initial: () => Values) {
  const draft = useDraft(customer, `${name}.${props.order.orderNo}`, initial);
  return { ...draft, send: sender(props, draft.send) };
}

function costOfCancelling(order: Errand | Ride) {
  const fee = yuan(order.cancelFeeFen);
  if (!('type' in order)) return order.cancelFeeFen > 0 ? t.customer.rideCancelFee(fee) : t.customer.cancelIsFree;
  if (order.status === 'CREATED') return t.customer.cancelIsFree;
  return order.cancelFeeFen > 0 ? t.customer.errandCancelFee(fee) : t.customer.fullRefund;
}

function CancelSheet(props: SheetProps) {
  const { order } = props;
  const { values, bind, send } = useMessage(props, 'cancel', () => ({ reason: '' }));
  const mustAsk = 'started' in order && order.started;
  const name = mustAsk ? 'ASK_TO_CANCEL' : 'CANCEL';
  // The free time may have ended since the order was read, and no notice tells of that.
  async function cancel() {
    const fresh = await queries.fetchQuery(customer.query('/orders/{orderNo}', { orderNo: order.orderNo }));
    if (orderIn(fresh).cancelFeeFen > order.cancelFeeFen) throw new Error(t.customer.costHasChanged);
    await send({ name, reason: values.reason });
  }
  return (
    <Sheet title={word(name)} onClose={props.onClose}>
      {mustAsk && <Hint>{t.customer.mustAsk}</Hint>}
      <Box className="strong">{costOfCancelling(order)}</Box>
      <TextField label={t.customer.reason} placeholder={t.customer.optional} {...bind('reason')} />
      <Action look="danger" onPress={cancel}>
        {joined(
          mustAsk ? t.customer.sendRequest : t.customer.yesCancel,
          order.cancelFeeFen > 0 && yuan(order.cancelFeeFen),
        )}
      </Action>
    </Sheet>
  );
}

function RescheduleSheet(props: SheetProps) {
  const { values, bind, send } = useMessage(props, 'reschedule', () => ({ at: '' }));
  const label = t.customer.newTime;
  return (
    <Sheet title={word('RESCHEDULE')} onClose={props.onClose}>
      <TimeField label={label} blank={t.customer.choose} {...bind('at')} />
      <Action about={values} onPress={() => send({ name: 'RESCHEDULE', appointmentAt: textIn(values.at, label) })}>
        {t.common.save}
      </Action>
    </Sheet>
  );
}

function CorrectSheet(props: SheetProps<Errand>) {
  const { order } = props;
  const stored = { ...recipientFields(order.recipient), pickupCode: order.pickupCode ?? '' };
  const { values, edits, bind, ...draft } = useEdits(customer, `correct.${order.orderNo}`, stored);
  const send = sender(props, draft.send);
  const isOnlyTheCode = Object.keys(edits).join() === 'pickupCode';
  const save = () =>
    send({ name: 'CORRECT', pickupCode: edits.pickupCode, recipient: isOnlyTheCode ? undefined : recipientIn(values) });
  return (
    <Sheet title={word('CORRECT')} onClose={props.onClose}>
      {order.type === 'PICKUP' && order.status !== 'PICKED' && (
        <TextField label={t.customer.pickupCode} maxLength={32} {...bind('pickupCode')} />
      )}
      <RecipientFields bind={bind} />
      <Hint>{t.customer.onlyDispatchers}</Hint>
      <Action about={edits} onPress={save}>
        {t.common.save}
      </Action>
    </Sheet>
  );
}

function ProblemSheet(props: SheetProps) {
  const { values, bind, change, send } = useMessage(props, 'problem', () => ({
    kind: 'OTHER' as Schemas['RideProblemKind'],
    note: '',
  }));
  return (
    <Sheet title={word('REPORT_PROBLEM')} onClose={props.onClose}>
      <Chips options={problemKindsOf(props.order)} value={values.kind} onChange={(kind) => change({ kind })} />
      <TextField label={t.common.whatHappened} kind="lines" maxLength={500} {...bind('note')} />
      <Action
        about={values}
        onPress={() => send({ name: 'REPORT_PROBLEM', ...values }).then(() => showNews(t.customer.problemOpen))}
      >
        {t.customer.tellADispatcher}
      </Action>
    </Sheet>
  );
}

function ConfirmSheet(props: SheetProps) {
  const { send } = useMessage(props, 'confirm', () => ({}));
  return (
    <Sheet title={word('CONFIRM_RECEIPT')} onClose={props.onClose}>
      <Hint>{t.customer.aboutConfirming}</Hint>
      <Action onPress={() => send({ name: 'CONFIRM_RECEIPT' })}>{t.customer.iHaveIt}</Action>
    </Sheet>
  );
}

function ChargeSheet({ order, onClose, kind }: SheetProps<Errand> & { kind: 'TIP' | 'GOODS' }) {
  const { orderNo, goodsAskedFen, goodsBudgetFen } = order;
  const draft = useDraft(customer, `${kind}.${orderNo}`, () => ({
    amount: kind === 'TIP' ? '2' : (((goodsAskedFen ?? goodsBudgetFen) - goodsBudgetFen) / 100).toFixed(2),
  }));
  const label = t.common.amountInYuan;
  async function raiseAndPay() {
    const { chargeNo } = await draft.send((key) =>
      customer.post('/orders/{orderNo}/charges', {
        params: { orderNo },
        body: { kind, amountFen: numberIn(draft.values.amount, label) },
        key,
      }),
    );
    await pay(orderNo, chargeNo);
    onClose();
  }
  return (
    <Sheet title={word(`CHARGE_${kind}`)} onClose={onClose}>
      <TextField label={label} kind="decimal" {...draft.bind('amount')} />
      <Hint>{t.customer.allToTheRider}</Hint>
      <Action about={draft.values} onPress={raiseAndPay}>
        {t.customer.pay(yuan(inHundredths(draft.values.amount) ?? 0))}
      </Action>
    </Sheet>
  );
}

const SHEETS = {
  RESCHEDULE: RescheduleSheet,
  REPORT_PROBLEM: ProblemSheet,
  CANCEL: CancelSheet,
  ASK_TO_CANCEL: CancelSheet,
  CONFIRM_RECEIPT: ConfirmSheet,
};

export function OrderChanges({ order }: { order: Errand | Ride }) {
  const { open, show, close } = useSheet<keyof typeof SHEETS | 'CORRECT' | 'TIP' | 'GOODS'>();
  const errand = 'type' in order ? order : undefined;
  const allowed: string[] = order.allowedMessages;
  const mayTip = errand && errand.status !== 'CREATED' && !hasEnded(errand);
  const others = (
    ['RESCHEDULE', 'CORRECT', 'REPORT_PROBLEM', errand?.started ? 'ASK_TO_CANCEL' : 'CANCEL'] as const
  ).filter((name) => allowed.includes(name));
  const Form = open && open in SHEETS ? SHEETS[open as keyof typeof SHEETS] : undefined;
  return (
    <>
      {errand?.goodsAskedFen != null && (
        <Card title={t.customer.overBudget}>
          <Hint>{t.customer.goodsAsked(yuan(errand.goodsAskedFen), yuan(errand.goodsBudgetFen))}</Hint>
          <Action onPress={() => show('GOODS')}>{t.customer.payTheDifference}</Action>
        </Card>
      )}
      {(allowed.length > 0 || mayTip) && (
        <Card>
          {allowed.includes('CONFIRM_RECEIPT') && (
            <Action onPress={() => show('CONFIRM_RECEIPT')}>{word('CONFIRM_RECEIPT')}</Action>
          )}
          <Box className="chips">
            {mayTip && (
              <Press className="chip" onPress={() => show('TIP')}>
                {t.customer.addATip}
              </Press>
            )}
            {others.map((name) => (
              <Press key={name} className="chip" onPress={() => show(name)}>
                {word(name)}
              </Press>
            ))}
          </Box>
        </Card>
      )}
      {Form && <Form order={order} onClose={close} />}
      {errand && open === 'CORRECT' && <CorrectSheet order={errand} onClose={close} />}
      {errand && (open === 'TIP' || open === 'GOODS') && <ChargeSheet order={errand} kind={open} onClose={close} />}
    </>
  );
}
