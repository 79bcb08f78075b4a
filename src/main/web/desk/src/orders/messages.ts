// The dialog for each message that a dispatcher may send. It goes down the same path as an app's.
import type { Schemas } from '@baton/client';
import type { ReactNode } from 'react';
import { baton } from '../api/baton';
import { ask, type Attempt } from '../form/ask';
import {
  choice,
  coded,
  dayAndTime,
  type Fields,
  inKilometres,
  inYuan,
  optionalText,
  reasonField,
  wholeNumber,
} from '../form/fields';
import { onlyChanged } from '../form/values';
import { lookUp, t, word } from '../texts';
import { joined } from '../ui/format';
import { courierField } from './courierField';
import { type Dossier, itemInWords, type OrderFile, readDossier } from './dossier';
import { askAboutCancelling } from './rulings';

type Message = Schemas['ErrandMessage'] | Schemas['RideMessage'];
type MessageName = Schemas['ErrandMessageName'] | Schemas['RideMessageName'];
type Errand = Dossier & { kind: 'ERRAND' };

export const labelOfMessage = (file: OrderFile, name: string) =>
  (name === file.ownMessage && file.waitsAt) || word(name);

function sendMessage({ kind, orderNo, version }: OrderFile, message: Message, attempt: Attempt) {
  const call = { params: { orderNo, version }, ...attempt };
  return kind === 'RIDE'
    ? baton.post('/rides/{orderNo}/messages', { ...call, body: message as Schemas['RideMessage'] })
    : baton.post('/errands/{orderNo}/messages', { ...call, body: message as Schemas['ErrandMessage'] });
}

function buildingField({ order, campus }: Errand) {
  const buildings = new Map(campus.buildings.map(({ id, name }) => [id, name]));
  if (!buildings.has(order.buildingId)) buildings.set(order.buildingId, t.orders.removedBuilding);
  return choice(t.orders.building, [...buildings], order.buildingId);
}

/** Only what was changed is sent, so that it cannot undo a colleague's correction. */
function askToCorrect(dossier: Errand, heading: { title: string; about: ReactNode[] }) {
  ask({
    ...heading,
    fields: {
      buildingId: buildingField(dossier),
      pickupCode: optionalText(t.orders.newPickupCode, '', { hint: t.orders.blankKeepsIt }),
      parcelCount: wholeNumber(t.orders.parcels, dossier.order.parcelCount),
      reason: reasonField(),
    },
    send: ({ reason, ...values }, attempt, changed) =>
      sendMessage(dossier.file, { name: 'CORRECT', reason, ...onlyChanged(values, changed) }, attempt),
  });
}

export function askToSend(dossier: Dossier, name: MessageName, label = labelOfMessage(dossier.file, name)) {
  const { file, order } = dossier;
  const heading = {
    title: joined(label, file.orderNo),
    about: [name === file.ownMessage ? t.effects.OWN_STEP : lookUp(t.effects, name)],
  };
  const reason = reasonField();
  const askFor = <Values>(fields: Fields<Values>, message: (values: Values) => Message) =>
    ask({ ...heading, fields, send: (values, attempt) => sendMessage(file, message(values), attempt) });

  if (dossier.kind === 'ERRAND' && name === 'CORRECT') return askToCorrect(dossier, heading);
  if (dossier.kind === 'ERRAND' && name === 'DELIVER')
    return askFor({ buildingId: buildingField(dossier), reason }, (values) => ({ name, ...values }));
  if (dossier.kind === 'ERRAND' && name === 'REFUND_ITEM')
    return askFor(
      {
        line: choice(
          t.orders.items,
          dossier.order.items.map((item, line) => [String(line), itemInWords(item)]),
        ),
        quantity: wholeNumber(t.orders.missingInAll, 1),
        reason,
      },
      (values) => ({ name, ...values, line: Number(values.line) }),
    );
  switch (name) {
    case 'CANCEL':
      return askAboutCancelling({
        ...heading,
        file,
        send: (values, attempt) => sendMessage(file, { name, ...values }, attempt),
      });
    case 'REASSIGN':
      return askFor({ courierId: courierField(file.orderNo), reason }, (values) => ({ name, ...values }));
    case 'RESCHEDULE':
      return askFor({ appointmentAt: dayAndTime(t.orders.newTime, order.createdAt), reason }, (values) => ({
        name,
        ...values,
      }));
    case 'REPORT_PROBLEM': {
      const kinds = coded<Schemas['RideProblemKind']>(
        ...(dossier.kind === 'RIDE' ? (['ACCIDENT', 'OVERCHARGED'] as const) : []),
        'LOST',
        'DAMAGED',
        'WRONG_DETAILS',
        'REFUSED',
        'OTHER',
      );
      return askFor({ kind: choice(t.common.kind, kinds), note: reason }, (values) => ({ name, ...values }));
    }
    case 'FINISH':
      return askFor(
        { distanceMeters: inKilometres(t.orders.kilometres), extrasFen: inYuan(t.orders.extrasInYuan, 0), reason },
        (values) => ({ name, ...values }),
      );
    case 'ADJUST_FARE':
      return askFor({ amountFen: inYuan(t.orders.newTotal, order.amountFen), reason }, (values) => ({
        name,
        ...values,
      }));
    default:
      // This includes the messages that an operator has drawn, which the types cannot know.
      return askFor({ reason }, (values) => ({ name, ...values }) as Message);
  }
}

/** From the row of an untaken order. */
export async function askToAssign(orderNo: string) {
  const dossier = await readDossier(orderNo);
  if (dossier.order.courier) throw new Error(t.orders.takenMeanwhile(dossier.order.courier.name));
  await askToSend(dossier, 'REASSIGN', t.common.assign);
}
