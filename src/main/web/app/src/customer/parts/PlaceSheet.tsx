import type { Schemas } from '@baton/client';
import { useState } from 'react';
import { customer, readEverythingAgain } from '../../api/people';
import { operator } from '../../api/profile';
import { hasMap, PlacePicker } from '../../platform/maps';
import { transport } from '../../platform/network';
import { locate } from '../../shared/orders';
import { t } from '../../texts';
import { Action } from '../../ui/Action';
import { TextField } from '../../ui/fields';
import { textIn } from '../../ui/format';
import { MenuItem } from '../../ui/parts';
import { Sheet } from '../../ui/Sheet';
import { useAddresses } from './addresses';

type Place = Schemas['Place'];

/** A place is a saved one, one on the map, or where the phone is. A new one is saved, unless the address book is full. */
export function PlaceSheet({ title, onEnd }: { title: string; onEnd: (place?: Place) => void }) {
  const saved = useAddresses().data?.items.flatMap(({ place }) => place ?? []) ?? [];
  const [onMap, setOnMap] = useState(false);
  const [name, setName] = useState('');
  const label = t.customer.describeHere;

  function choose(place?: Place) {
    if (place && !saved.some(({ address }) => address === place.address)) {
      customer
        .put('/me/addresses/{id}', { params: { id: transport.newKey() }, body: { place } })
        .then(readEverythingAgain, () => {});
    }
    onEnd(place);
  }

  return (
    <Sheet title={title} onClose={() => onEnd()}>
      {onMap ? (
        <PlacePicker mapKey={operator().mapKey} label={title} onEnd={choose} />
      ) : (
        <>
          {saved.map((place) => (
            <MenuItem key={place.address} onPress={() => onEnd(place)}>
              {place.address}
            </MenuItem>
          ))}
          {hasMap(operator()) && <Action onPress={() => setOnMap(true)}>{t.customer.onTheMap}</Action>}
          <TextField label={label} placeholder={t.customer.placeExample} value={name} onChange={setName} />
          <Action
            look="plain"
            about={name}
            onPress={async () => choose({ address: textIn(name, label), ...(await locate()) })}
          >
            {t.customer.useMyPosition}
          </Action>
        </>
      )}
    </Sheet>
  );
}
