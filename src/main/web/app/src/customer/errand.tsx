// The form for a parcel pick-up, a purchase or another errand.
import { useState } from 'react';
import { useDraft } from '../api/drafts';
import { customer } from '../api/people';
import type { Errand } from '../shared/orders';
import { pageFor } from '../shared/Screen';
import { t, word } from '../texts';
import { Chips, Counter, inWords, Labelled, TextField } from '../ui/fields';
import { inHundredths, numberIn, textIn } from '../ui/format';
import { Card, Hint } from '../ui/parts';
import { blankErrand, type ErrandDraft, typeToOrder } from './parts/errandDraft';
import { ErrandForm } from './parts/ErrandForm';
import { readParcelNotice } from './parts/parcelNotice';

const MOST_PARCELS = 20;

type Draft = ReturnType<typeof useDraft<ErrandDraft>>;

function ParcelFields({ draft }: { draft: Draft }) {
  const [message, setMessage] = useState('');
  const { place, codes } = readParcelNotice(message);
  function fillIn(pasted: string) {
    const found = readParcelNotice(pasted);
    const [pickupCode, ...others] = found.codes;
    setMessage(pasted);
    draft.change({
      ...(found.place && { pickupPoint: found.place }),
      ...(pickupCode && { pickupCode, parcelCount: Math.min(found.codes.length, MOST_PARCELS) }),
      ...(others.length > 0 && { note: t.customer.otherCodes(others.join(', ')) }),
    });
  }
  return (
    <>
      <TextField
        label={t.customer.textMessage}
        placeholder={t.customer.pasteHere}
        kind="lines"
        maxLength={500}
        value={message}
        onChange={fillIn}
      />
      {message.trim() && !(place && codes[0]) && <Hint>{t.customer.notAllRead}</Hint>}
      <TextField label={t.customer.pickupPoint} {...draft.bind('pickupPoint')} />
      <TextField label={t.customer.pickupCode} maxLength={32} {...draft.bind('pickupCode')} />
      <Counter
        label={t.customer.parcels}
        most={MOST_PARCELS}
        value={draft.values.parcelCount}
        onChange={(parcelCount) => draft.change({ parcelCount })}
      />
      <TextField label={t.customer.note} placeholder={t.customer.optional} maxLength={500} {...draft.bind('note')} />
    </>
  );
}

const labelsOf = (type: Errand['type']) =>
  type === 'BUY'
    ? { note: t.customer.whatToBuy, pickupPoint: t.customer.whereToBuyIt }
    : { note: t.customer.whatToDo, pickupPoint: type === 'PICKUP' ? t.customer.pickupPoint : t.customer.whereItStarts };

function OtherFields({ draft }: { draft: Draft }) {
  const { type } = draft.values;
  return (
    <>
      <TextField label={labelsOf(type).note} kind="lines" maxLength={500} {...draft.bind('note')} />
      <TextField label={labelsOf(type).pickupPoint} {...draft.bind('pickupPoint')} />
      {type === 'BUY' && <TextField label={t.customer.goodsInYuan} kind="decimal" {...draft.bind('goods')} />}
      {type === 'BUY' && <Hint>{t.customer.aboutGoods}</Hint>}
    </>
  );
}

export default pageFor(customer, function NewErrand() {
  const type = typeToOrder();
  const draft = useDraft(customer, type, () => blankErrand(type));
  const { parcelCount, size, goods, pickupPoint, pickupCode, note } = draft.values;
  const details = () => ({
    pickupCode,
    note: type === 'PICKUP' ? note : textIn(note, labelsOf(type).note),
    pickupPoint: textIn(pickupPoint, labelsOf(type).pickupPoint),
    goodsFen: type === 'BUY' ? numberIn(goods, t.customer.goodsInYuan) : undefined,
  });
  return (
    <ErrandForm
      title={word(type)}
      draft={draft}
      priced={{ type, parcelCount, size, goodsFen: inHundredths(goods) }}
      details={details}
    >
      <Card>
        {type === 'PICKUP' ? <ParcelFields draft={draft} /> : <OtherFields draft={draft} />}
        <Labelled label={t.customer.size}>
          <Chips
            options={inWords('SMALL', 'MEDIUM', 'LARGE')}
            value={size}
            onChange={(size) => draft.change({ size })}
          />
        </Labelled>
      </Card>
    </ErrandForm>
  );
});
