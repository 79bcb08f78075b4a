import type { Schemas } from '@baton/client';
import { customer, readEverythingAgain } from '../api/people';
import { Box, Press } from '../platform/controls';
import { pageFor, Screen } from '../shared/Screen';
import { t } from '../texts';
import { Action } from '../ui/Action';
import { Card, Empty, Loaded } from '../ui/parts';
import { Sheet, useSheet } from '../ui/Sheet';
import { type Address, AddressLines, AddressSheet, useAddresses } from './parts/addresses';
import { OnCampus, useCampuses } from './parts/campus';

export default pageFor(customer, function AddressBook() {
  const campuses = useCampuses().data ?? [];
  const book = useAddresses();
  const sheet = useSheet<{ campus: Schemas['Campus']; old?: Address }>();
  const removal = useSheet<Address>();
  const campusOf = ({ campusId }: Address) => campuses.find(({ id }) => id === campusId);
  const remove = ({ id }: Address) =>
    customer.delete('/me/addresses/{id}', { params: { id } }).then(readEverythingAgain).then(removal.close);
  const { open: doomed } = removal;
  return (
    <Screen title={t.customer.addressBook}>
      <Loaded query={book}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t.customer.noAddresses}</Empty>
          ) : (
            <Card>
              {items.map((address) => {
                const campus = campusOf(address);
                return (
                  <Box key={address.id} className="entry row">
                    <AddressLines address={address} campus={campus} />
                    {campus && (
                      <Press className="chip" onPress={() => sheet.show({ campus, old: address })}>
                        {t.customer.edit}
                      </Press>
                    )}
                    <Press className="chip" onPress={() => removal.show(address)}>
                      {t.customer.delete}
                    </Press>
                  </Box>
                );
              })}
            </Card>
          )
        }
      </Loaded>
      <OnCampus>
        {(campus) => <Action onPress={() => sheet.show({ campus })}>{t.customer.addAnAddress}</Action>}
      </OnCampus>
      {sheet.open && <AddressSheet {...sheet.open} onEnd={sheet.close} />}
      {doomed && (
        <Sheet title={t.customer.deleteAddress} onClose={removal.close}>
          <AddressLines address={doomed} campus={campusOf(doomed)} />
          <Action look="danger" onPress={() => remove(doomed)}>
            {t.customer.delete}
          </Action>
        </Sheet>
      )}
    </Screen>
  );
});
