// What a courier's screens read. Their own entry and their tasks are kept on the phone, for a dead spot.
import type { Schemas } from '@baton/client';
import { courier, keeping } from '../../api/people';
import type { OwnOrder } from '../../shared/orders';

export const selfQuery = () => ({
  ...keeping(courier.kept<Schemas['Courier']>('self'), courier.query('/couriers/{id}', { id: courier.id() })),
  meta: { apartFromOrders: true },
});

export const tasksQuery = () =>
  keeping(courier.kept<OwnOrder[]>('tasks'), {
    queryKey: ['COURIER', courier.id(), 'tasks'],
    queryFn: async () => (await courier.all('/orders', { status: 'ACCEPTED,PICKED,AWAIT_CAR,IN_SERVICE' })).reverse(),
  });

/** The socket keeps it up to date. */
export const poolQuery = () => ({ ...courier.query('/pool', { limit: 50 }), meta: { apartFromOrders: true } });
