// One order: who and where, what can be done, and one timeline of all that happened.
import { actions, reprintButton, routeOf } from './actions.js';
import { get, url } from './api.js';
import { badge, card, h, live, table } from './dom.js';
import { readTrack, rideCards } from './fares.js';
import { mattersTable } from './matters.js';
import { moneyCards } from './money.js';
import { photosCard } from './photos.js';
import { km, t, time, timeLike, word, yuan } from './words.js';

const UNSAID = ['claimId', 'code', 'photoId', 'chargeNo'];
const CODED = ['kind', 'liable', 'cause', 'outcome'];

const joined = (...parts) => parts.filter(Boolean).join(' · ');

function proof(order) {
  if (order.proof) return word(`PROOF_${order.proof}`);
  return order.deliveryProof && order.deliveryProof !== 'NONE' && t(`尚无，须有${word(order.deliveryProof)}`, `None yet; needs: ${word(order.deliveryProof)}`);
}

const buildingName = (id, { campus }) => campus?.buildings.find((building) => building.id === id)?.name ?? id;

function details(order, file) {
  const rows = [
    [word('CUSTOMER'), joined(order.recipient?.name, order.recipient?.phone ?? order.phone)],
    [word('COURIER'), joined(order.courier?.name, order.courier?.phone)],
    [t('已暂停下单', 'Blocked'), file.customer.blocked && file.customer.reason],
    [word('MERCHANT'), joined(file.merchantName, order.dayNo && `#${order.dayNo}`, order.readyAt && word('READY'))],
    [t('从', 'From'), order.pickupPoint ?? order.pickup?.address],
    [t('到', 'To'), order.destination?.address ?? joined(file.campus?.name, buildingName(order.buildingId, file), order.recipient?.room)],
    [t('车牌', 'Plate'), order.plate],
    [t('件数', 'Parcels'), order.parcelCount],
    [t('取件码', 'Pickup code'), order.pickupCode],
    [t('收货码', 'Receipt code'), order.receiptCode],
    [t('送达凭证', 'Proof'), proof(order)],
    [t('商品', 'Items'), order.items?.map((item) => `${item.name} ×${item.quantity}`).join(', ')],
    [t('备注', 'Note'), order.note],
    [t('暂存于', 'Stored at'), order.storagePlace],
    [t('金额', 'Amount'), yuan(order.amountFen)],
    [t('商品实付', 'Goods cost'), yuan(order.goodsCostFen)],
    [t('超出预算', 'Over budget'), order.goodsAskedFen && t(`骑手报价 ${yuan(order.goodsAskedFen)}，顾客已付 ${yuan(order.goodsBudgetFen)}`, `The rider asks ${yuan(order.goodsAskedFen)}; ${yuan(order.goodsBudgetFen)} is paid`)],
    [word('CANCEL_REQUEST'), order.cancelRequest && joined(time(order.cancelRequest.askedAt), word(`REQUEST_${order.cancelRequest.status}`))],
    [t('预约', 'Appointment'), time(order.appointmentAt)],
    [t('司机到达', 'Driver arrived'), time(order.arrivedAt)],
    [t('欠款', 'Debt'), order.endedBy && order.payable && t('车费已核销，仍可补付', 'Written off, and still payable')],
    [t('时限', 'Deadline'), time(order.deadlineAt)],
    [t('结束于', 'Ended by'), order.endedBy && joined(word(order.endedBy), word(order.endReason))],
  ];
  return h('dl', {}, rows.filter(([, value]) => value).map(([name, value]) => [h('dt', {}, name), h('dd', {}, value)]));
}

const courierName = (id, file) => file.holders.find((holder) => holder.id === id)?.name ?? id;

function facts({ data, type, who, at }, file) {
  const show = (name, value) => {
    if (name.endsWith('Fen')) return yuan(value);
    if (name === 'courierId') return courierName(value, file);
    if (name === 'appointmentAt') return timeLike(value, at);
    if (name === 'buildingId') return buildingName(value, file);
    if (name === 'distanceMeters') return km(value);
    if (name === 'step') return t(value.zh, value.en);
    if (value === true) return '';
    return CODED.includes(name) || type === 'NO_SHOW' || who.startsWith('SYSTEM:') ? word(value) : value;
  };
  return Object.entries(data)
    .filter(([name, value]) => value != null && value !== false && !UNSAID.includes(name) && !(name === 'amountFen' && value === 0))
    .map(([name, value]) => h('span', { class: 'fact' }, h('i', {}, word(name)), ' ', show(name, value)));
}

const person = ({ who, whoName }) => `${word(who.split(':')[0])} ${whoName ?? ''}`;

const timeline = (file) => table([
  [t('时间', 'Time'), (moment) => time(moment.at), 'tight'],
  ['', (moment) => badge(moment.source), 'tight'],
  [t('经过', 'What'), (moment) => [
    moment.source !== 'NOTICE' && h('strong', {}, (moment.source === 'EVENT' && moment.text) || word(moment.type), ' '),
    moment.source !== 'EVENT' && moment.text && h('span', { class: moment.source === 'REFUSAL' ? 'refused' : 'quiet' }, moment.text, ' '),
    facts(moment, file),
  ]],
  [t('当事人', 'Who'), person, 'tight'],
], file.timeline.toReversed());

export const ticketsTable = (tasks) => table([
  [t('打印机', 'Printer'), (task) => joined(task.printerId, task.purpose === 'CANCELLATION' && word('CANCELLATION'), task.originalTaskId && word('REPRINT'))],
  [t('状态', 'Status'), (task) => [badge(task.status), ' ', task.explanation, task.dueAt && !task.sentAt && task.status === 'PENDING' && t(`${time(task.dueAt)} 打印`, `prints at ${time(task.dueAt)}`)]],
  ['', reprintButton, 'actions'],
], tasks);

function statusOf(order, file) {
  if (file.waitsAt) return h('span', { class: 'badge-of' }, t(`等待：${file.waitsAt}`, `Waits at: ${file.waitsAt}`));
  return badge(order.awaitsMerchant ? 'AWAITS_MERCHANT' : order.status);
}

export function orderView(orderNo) {
  async function read() {
    const file = await get(url`/desk/orders/${orderNo}`);
    const [order, track] = await Promise.all([get(routeOf(file)), file.kind === 'RIDE' && readTrack(orderNo)]);
    const campus = order.campusId && await get(url`/campuses/${order.campusId}`);
    return { file: { ...file, campus }, order, track };
  }
  return live(read, ({ file, order, track }) => [
    h('header', { class: 'title' },
      h('h1', {}, `${word(file.kind)} ${order.orderNo}`), statusOf(order, file), h('div', { class: 'tools' }, actions(order, file))),
    file.matters.length > 0 && card(t('需要人工处理', 'Needs a person'), null, mattersTable(file.matters)),
    h('div', { class: 'columns narrow-first' },
      h('div', {},
        card(t('详情', 'Details'), null, details(order, file)),
        rideCards(order, track), photosCard(file),
        moneyCards(file, order),
        file.tickets.length > 0 && card(t('小票', 'Tickets'), null, ticketsTable(file.tickets))),
      card(t('时间线（最新在上）', 'Timeline, newest first'), null, timeline(file))),
  ]);
}
