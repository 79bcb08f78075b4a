// Picking up and delivering, one order or a whole group.
import { Fragment, type ReactNode, useState } from 'react';
import { courier, sentenceOf } from '../../api/people';
import { Box, Input, Press, Words } from '../../platform/controls';
import { scanCode } from '../../platform/device';
import { doorOf, type Errand } from '../../shared/orders';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { Labelled, TextField } from '../../ui/fields';
import { bare, joined, numberIn, yuan } from '../../ui/format';
import { Fault } from '../../ui/parts';
import { PhotosField } from '../../ui/photos';
import { Sheet } from '../../ui/Sheet';
import { hasTaken, stepOf, takeStep } from './steps';

interface Props {
  errands: Errand[];
  onClose: () => void;
}

export const isPurchase = ({ type, merchant }: Errand) => type === 'BUY' && !merchant;

/** Each order succeeds or fails by itself. Those that fail stay in the sheet, with the reason. */
function useGroup({ errands, onClose }: Props) {
  const [done, setDone] = useState<string[]>([]);
  const [faults, setFaults] = useState<Record<string, string | undefined>>({});
  const left = errands.filter(({ orderNo }) => !done.includes(orderNo));
  async function handOver(chosen: Errand[], step: (errand: Errand) => Promise<void>) {
    const outcomes = await Promise.all(
      chosen.map(async (errand) => [errand.orderNo, await step(errand).then(() => undefined, sentenceOf)] as const),
    );
    setFaults(Object.fromEntries(outcomes));
    setDone([...done, ...outcomes.filter(([, fault]) => !fault).map(([orderNo]) => orderNo)]);
    if (outcomes.every(([, fault]) => !fault)) onClose();
  }
  return { left, faults, handOver, forgetFault: (orderNo: string) => setFaults({ ...faults, [orderNo]: undefined }) };
}

function useTicks(atFirst: string[]) {
  const [ticked, setTicked] = useState(atFirst);
  const setTick = (orderNo: string, on: boolean) =>
    setTicked((all) => [...all.filter((other) => other !== orderNo), ...(on ? [orderNo] : [])]);
  return { ticked, setTicked, setTick };
}

const Tick = ({ on, onChange, children }: { on: boolean; onChange: (on: boolean) => void; children: ReactNode }) => (
  <Press className="menu-item" pressed={on} onPress={() => onChange(!on)}>
    <Box className={`tick ${on ? 'on' : ''}`}>{on && '✓'}</Box>
    <Box className="grow">{children}</Box>
  </Press>
);

export function PickupSheet(props: Props) {
  const { left, faults, handOver, forgetFault } = useGroup(props);
  const { ticked, setTick } = useTicks(
    left.length === 1 && !left[0]?.hasPickupCode ? left.map(({ orderNo }) => orderNo) : [],
  );
  const [typed, setTyped] = useState('');
  const prices = courier.kept<Record<string, string>>('prices');
  const priceOf = ({ orderNo }: Errand) => prices.get()?.[orderNo] ?? '';
  const priceLabel = t.courier.pricePaid;
  const chosen = left.filter(({ orderNo }) => ticked.includes(orderNo));

  function tickByCode(code: string, isWhole: boolean) {
    const found = left.filter(({ pickupCode }) => pickupCode && bare(pickupCode) === bare(code));
    found.forEach(({ orderNo }) => setTick(orderNo, true));
    // A typed code may be the beginning of a longer one.
    const mayGoOn =
      !isWhole &&
      left.some(
        ({ pickupCode }) => pickupCode && bare(pickupCode).startsWith(bare(code)) && bare(pickupCode) !== bare(code),
      );
    setTyped(found.length > 0 && !mayGoOn ? '' : code);
  }
  async function scan() {
    const code = await scanCode().catch(() => Promise.reject(new Error(t.courier.cannotScan)));
    if (code === '') throw new Error(t.courier.noCodeSeen);
    if (code) tickByCode(code, true);
  }
  const pickUp = async (errand: Errand) =>
    takeStep(errand, {
      name: 'PICKUP',
      pickupCode: errand.pickupCode,
      parcelCount: errand.parcelCount,
      goodsFen: isPurchase(errand) ? numberIn(priceOf(errand), priceLabel) : undefined,
    });

  return (
    <Sheet title={joined(word('PICKUP_STEP'), left[0]?.pickupPoint)} onClose={props.onClose}>
      {left.some(({ hasPickupCode }) => hasPickupCode) && (
        <>
          <TextField
            label={t.courier.codeOnTheParcel}
            placeholder={t.courier.typeOrTick}
            value={typed}
            onChange={(code) => tickByCode(code, false)}
          />
          {typed && !left.some(({ pickupCode }) => bare(pickupCode ?? '').startsWith(bare(typed))) && (
            <Fault>{t.courier.notYourParcel}</Fault>
          )}
          <Action look="plain" onPress={scan}>
            {t.courier.scan}
          </Action>
        </>
      )}
      {left.map((errand) => (
        <Fragment key={errand.orderNo}>
          <Tick on={ticked.includes(errand.orderNo)} onChange={(on) => setTick(errand.orderNo, on)}>
            <Words className="strong">{errand.pickupCode ?? word(errand.type)}</Words>{' '}
            <Words className="hint">{joined(t.courier.parcels(errand.parcelCount), doorOf(errand))}</Words>
          </Tick>
          {isPurchase(errand) && (
            <TextField
              label={priceLabel}
              kind="decimal"
              placeholder={t.courier.budget(yuan(errand.goodsBudgetFen))}
              value={priceOf(errand)}
              onChange={(price) => [
                prices.set({
                  ...Object.fromEntries(left.map((each) => [each.orderNo, priceOf(each)])),
                  [errand.orderNo]: price,
                }),
                forgetFault(errand.orderNo),
              ]}
            />
          )}
          {faults[errand.orderNo] && <Fault>{faults[errand.orderNo]}</Fault>}
        </Fragment>
      ))}
      <Action disabled={chosen.length === 0} onPress={() => handOver(chosen, pickUp)}>
        {t.courier.pickedUp(chosen.length)}
      </Action>
    </Sheet>
  );
}

