// What a dispatcher can do to an order. The server says which apply, and each goes down the same path as an app's message.
import { get, post, put, url } from './api.js';
import { ask, choice, hundredths, ifChanged, kilometres, moment, reason, text } from './dialog.js';
import { button } from './dom.js';
import { OWN_STEP, effectOf } from './effects.js';
import { askRefund } from './rulings.js';
import { t, word } from './words.js';

async function building(order) {
  const { buildings } = await get(url`/campuses/${order.campusId}`);
  const removed = buildings.some(({ id }) => id === order.buildingId) ? [] : [[order.buildingId, t('（原楼栋，已删除）', '(Its building, which was removed)')]];
  return choice('buildingId', t('楼栋', 'Building'), [...removed, ...buildings.map(({ id, name }) => [id, name])], order.buildingId);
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
    building(order).then(ifChanged),
    text('pickupCode', t('新的取件码（不改则留空）', 'New pickup code (blank keeps it)')),
    ifChanged(text('parcelCount', t('件数', 'Parcels'), order.parcelCount)),
  ],
  REPORT_PROBLEM: (order) => [choice('kind', t('类型', 'Kind'), [...(order.campusId ? [] : ['ACCIDENT', 'OVERCHARGED']), 'LOST', 'DAMAGED', 'WRONG_DETAILS', 'REFUSED', 'OTHER'])],
  FINISH: () => [kilometres('distanceMeters', t('里程（公里）', 'Kilometres')), hundredths('extrasFen', t('路桥停车费（元）', 'Tolls and parking in yuan'), 0)],
  ADJUST_FARE: (order) => [hundredths('amountFen', t('新的车费合计（元）', 'The new total in yuan'), order.amountFen)],
};

export const routeOf = (file) => url`/${file.kind.toLowerCase()}s/${file.orderNo}`;

function messageButton(name, order, file) {
  const own = name === file.ownMessage;
  const label = own ? file.waitsAt : word(name);
  return button(label, async () => {
    const fields = await Promise.all(FIELDS[name]?.(order) ?? []);
    ask(`${label} · ${order.orderNo}`, own ? OWN_STEP : effectOf(name), [...fields, reason(name === 'REPORT_PROBLEM' ? 'note' : 'reason')],
      (values, key) => post(`${routeOf(file)}/messages`, { ...values, name }, key));
  });
}

const refundButton = (file) => button(word('REFUND'), () => askRefund(`${word('REFUND')} · ${file.orderNo}`, file,
  ({ refundFen, ...ruling }, key) => post(url`/orders/${file.orderNo}/refunds?version=${file.version}`, { ...ruling, amountFen: refundFen }, key)));

function blockButton({ id, blocked }) {
  const [label, about] = blocked
    ? [t('恢复下单', 'Unblock customer'), t('该顾客可以重新下单。', 'This customer can place orders again.')]
    : [t('暂停顾客下单', 'Block customer'), t('该顾客不能再下新单；已有的订单不受影响。', 'This customer can place no new order. Their present orders go on.')];
  return button(label, () => ask(label, about, [reason()], (values) => put(url`/customers/${id}`, { ...values, blocked: !blocked })));
}

export const actions = (order, file) => [
  order.allowedMessages.map((name) => messageButton(name, order, file)),
  file.refundableFen > 0 && refundButton(file),
  blockButton(file.customer),
];

export const reprintButton = (ticket) => ticket.cause !== 'REPLACED' && button(word('REPRINT'), () => ask(
  `${word('REPRINT')} · ${ticket.orderNo}`,
  t('小票上会注明“补打”。原小票如结果未知，该事项随之关闭。', 'The paper will say 补打. If this ticket is unknown, that matter closes.'),
  [text('printerId', t('打印机', 'Printer'), ticket.printerId), reason()],
  (values, key) => post(url`/print-tasks/${ticket.taskId}/reprints`, values, key)));
