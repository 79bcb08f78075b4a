import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import { t } from '../texts';
import { joined, yuan } from '../ui/format';

export type OrderFile = Schemas['OrderFile'];

/** All that an order's page shows. */
export type Dossier =
  | { kind: 'ERRAND'; file: OrderFile; order: Schemas['ErrandView']; campus: Schemas['Campus'] }
  | { kind: 'RIDE'; file: OrderFile; order: Schemas['RideView']; track: Schemas['TripMeasures'] };

/** The file comes first: its version must not be newer than what is shown. */
export async function readDossier(orderNo: string): Promise<Dossier> {
  const file = await baton.get('/desk/orders/{orderNo}', { orderNo });
  if (file.kind === 'RIDE') {
    const [order, track] = await Promise.all([
      baton.get('/rides/{orderNo}', { orderNo }),
      baton.get('/rides/{orderNo}/track', { orderNo }),
    ]);
    return { kind: 'RIDE', file, order, track };
  }
  const order = await baton.get('/errands/{orderNo}', { orderNo });
  return { kind: 'ERRAND', file, order, campus: await baton.get('/campuses/{id}', { id: order.campusId }) };
}

export const buildingName = (dossier: Dossier, id: string) =>
  (dossier.kind === 'ERRAND' && dossier.campus.buildings.find((building) => building.id === id)?.name) || id;

export const itemInWords = ({ name, quantity, priceFen, options = [], refunded }: Schemas['OrderItem']) =>
  joined(
    `${name} ×${quantity}`,
    options.map((option) => option.name).join(' / '),
    yuan(priceFen),
    refunded && t.orders.refundedCount(refunded),
  );
