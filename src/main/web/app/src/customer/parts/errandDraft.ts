import { startDraft } from '../../api/drafts';
import { customer } from '../../api/people';
import { transport } from '../../platform/network';
import type { Errand } from '../../shared/orders';
import { asTyped } from '../../ui/format';
import { openPage } from '../../ui/navigation';
import type { Address } from './addresses';
import { chooseCampus } from './campus';

export const NO_DELIVERY = { note: '', tipFen: 0, addressId: '', appointmentAt: '' };

export const blankErrand = (type: Errand['type']) => ({
  ...NO_DELIVERY,
  type,
  pickupPoint: '',
  pickupCode: '',
  parcelCount: 1,
  size: 'SMALL' as Errand['size'],
  goods: '',
});

export type ErrandDraft = ReturnType<typeof blankErrand>;

const chosenType = () => customer.kept<Errand['type']>('type');

export const typeToOrder = () => chosenType().get() ?? 'PICKUP';

/** Each type has a draft of its own, which is still there after Back. */
export function orderErrand(type: Errand['type']) {
  chosenType().set(type);
  return openPage('customer/errand');
}

/** Turns to an earlier order's campus, and gives the id of its address. That is saved again if it was deleted. */
export async function addressLike({ campusId, buildingId, recipient }: Errand) {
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
  chooseCampus(campusId);
  return address?.id ?? '';
}

/** A parcel's code and note belong to that parcel, and are not repeated. */
export async function orderAgain(errand: Errand) {
  const { type, pickupPoint, parcelCount, size, note, goodsFen } = errand;
  const what = type === 'PICKUP' ? {} : { parcelCount, size, note: note ?? '', goods: asTyped(goodsFen || undefined) };
  startDraft<ErrandDraft>(customer, type, {
    ...blankErrand(type),
    pickupPoint,
    addressId: await addressLike(errand),
    ...what,
  });
  await orderErrand(type);
}
