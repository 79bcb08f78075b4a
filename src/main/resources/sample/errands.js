// The student's phone, and a rider's.
import { pay } from './operator.js';
import { isOpen, phone, yuan } from './phone.js';

export const ERRAND = {
  type: 'PICKUP', campusId: 'demo', buildingId: '12', pickupPoint: '东门快递驿站', parcelCount: 1, pickupCode: 'A-17',
  recipient: { name: '收件人', phone: '13800005678', room: '305' },
};

export function student(name, title) {
  let orders;
  const shown = () => orders?.find(isOpen) ?? orders?.[0];
  const { api, on, place, send, need, showOrder, offer, onExchange } = phone(name, title, 'student-app', async () => {
    orders = (await api.get('/errands?limit=20')).items;
    const order = shown();
    showOrder('errand', order, isOpen(order) ? `${yuan(order.amountFen)} · 收货码 Receipt code ${order.receiptCode}` : order?.endReason);
    offer(isOpen(order) ? [...order.allowedMessages, order.status === 'CREATED' && 'PAY'] : ['PLACE']);
  });

  on('PLACE', () => place('errands', orders, ERRAND));
  on('PAY', () => pay(need(shown()), onExchange));
  on('CONFIRM_RECEIPT', () => send('errands', shown(), 'CONFIRM_RECEIPT'));
  on('CANCEL', () => send('errands', shown(), 'CANCEL'));
}

export function rider(name, title) {
  let order;
  const { api, part, on, send, showOrder, offer } = phone(name, title, 'rider-app', async () => {
    const [mine, pool, wallet] = await Promise.all(['/errands?limit=20', '/pool', '/wallet'].map(api.get));
    const listed = pool.items.at(-1);
    // A rival may take it between the two reads.
    order = mine.items.find(isOpen) ?? (listed && await api.get(`/errands/${listed.orderNo}`).catch(() => undefined));
    showOrder('errand', order, `钱包 Wallet ${yuan(wallet.availableFen)} · 冻结 on hold ${yuan(wallet.heldFen)}`);
    offer(order?.allowedMessages ?? []);
  });

  on('ACCEPT', () => send('errands', order, 'ACCEPT'));
  on('PICKUP', () => send('errands', order, 'PICKUP', { pickupCode: 'A-17', parcelCount: 1 }));
  on('DELIVER', () => send('errands', order, 'DELIVER', { buildingId: part('select').value, receiptCode: part('input[name=receiptCode]').value }));
}
