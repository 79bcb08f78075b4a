// What a dispatcher can do to an order. The server says which apply, and each goes down the same path as an app's message.
import { get, post, url } from './api.js';
import { ask, choice, hundredths, moment, reason, text } from './dialog.js';
import { button } from './dom.js';
import { t, word, yuan } from './words.js';

async function building(order) {
  const { buildings } = await get(url`/campuses/${order.campusId}`);
  return choice('buildingId', t('楼栋', 'Building'), buildings.map(({ id, name }) => [id, name]), order.buildingId);
}

async function courier(order) {
  const { items } = await get(url`/desk/couriers?online=true&limit=200&campusId=${order.campusId ?? ''}`);
  const free = items.filter((each) => each.kind === (order.campusId ? 'RIDER' : 'DRIVER') && each.load < each.capacity && each.id !== order.courierId);
  const field = text('courierId', t('接单人编号', 'Courier id'), null, { list: 'desk-couriers', required: true, autocomplete: 'off' });
  const suggestions = document.createElement('datalist');
  suggestions.id = 'desk-couriers';
  suggestions.append(...free.map((each) => new Option(`${each.name} · ${each.load} / ${each.capacity}`, each.id)));
  field.element.append(suggestions);
  return field;
}

/** What a message needs besides its reason. */
const FIELDS = {
  REASSIGN: (order) => [courier(order)],
  DELIVER: (order) => [building(order)],
  RESCHEDULE: (order) => [moment('appointmentAt', t('新的时间', 'New time'), order.createdAt)],
  CORRECT: (order) => [
    building(order),
    text('pickupCode', t('新的取件码（不改则留空）', 'New pickup code (blank keeps it)')),
    text('parcelCount', t('件数', 'Parcels'), order.parcelCount),
  ],
  FINISH: () => [text('distanceMeters', t('里程（米）', 'Distance in metres'), null, { required: true })],
};

export const routeOf = (file) => url`/${file.kind.toLowerCase()}s/${file.orderNo}`;

function messageButton(name, order, file) {
  return button(word(name), async () => {
    const fields = await Promise.all(FIELDS[name]?.(order) ?? []);
    ask(`${word(name)} · ${order.orderNo}`, null, [...fields, reason()], (values, key) => post(`${routeOf(file)}/messages`, { ...values, name }, key));
  });
}

function refundButton(order, file) {
  const parties = ['PLATFORM', order.courierId && 'COURIER', order.merchantId && 'MERCHANT'].filter(Boolean);
  return button(word('REFUND'), () => ask(
    `${word('REFUND')} · ${order.orderNo}`,
    t(`最多还能退 ${yuan(file.refundableFen)}`, `At most ${yuan(file.refundableFen)} is left to refund`),
    [hundredths('amountFen', t('金额（元）', 'Amount in yuan')), choice('liable', t('承担方', 'Who bears it'), parties), reason()],
    (values, key) => post(url`/orders/${order.orderNo}/refunds`, values, key)));
}

export const actions = (order, file) => [
  order.allowedMessages.map((name) => messageButton(name, order, file)),
  file.refundableFen > 0 && refundButton(order, file),
];

export const reprintButton = (ticket) => button(word('REPRINT'), () => ask(
  `${word('REPRINT')} · ${ticket.orderNo}`,
  t('小票上会注明“补打”。', 'The paper will say 补打.'),
  [text('printerId', t('打印机', 'Printer'), ticket.printerId), reason()],
  (values, key) => post(url`/print-tasks/${ticket.taskId}/reprints`, values, key)));
