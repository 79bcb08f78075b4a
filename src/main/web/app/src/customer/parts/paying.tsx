import { customer, readEverythingAgain } from '../../api/people';
import { operator } from '../../api/profile';
import { isInWechat, openPayment, payingApp } from '../../platform/wechat';
import { orderIn, type OwnOrder } from '../../shared/orders';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { joined, yuan } from '../../ui/format';

/** Never queued: a payment happens while the customer is looking, or not at all. */
export async function pay(orderNo: string, chargeNo?: string) {
  const appId = payingApp(operator());
  // Without an official account, WeChat's own browser cannot open a payment either.
  const body = { chargeNo, appId, outsideWechat: !isInWechat || !appId };
  await openPayment(await customer.post('/orders/{orderNo}/payments', { params: { orderNo }, body, retries: 0 }));
  await readEverythingAgain();
}

export const isPayable = ({ errand, ride }: OwnOrder) => errand?.status === 'CREATED' || Boolean(ride?.payable);

export const PayButtons = ({ own }: { own: OwnOrder }) => (
  <>
    {isPayable(own) && (
      <Action onPress={() => pay(own.orderNo)}>{t.customer.pay(yuan(orderIn(own).amountFen ?? 0))}</Action>
    )}
    {own.dueCharges.map(({ chargeNo, kind, amountFen }) => (
      <Action key={chargeNo} onPress={() => pay(own.orderNo, chargeNo)}>
        {joined(t.customer.pay(yuan(amountFen)), word(`CHARGE_${kind}`))}
      </Action>
    ))}
  </>
);
