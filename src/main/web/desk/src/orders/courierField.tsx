import type { Schemas } from '@baton/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ONCE, routeQuery } from '../api/queries';
import { type Field, Labelled, textOf } from '../form/fields';
import { Mistake } from '../form/typed';
import { t, word } from '../texts';
import { Fault } from '../ui/Fault';
import { joined } from '../ui/format';

const describe = ({ name, phone, load, capacity, online }: Schemas['CourierLoad']) =>
  joined(name, phone, `${load} / ${capacity}`, !online && t.orders.notOnline);

/** Those who are online, or whoever matches a typed name or phone. The server leaves out anyone it would refuse. */
function CourierPicker({ name, orderNo }: { name: string; orderNo: string }) {
  const [q, setQ] = useState('');
  const params = { forOrder: orderNo, q, online: q ? undefined : true, limit: 200 };
  const { data, error } = useQuery({
    ...routeQuery('/desk/couriers', params),
    ...ONCE,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  const hint = t.orders.findCourier;
  return (
    <>
      <Labelled label={hint}>
        <input
          type="search"
          className="form-control"
          onInput={({ currentTarget }) => setQ(currentTarget.value.trim())}
        />
      </Labelled>
      <Labelled label={word('COURIER')} hint={data?.items.length === 0 ? t.orders.nobodyCanTakeIt : undefined}>
        <select className="form-control" name={name} size={6}>
          {data?.items
            .toSorted((one, other) => one.load - other.load)
            .map((courier) => (
              <option key={courier.id} value={courier.id}>
                {describe(courier)}
              </option>
            ))}
        </select>
      </Labelled>
      {error && <Fault error={error} />}
    </>
  );
}

export const courierField = (orderNo: string): Field<string> => ({
  label: word('COURIER'),
  control: (name) => <CourierPicker name={name} orderNo={orderNo} />,
  read(typed, name) {
    if (!typed.has(name)) throw new Mistake(t.common.chooseOne);
    return textOf(typed, name);
  },
});
