import type { Schemas } from '@baton/client';

export const OPEN_STATUSES = {
  ERRAND: ['CREATED', 'PAID', 'ACCEPTED', 'PICKED', 'DELIVERED'] satisfies Schemas['ErrandStatus'][],
  RIDE: [
    'BOOKED',
    'DISPATCHING',
    'AWAIT_CAR',
    'IN_SERVICE',
    'IN_REVIEW',
    'AWAIT_PAYMENT',
  ] satisfies Schemas['RideStatus'][],
};

export const ENDINGS: Schemas['OrderStatus'][] = ['COMPLETED', 'CANCELLED', 'FAILED'];
