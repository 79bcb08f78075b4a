// The two ways in which a shop gives money back.
import type { Schemas } from '@baton/client';
import { useState } from 'react';
import { merchant, readEverythingAgain, sentenceOf } from '../../api/people';
import { namesOf } from '../../shared/dishes';
import { t } from '../../texts';
import { Action } from '../../ui/Action';
import { Chips, Counter, TextField } from '../../ui/fields';
import { joined, textIn, yuan } from '../../ui/format';
import { showNews } from '../../ui/news';
import { Hint } from '../../ui/parts';
import { Sheet } from '../../ui/Sheet';
import type { Meal } from './counter';

interface Props {
  meal: Meal;
  onClose: () => void;
}

/** It needs no stored key, since none of a merchant's messages has an effect the second time. */
export async function send({ orderNo }: Meal, body: Schemas['ErrandMessage']) {
  try {
    await merchant.post('/errands/{orderNo}/messages', { params: { orderNo }, body });
  } finally {
    await readEverythingAgain();
  }
}

export function CancelSheet({ meal, onClose }: Props) {
  const [reason, setReason] = useState(meal.cancelRequest?.status === 'OPEN' ? t.merchant.customerAsked : '');
  const label = t.merchant.reasonForTheCustomer;
  return (
    <Sheet
      title={joined(meal.awaitsMerchant ? t.merchant.refuse : t.merchant.cancel, `#${meal.dayNo}`)}
      onClose={onClose}
    >
      <Hint>{t.merchant.aboutCancelling}</Hint>
      <Chips options={t.merchant.usualReasons.map((each) => [each, each])} value={reason} onChange={setReason} />
      <TextField label={label} value={reason} onChange={setReason} />
      <Action
        look="danger"
        about={reason}
        onPress={() => send(meal, { name: 'CANCEL', reason: textIn(reason, label) }).then(onClose)}
      >
        {t.merchant.cancelAndRefund}
      </Action>
    </Sheet>
  );
}

export function RunOutSheet({ meal, onClose }: Props) {
  // As it stood when the sheet opened, so that a colleague's refund of the same dish is not added to.
  const [items] = useState(meal.items);
  const [line, setLine] = useState(-1);
  const [count, setCount] = useState(1);
  const item = items[line];
  const supplied = ({ quantity, refunded = 0 }: Schemas['OrderItem']) => quantity - refunded;

  async function refund({ refunded = 0, dishId }: Schemas['OrderItem'], stopSelling: boolean) {
    await send(meal, { name: 'REFUND_ITEM', line, quantity: refunded + count });
    onClose();
    if (stopSelling && dishId)
      await merchant
        .put('/merchants/{id}/dishes/{dishId}', { params: { id: merchant.id(), dishId }, body: { soldOut: true } })
        .catch((error: unknown) => showNews(joined(t.merchant.stillOnSale, sentenceOf(error))));
  }
  return (
    <Sheet title={joined(t.merchant.runOut, `#${meal.dayNo}`)} onClose={onClose}>
      <Hint>{t.merchant.aboutRunningOut}</Hint>
      <Chips
        options={items.flatMap((each, index) =>
          supplied(each) > 0 ? [[index, joined(each.name, namesOf(each.options))] as const] : [],
        )}
        value={line}
        onChange={(index) => [setLine(index), setCount(1)]}
      />
      {item && (
        <>
          {supplied(item) > 1 && (
            <Counter label={t.merchant.howManyAreMissing} value={count} most={supplied(item)} onChange={setCount} />
          )}
          {item.dishId && (
            <Action about={[line, count]} onPress={() => refund(item, true)}>
              {t.merchant.refundAndStop(yuan(item.priceFen * count))}
            </Action>
          )}
          <Action look="plain" about={[line, count]} onPress={() => refund(item, false)}>
            {t.merchant.refundOnly(yuan(item.priceFen * count))}
          </Action>
        </>
      )}
    </Sheet>
  );
}
