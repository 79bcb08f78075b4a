// The form for a new errand.
import type { Schemas } from '@baton/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useDraft } from '../api/drafts';
import { customer, sentenceOf } from '../api/people';
import { operator } from '../api/profile';
import { useStore } from '../api/store';
import { Press, Words } from '../platform/controls';
import { askToNotify } from '../platform/wechat';
import type { Errand } from '../shared/orders';
import { pageFor, Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { Chips, Counter, Labelled, TextField, TimeField } from '../ui/fields';
import { inHundredths, joined, numberIn, textIn, yuan } from '../ui/format';
import { replacePage } from '../ui/navigation';
import { showNews } from '../ui/news';
import { Card, Fault, Hint, Loaded } from '../ui/parts';
import { Sheet, useSheet } from '../ui/Sheet';
import { type Address, addressesOn, AddressLines, AddressSheet, useAddresses } from './parts/addresses';
import { campusAmong, OnCampus, useCampuses } from './parts/campus';
import { blankErrand, type ErrandDraft, typeToOrder } from './parts/errandDraft';
import { readParcelNotice } from './parts/parcelNotice';
import { pay } from './parts/paying';

const TIPS_FEN = [0, 100, 200, 500];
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

function Destination({
  campus,
  addresses,
  chosen,
  onChoose,
}: {
  campus: Schemas['Campus'];
  addresses: Address[];
  chosen?: Address;
  onChoose: (id: string) => void;
}) {
  const sheet = useSheet<'choose' | 'add'>();
  function end(id?: string) {
    if (id) onChoose(id);
    sheet.close();
  }
  return (
    <Card title={joined(t.customer.deliverTo, campus.name)}>
      {chosen ? (
        <Press className="menu-item" onPress={() => sheet.show('choose')}>
          <AddressLines address={chosen} campus={campus} />
          <Words className="hint">{t.customer.change} ›</Words>
        </Press>
      ) : (
        <Action look="plain" onPress={() => sheet.show('add')}>
          {t.customer.addAnAddress}
        </Action>
      )}
      {sheet.open === 'add' && <AddressSheet campus={campus} onEnd={end} />}
      {sheet.open === 'choose' && (
        <Sheet title={t.customer.deliverTo} onClose={sheet.close}>
          {addresses.map((address) => (
            <Press key={address.id} className="menu-item" onPress={() => end(address.id)}>
              <AddressLines address={address} campus={campus} />
            </Press>
          ))}
          <Action look="plain" onPress={() => sheet.show('add')}>
            {t.customer.addAnAddress}
          </Action>
        </Sheet>
      )}
    </Card>
  );
}

function ErrandForm({ campus, book }: { campus: Schemas['Campus']; book: Address[] }) {
  const type = typeToOrder();
  const draft = useDraft(customer, type, () => blankErrand(type));
  const { parcelCount, tipFen, goods, addressId, pickupPoint, pickupCode, note, appointmentAt } = draft.values;
  const addresses = addressesOn(campus, book);
  const address = addresses.find(({ id }) => id === addressId) ?? addresses[0];
  const priced = { campusId: campus.id, parcelCount, tipFen, goodsFen: inHundredths(goods) };
  const quote = useQuery({
    queryKey: ['quote', priced],
    queryFn: () => customer.post('/quotes', { body: priced, retries: 0 }),
    placeholderData: keepPreviousData,
  });

  async function place() {
    const what = {
      note: type === 'PICKUP' ? note : textIn(note, labelsOf(type).note),
      pickupPoint: textIn(pickupPoint, labelsOf(type).pickupPoint),
      goodsFen: type === 'BUY' ? numberIn(goods, t.customer.goodsInYuan) : undefined,
    };
    if (!address?.recipient || !address.buildingId) throw new Error(t.customer.needsAnAddress);
    const body = {
      ...priced,
      ...what,
      type,
      pickupCode,
      appointmentAt: appointmentAt || undefined,
      buildingId: address.buildingId,
      recipient: address.recipient,
    };
    await askToNotify(operator().customerTemplates);
    const { orderNo, amountFen, status } = await draft.send((key) => customer.post('/errands', { body, key }));
    await replacePage('customer/order', orderNo);
    // If the price has just changed, the order's page shows the new one first.
    if (status === 'CREATED' && amountFen === quote.data?.amountFen)
      await pay(orderNo).catch((error: unknown) => showNews(sentenceOf(error)));
  }

  const footer = (
    <>
      {quote.error && <Fault>{sentenceOf(quote.error)}</Fault>}
      {quote.data && (
        <Hint>
          {joined(
            `${t.customer.fee} ${yuan(quote.data.feeFen)}`,
            tipFen > 0 && `${word('TIP')} ${yuan(tipFen)}`,
            quote.data.goodsFen > 0 && `${word('GOODS')} ${yuan(quote.data.goodsFen)}`,
          )}
        </Hint>
      )}
      <Action about={draft.values} disabled={!quote.data || quote.isPlaceholderData} onPress={place}>
        {t.customer.orderAndPay(quote.data ? yuan(quote.data.amountFen) : '')}
      </Action>
    </>
  );
  return (
    <Screen title={word(type)} footer={footer}>
      <Card>{type === 'PICKUP' ? <ParcelFields draft={draft} /> : <OtherFields draft={draft} />}</Card>
      <Destination
        campus={campus}
        addresses={addresses}
        chosen={address}
        onChoose={(id) => draft.change({ addressId: id })}
      />
      <Card>
        <TimeField label={t.customer.when} blank={t.customer.asSoonAsPossible} {...draft.bind('appointmentAt')} />
        <Labelled label={word('TIP')}>
          <Chips
            options={TIPS_FEN.map((fen) => [fen, fen ? `¥${fen / 100}` : t.customer.noTip] as const)}
            value={tipFen}
            onChange={(fen) => draft.change({ tipFen: fen })}
          />
        </Labelled>
      </Card>
    </Screen>
  );
}

export default pageFor(customer, function NewErrand() {
  useStore();
  const campus = campusAmong(useCampuses().data ?? []);
  const book = useAddresses();
  return campus && book.data ? (
    <ErrandForm campus={campus} book={book.data.items} />
  ) : (
    <Screen title={word(typeToOrder())}>
      <Loaded query={book}>{() => <OnCampus>{() => null}</OnCampus>}</Loaded>
    </Screen>
  );
});
