import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useDraft } from '../../api/drafts';
import { customer } from '../../api/people';
import { Box, type InputProps } from '../../platform/controls';
import { t } from '../../texts';
import { Action } from '../../ui/Action';
import { SelectField, TextField } from '../../ui/fields';
import { joined, textIn } from '../../ui/format';
import { Hint } from '../../ui/parts';
import { Sheet } from '../../ui/Sheet';
import { chooseCampus, chosenCampus } from './campus';

export type Address = Schemas['SavedAddress'];

async function readAddresses() {
  const book = await customer.get('/me/addresses');
  // On a new phone, the address book tells the campus.
  const campusId = book.items.find((address) => address.campusId)?.campusId;
  if (campusId && !chosenCampus().get()) chooseCampus(campusId);
  return book;
}

export const useAddresses = () =>
  useQuery({ ...customer.query('/me/addresses'), queryFn: readAddresses, refetchInterval: false });

const buildingOf = ({ buildingId }: Address, campus: Schemas['Campus']) =>
  campus.buildings.find(({ id, enabled }) => id === buildingId && enabled !== false);

/** Those to which this campus still delivers. */
export const addressesOn = (campus: Schemas['Campus'], all: Address[]) =>
  all.filter((address) => address.campusId === campus.id && buildingOf(address, campus));

export const AddressLines = ({ address, campus }: { address: Address; campus?: Schemas['Campus'] }) => (
  <Box className="grow">
    <Box className="strong">
      {address.place?.address ?? joined(campus && buildingOf(address, campus)?.name, address.recipient?.room)}
    </Box>
    <Hint>{joined(address.recipient?.name, address.recipient?.phone)}</Hint>
  </Box>
);

export const RecipientFields = ({
  bind,
}: {
  bind: (field: 'name' | 'phone' | 'room') => Pick<InputProps, 'value' | 'onChange'>;
}) => (
  <>
    <TextField label={t.customer.room} maxLength={64} {...bind('room')} />
    <TextField label={t.customer.recipient} maxLength={64} {...bind('name')} />
    <TextField label={t.customer.phone} kind="phone" {...bind('phone')} />
  </>
);

export const recipientFields = (recipient?: Schemas['Recipient'] | null) => ({
  name: recipient?.name ?? '',
  phone: recipient?.phone ?? '',
  room: recipient?.room ?? '',
});

export const recipientIn = ({ name, phone, room }: ReturnType<typeof recipientFields>) => ({
  name: textIn(name, t.customer.recipient),
  phone: textIn(phone, t.customer.phone),
  room,
});

export function AddressSheet({
  campus,
  old,
  onEnd,
}: {
  campus: Schemas['Campus'];
  old?: Address;
  onEnd: (savedId?: string) => void;
}) {
  const draft = useDraft(customer, `address.${old?.id ?? campus.id}`, () => ({
    buildingId: old?.buildingId ?? '',
    ...recipientFields(old?.recipient),
  }));
  const buildings = campus.buildings
    .filter(({ enabled }) => enabled !== false)
    .map(({ id, name }) => [id, name] as const);
  async function save() {
    const body = {
      campusId: campus.id,
      buildingId: textIn(draft.values.buildingId, t.customer.building),
      recipient: recipientIn(draft.values),
    };
    onEnd((await draft.send((key) => customer.put('/me/addresses/{id}', { params: { id: old?.id ?? key }, body }))).id);
  }
  return (
    <Sheet title={joined(t.customer.deliveryAddress, campus.name)} onClose={() => onEnd()}>
      <SelectField
        label={t.customer.building}
        options={[['', t.customer.choose], ...buildings]}
        {...draft.bind('buildingId')}
      />
      <RecipientFields bind={draft.bind} />
      <Action about={draft.values} onPress={save}>
        {t.common.save}
      </Action>
    </Sheet>
  );
}
