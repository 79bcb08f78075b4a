import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { routeQuery, SELDOM } from '../api/queries';
import { surchargesInWords } from '../surcharges/words';
import { t, word } from '../texts';
import { joined, time, yuan } from '../ui/format';
import { Details } from '../ui/labels';
import { buildingName, type Dossier, itemInWords } from './dossier';

type Rows = [string, ReactNode][];

function proofOf({ proof, deliveryProof }: Schemas['ErrandView']) {
  if (proof) return word(`PROOF_${proof}`);
  return deliveryProof !== 'NONE' && t.orders.proofNeeded(word(deliveryProof));
}

function errandRows(dossier: Dossier & { kind: 'ERRAND' }): Rows {
  const { order, file, campus } = dossier;
  return [
    [word('MERCHANT'), joined(file.merchantName, order.dayNo && `#${order.dayNo}`, order.readyAt && word('READY'))],
    [t.common.from, order.pickupPoint],
    [t.common.to, joined(campus.name, buildingName(dossier, order.buildingId), order.recipient?.room)],
    [t.orders.parcels, order.parcelCount],
    [t.orders.size, order.size !== 'SMALL' && word(order.size)],
    [t.setup.surcharges, surchargesInWords(order.surcharges)],
    [t.orders.pickupCode, order.pickupCode],
    [t.orders.receiptCode, order.receiptCode],
    [t.common.proofOfDelivery, proofOf(order)],
    [t.orders.items, order.items.map(itemInWords).join('; ')],
    [t.common.note, order.note],
    [t.orders.storedAt, order.storagePlace],
    [t.orders.goodsCost, yuan(order.goodsCostFen)],
    [
      t.orders.overBudget,
      order.goodsAskedFen && t.orders.goodsAsked(yuan(order.goodsAskedFen), yuan(order.goodsBudgetFen)),
    ],
    [
      word('CANCEL_REQUEST'),
      order.cancelRequest && joined(time(order.cancelRequest.askedAt), word(`REQUEST_${order.cancelRequest.status}`)),
    ],
  ];
}

const rideRows = (ride: Schemas['RideView']): Rows => [
  [t.common.from, ride.pickup?.address],
  [t.common.to, ride.destination?.address],
  [t.orders.plate, ride.plate],
  [t.orders.driverArrived, time(ride.arrivedAt)],
  [t.orders.debt, ride.endedBy && ride.payable && t.orders.writtenOff],
];

function RatedCourier({ id, name, phone }: { id: string; name: string; phone: string }) {
  const rating = useQuery({ ...routeQuery('/ratings/{role}/{id}', { role: 'COURIER', id }), ...SELDOM }).data;
  return joined(name, phone, rating?.stars && `★ ${rating.stars.toFixed(1)} (${rating.count})`);
}

export function OrderDetails({ dossier }: { dossier: Dossier }) {
  const { kind, order, file } = dossier;
  return (
    <Details
      rows={[
        [word('CUSTOMER'), kind === 'RIDE' ? order.phone : joined(order.recipient?.name, order.recipient?.phone)],
        [t.orders.customerBlocked, file.customer.blocked && file.customer.reason],
        [word('COURIER'), order.courierId && order.courier && <RatedCourier id={order.courierId} {...order.courier} />],
        ...(dossier.kind === 'RIDE' ? rideRows(dossier.order) : errandRows(dossier)),
        [t.common.amount, yuan(order.amountFen)],
        [t.orders.appointment, time(order.appointmentAt)],
        [t.orders.deadline, time(order.deadlineAt)],
        [t.orders.endedBy, order.endedBy && joined(word(order.endedBy), order.endReason && word(order.endReason))],
      ]}
    />
  );
}
