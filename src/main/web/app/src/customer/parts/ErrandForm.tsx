// What every new errand has: where and when it is wanted, a tip, and its price.
import { Refusal, type Schemas } from '@baton/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { customer, sentenceOf } from '../../api/people';
import { operator } from '../../api/profile';
import { useStore } from '../../api/store';
import { Press, Words } from '../../platform/controls';
import { askToNotify } from '../../platform/wechat';
import { Screen } from '../../shared/Screen';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { Chips, Labelled, TimeField } from '../../ui/fields';
import { joined, yuan } from '../../ui/format';
import { replacePage } from '../../ui/navigation';
import { showNews } from '../../ui/news';
import { Card, Fault, Hint, Loaded } from '../../ui/parts';
import { Sheet, useSheet } from '../../ui/Sheet';
import { type Address, addressesOn, AddressLines, AddressSheet, useAddresses } from './addresses';
import { campusAmong, OnCampus, useCampuses } from './campus';
import type { NO_DELIVERY } from './errandDraft';
import { feeLines } from './fees';
import { pay } from './paying';

const TIPS_FEN = [0, 100, 200, 500];

interface Props {
  title: string;
  draft: {
    values: typeof NO_DELIVERY;
    change: (changes: Partial<typeof NO_DELIVERY>) => void;
    send: <Answer>(call: (key: string) => Promise<Answer>) => Promise<Answer>;
  };
  /** The errand's own fields on which its price depends. */
  priced: Partial<Schemas['NewErrand']> & Pick<Schemas['NewErrand'], 'type'>;
  /** Its other fields. Throws for one that is not filled in. */
  details: () => Pick<Schemas['NewErrand'], 'note' | 'pickupPoint' | 'pickupCode' | 'goodsFen'>;
  /** Why it cannot be ordered as it is. */
  obstacle?: string;
  /** If it cannot be had at once. */
  earliest?: string | null;
  children: ReactNode;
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

function Form({
  campus,
  book,
  title,
  draft,
  details,
  obstacle,
  earliest,
  children,
  ...own
}: Props & { campus: Schemas['Campus']; book: Address[] }) {
  const { tipFen, addressId, appointmentAt } = draft.values;
  const addresses = addressesOn(campus, book);
  const address = addresses.find(({ id }) => id === addressId) ?? addresses[0];
  const priced = {
    ...own.priced,
    campusId: campus.id,
    buildingId: address?.buildingId ?? undefined,
    tipFen,
    appointmentAt: appointmentAt || undefined,
  };
  const quote = useQuery({
    queryKey: ['quote', priced],
    queryFn: () => customer.post('/quotes', { body: priced, retries: 0 }),
    placeholderData: keepPreviousData,
    enabled: !obstacle,
    // The hour and the weather can change the price while the form is open.
    refetchInterval: 60_000,
  });
  const fault = obstacle ?? (quote.error && sentenceOf(quote.error));
  const price = obstacle || quote.error instanceof Refusal ? undefined : quote.data;

  async function place() {
    const what = details();
    if (!address?.recipient || !address.buildingId) throw new Error(t.customer.needsAnAddress);
    const body = {
      ...priced,
      ...what,
      buildingId: address.buildingId,
      recipient: address.recipient,
      expectedAmountFen: price?.amountFen,
    };
    await askToNotify(operator().customerTemplates);
    const { orderNo, status } = await draft.send((key) => customer.post('/errands', { body, key }));
    await replacePage('customer/order', { orderNo });
    if (status === 'CREATED') await pay(orderNo).catch((error: unknown) => showNews(sentenceOf(error)));
  }

  const footer = (
    <>
      {fault && <Fault>{fault}</Fault>}
      {price && (
        <Hint>
          {joined(
            price.goodsFen > 0 && `${word('GOODS')} ${yuan(price.goodsFen)}`,
            ...feeLines(price).map(({ label, amountFen }) => `${label} ${yuan(amountFen)}`),
            tipFen > 0 && `${word('TIP')} ${yuan(tipFen)}`,
          )}
        </Hint>
      )}
      <Action
        about={[draft.values, quote.error instanceof Refusal]}
        disabled={!price || quote.isPlaceholderData}
        onPress={place}
      >
        {t.customer.orderAndPay(price ? yuan(price.amountFen) : '')}
      </Action>
    </>
  );
  return (
    <Screen title={title} footer={footer}>
      {children}
      <Destination
        campus={campus}
        addresses={addresses}
        chosen={address}
        onChoose={(id) => draft.change({ addressId: id })}
      />
      <Card>
        <TimeField
          label={t.customer.when}
          blank={earliest ? t.customer.choose : t.customer.asSoonAsPossible}
          earliest={earliest}
          value={appointmentAt}
          onChange={(at) => draft.change({ appointmentAt: at })}
        />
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

export function ErrandForm(props: Props) {
  useStore();
  const campus = campusAmong(useCampuses().data ?? []);
  const book = useAddresses();
  return campus && book.data ? (
    <Form {...props} campus={campus} book={book.data.items} />
  ) : (
    <Screen title={props.title}>
      <Loaded query={book}>{() => <OnCampus>{() => null}</OnCampus>}</Loaded>
    </Screen>
  );
}