interface Proofs {
  codes: Record<string, string | undefined>;
  photos: string[];
}

/** For a correction: the rider may have left the door, and cannot ask for them again. */
function proofsOfEarlierSteps(errands: Errand[]): Proofs {
  const steps = errands.flatMap((errand) => stepOf(errand, 'DELIVER') ?? []);
  return {
    codes: Object.fromEntries(
      steps.map(({ params, body }) => [params?.orderNo ?? '', (body as { receiptCode?: string }).receiptCode ?? '']),
    ),
    photos: steps.flatMap(({ photo }) => photo?.file ?? []).slice(0, 1),
  };
}

export function DeliverySheet(props: Props) {
  const { left, faults, handOver, forgetFault } = useGroup(props);
  const { ticked, setTicked, setTick } = useTicks(left.length === 1 ? left.map(({ orderNo }) => orderNo) : []);
  // Kept, since a phone may close the browser while its camera is open.
  const group = props.errands[0]?.buildingId ?? '';
  const place = courier.kept<Proofs & { orderNos: string[] }>(`proofs.${group}`);
  const saved = place.get();
  const { codes, photos }: Proofs =
    saved && left.some(({ orderNo }) => saved.orderNos.includes(orderNo)) ? saved : proofsOfEarlierSteps(left);
  const change = (changes: Partial<Proofs>) =>
    place.set({ codes, photos, ...changes, orderNos: left.map(({ orderNo }) => orderNo) });
  const chosen = left.filter(({ orderNo }) => ticked.includes(orderNo));

  async function deliver(errand: Errand) {
    const receiptCode = codes[errand.orderNo]?.trim() || undefined;
    const photo = receiptCode || errand.deliveryProof === 'CODE' ? undefined : photos[0];
    // In a dead spot nobody else would say so until the rider has left.
    if (errand.deliveryProof !== 'NONE' && !receiptCode && !photo)
      throw new Error(word(`NEEDS_${errand.deliveryProof}`));
    await takeStep(errand, { name: 'DELIVER', buildingId: errand.buildingId, receiptCode }, { photo });
  }
  /** The photo shows these orders, and must not be offered as proof for the next. */
  const deliverChosen = () =>
    handOver(chosen, deliver).then(() => chosen.every((errand) => hasTaken(errand, 'DELIVER')) && place.set(undefined));

  return (
    <Sheet title={joined(word('DELIVER'), left[0]?.buildingName)} onClose={props.onClose}>
      {left.length > 1 && (
        <Tick
          on={chosen.length === left.length}
          onChange={(on) => setTicked(on ? left.map(({ orderNo }) => orderNo) : [])}
        >
          {t.courier.all}
        </Tick>
      )}
      {left.map(({ orderNo, recipient, pickupCode, deliveryProof }) => (
        <Fragment key={orderNo}>
          <Tick on={ticked.includes(orderNo)} onChange={(on) => setTick(orderNo, on)}>
            <Words className="strong">{joined(recipient?.room, recipient?.name)}</Words>{' '}
            <Words className="hint">{pickupCode}</Words>
          </Tick>
          {deliveryProof.includes('CODE') && (
            <Input
              label={t.common.receiptCode}
              placeholder={t.courier.askForTheCode}
              kind="digits"
              maxLength={8}
              value={codes[orderNo] ?? ''}
              onChange={(code) => [
                change({ codes: { ...codes, [orderNo]: code } }),
                setTick(orderNo, true),
                forgetFault(orderNo),
              ]}
            />
          )}
          {faults[orderNo] && <Fault>{faults[orderNo]}</Fault>}
        </Fragment>
      ))}
      {left.some(({ deliveryProof }) => deliveryProof !== 'CODE') && (
        <Labelled label={t.courier.photoAsProof}>
          <PhotosField photos={photos} most={1} onChange={(taken) => change({ photos: taken })} />
        </Labelled>
      )}
      <Action disabled={chosen.length === 0} onPress={deliverChosen}>
        {t.courier.delivered(chosen.length)}
      </Action>
    </Sheet>
  );
}
