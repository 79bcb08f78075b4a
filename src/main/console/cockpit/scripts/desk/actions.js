// What a dispatcher can do to an order. The server says which apply, and each goes down the same path as an app's message.
import { get, getRecord, isAdmin, post, put, url } from './api.js';
import { statement } from './accounts.js';
import { ask, choice, hundredths, ifChanged, kilometres, moment, reason, text } from './dialog.js';
import { button, h } from './dom.js';
import { OWN_STEP, effectOf } from './effects.js';
import { askCancellation, askRefund } from './rulings.js';
import { t, word, yuan } from './words.js';

async function building(order) {
  const { buildings } = await get(url`/campuses/${order.campusId}`);
  const removed = buildings.some(({ id }) => id === order.buildingId) ? [] : [[order.buildingId, t('（原楼栋，已删除）', '(Its building, which was removed)')]];
  return choice('buildingId', t('楼栋', 'Building'), [...removed, ...buildings.map(({ id, name }) => [id, name])], order.buildingId);
}

/** Those who are online and have room, or whoever matches a typed name or phone. */
async function courier(order) {
  const field = choice('courierId', word('COURIER'), []);
  const list = field.element.lastChild;
  const hint = t('按姓名或电话查找，包括未上线的', 'Find by name or phone, offline ones too');
  const find = h('input', { type: 'search', name: 'find', class: 'form-control', placeholder: hint, 'aria-label': hint, oninput: () => offer().catch(() => {}) });
  const mayTake = (each) => each.kind === (order.campusId ? 'RIDER' : 'DRIVER') && each.load < each.capacity && each.id !== order.courierId;
  const option = (each) => new Option([each.name, each.phone, `${each.load} / ${each.capacity}`, !each.online && t('未上线', 'offline')].filter(Boolean).join(' · '), each.id);
  async function offer() {
    const typed = find.value;
    const { items } = await get(url`/desk/couriers?limit=200&campusId=${order.campusId ?? ''}&q=${typed}&online=${typed.trim() ? '' : true}`);
    if (typed === find.value) list.replaceChildren(...items.filter(mayTake).map(option));
  }
  Object.assign(list, { size: 6, required: true }).before(find);
  await offer();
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
    const send = (values, key) => post(`${routeOf(file)}/messages?version=${file.version}`, { ...values, name }, key);
    if (name === 'CANCEL') return askCancellation(`${label} · ${order.orderNo}`, effectOf(name), file, { send });
    const fields = await Promise.all(FIELDS[name]?.(order) ?? []);
    return ask(`${label} · ${order.orderNo}`, own ? OWN_STEP : effectOf(name), [...fields, reason(name === 'REPORT_PROBLEM' ? 'note' : 'reason')], send);
  });
}

const refundButton = (file) => button(word('REFUND'), () => askRefund(`${word('REFUND')} · ${file.orderNo}`, file,
  ({ refundFen, ...ruling }, key) => post(url`/orders/${file.orderNo}/refunds?version=${file.version}`, { ...ruling, amountFen: refundFen }, key)));

const forgiveButton = (file) => button(`${word('FORGIVE')} ${yuan(file.owedFen)}`, () =>
  ask(`${word('FORGIVE')} ${yuan(file.owedFen)} · ${file.orderNo}`, effectOf('FORGIVE'), [reason()], (values, key) => post(url`/orders/${file.orderNo}/waivers?version=${file.version}`, values, key)));

function blockButton({ id, blocked }) {
  const [label, about] = blocked
    ? [t('恢复下单', 'Unblock customer'), t('该顾客可以重新下单。', 'This customer can place orders again.')]
    : [t('暂停顾客下单', 'Block customer'), t('该顾客不能再下新单；已有的订单不受影响。', 'This customer can place no new order. Their present orders go on.')];
  return button(label, async () => {
    const { record, version } = await getRecord(url`/customers/${id}`);
    ask(label, [about, record.blocked && t(`已暂停：${record.reason}`, `Blocked: ${record.reason}`)], [reason()], (values) => put(url`/customers/${id}`, { ...values, blocked: !blocked }, version));
  });
}

export const actions = (order, file) => [
  order.allowedMessages.map((name) => messageButton(name, order, file)),
  file.refundableFen > 0 && refundButton(file),
  file.owedFen > 0 && forgiveButton(file),
  isAdmin() && statement('CUSTOMER', t('顾客的钱包', "Customer's wallet"))({ id: file.customer.id, name: order.recipient?.name ?? word('CUSTOMER') }),
  blockButton(file.customer),
];

async function askReprint(ticket) {
  const { items } = await get(url`/merchants/${ticket.merchantId}/printers?limit=200`);
  const printers = items.filter(({ enabled }) => enabled).map(({ id }) => [id, id]);
  ask(`${word('REPRINT')} · ${ticket.orderNo}`,
    t('小票上会注明“补打”。原小票如结果未知，该事项随之关闭。', 'The paper will say 补打. If this ticket is unknown, that matter closes.'),
    [choice('printerId', t('打印机', 'Printer'), printers, ticket.printerId), reason()],
    (values, key) => post(url`/print-tasks/${ticket.taskId}/reprints`, values, key));
}

export const reprintButton = (ticket) => ticket.cause !== 'REPLACED' && button(word('REPRINT'), () => askReprint(ticket));
