import { startDraft } from '../../api/drafts';
import { customer } from '../../api/people';
import { transport } from '../../platform/network';
import type { Errand } from '../../shared/orders';
import { openPage } from '../../ui/navigation';
import type { Address } from './addresses';
import { chooseCampus } from './campus';

export const blankErrand = (type: Errand['type']) => ({
  type,
  pickupPoint: '',
  pickupCode: '',
  parcelCount: 1,
  note: '',
  goods: '',
  tipFen: 0,
  addressId: '',
  appointmentAt: '',
});

export type ErrandDraft = ReturnType<typeof blankErrand>;

const chosenType = () => customer.kept<Errand['type']>('type');

export const typeToOrder = () => chosenType().get() ?? 'PICKUP';

/** Each type has a draft of its own, which is still there after Back. */
export function orderErrand(type: Errand['type']) {
  chosenType().set(type);
  return openPage('customer/errand');
}

/** A parcel's code and note belong to that parcel, and are not repeated. */
export async function orderAgain({
  type,
  campusId,
  buildingId,
  recipient,
  pickupPoint,
  parcelCount,
  note,
  goodsFen,
}: Errand) {
  const isSame = (address: Address) =>
    address.campusId === campusId &&
    address.buildingId === buildingId &&
    JSON.stringify(address.recipient) === JSON.stringify(recipient);
  const known = (await customer.get('/me/addresses')).items.find(isSame);
  const address =
    known ??
    (recipient &&
      (await customer.put('/me/addresses/{id}', {
        params: { id: transport.newKey() },
        body: { campusId, buildingId, recipient },
      })));
  const what =
    type === 'PICKUP' ? {} : { parcelCount, note: note ?? '', goods: goodsFen ? (goodsFen / 100).toFixed(2) : '' };
  chooseCampus(campusId);
  startDraft<ErrandDraft>(customer, type, { ...blankErrand(type), pickupPoint, addressId: address?.id ?? '', ...what });
  await orderErrand(type);
}
