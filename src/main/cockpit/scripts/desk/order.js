// One order: who and where, what can be done, and one timeline of all that happened.
import { actions, reprintButton, routeOf } from './actions.js';
import { get, url } from './api.js';
import { badge, card, h, live, table } from './dom.js';
import { mattersTable } from './matters.js';
import { t, time, word, yuan } from './words.js';

const UNSAID = ['claimId', 'code'];
const CODED = ['kind', 'liable', 'cause'];

const joined = (...parts) => parts.filter(Boolean).join(' · ');

function details(order) {
  const rows = [
    [word('CUSTOMER'), joined(order.recipient?.name, order.recipient?.phone ?? order.phone, order.customerId)],
    [word('COURIER'), joined(order.courier?.name, order.courier?.phone, order.courierId)],
    [word('MERCHANT'), order.merchantId],
    [t('从', 'From'), order.pickupPoint ?? order.pickup?.address],
    [t('到', 'To'), order.destination?.address ?? joined(order.campusId, t(`楼栋 ${order.buildingId}`, `building ${order.buildingId}`), order.recipient?.room)],
    [t('件数', 'Parcels'), order.parcelCount],
    [t('取件码', 'Pickup code'), order.pickupCode],
    [t('商品', 'Items'), order.items?.map((item) => `${item.name} ×${item.quantity}`).join(', ')],
    [t('备注', 'Note'), order.note],
    [t('暂存于', 'Stored at'), order.storagePlace],
    [t('金额', 'Amount'), yuan(order.amountFen)],
    [t('预约', 'Appointment'), time(order.appointmentAt)],
    [t('时限', 'Deadline'), time(order.deadlineAt)],
  ];
  return h('dl', {}, rows.filter(([, value]) => value).map(([name, value]) => [h('dt', {}, name), h('dd', {}, value)]));
}

function facts({ data, who }) {
  const show = (name, value) => {
    if (name === 'amountFen') return yuan(value);
    if (name === 'appointmentAt') return new Date(value).toLocaleString();
    if (value === true) return '';
    return CODED.includes(name) || who.startsWith('SYSTEM:') ? word(value) : value;
  };
  return Object.entries(data)
    .filter(([name, value]) => value != null && value !== false && !UNSAID.includes(name) && !(name === 'amountFen' && value === 0))
    .map(([name, value]) => h('span', { class: 'fact' }, h('i', {}, word(name)), ' ', show(name, value)));
}

function person(who) {
  const [role, ...id] = who.split(':');
  return role === 'SYSTEM' ? word(role) : `${word(role)} ${id.join(':')}`;
}

const timeline = (moments) => table([
  [t('时间', 'Time'), (moment) => time(moment.at), 'tight'],
  ['', (moment) => badge(moment.source), 'tight'],
  [t('经过', 'What'), (moment) => [
    moment.source !== 'NOTICE' && h('strong', {}, word(moment.type), ' '),
    moment.text && h('span', { class: moment.source === 'REFUSAL' ? 'refused' : 'quiet' }, moment.text, ' '),
    facts(moment),
  ]],
  [t('当事人', 'Who'), (moment) => person(moment.who), 'tight'],
], moments.toReversed());

const tickets = (tasks) => table([
  [t('打印机', 'Printer'), (task) => joined(task.printerId, task.purpose === 'REPRINT' && word('REPRINT'))],
  [t('状态', 'Status'), (task) => [badge(task.status), ' ', task.explanation]],
  ['', reprintButton, 'actions'],
], tasks);

const refunds = (all) => table([
  [t('退款单号', 'Refund'), (refund) => refund.refundNo],
  [t('状态', 'Status'), (refund) => badge(refund.status)],
  [t('金额', 'Amount'), (refund) => yuan(refund.amountFen), 'number'],
], all);

export function orderView(orderNo) {
  async function read() {
    const file = await get(url`/desk/orders/${orderNo}`);
    return { file, order: await get(routeOf(file)) };
  }
  return live(read, ({ file, order }) => [
    h('header', { class: 'title' },
      h('h1', {}, `${word(file.kind)} ${order.orderNo}`), badge(order.status), h('div', { class: 'tools' }, actions(order, file))),
    file.matters.length > 0 && card(t('需要人工处理', 'Needs a person'), null, mattersTable(file.matters)),
    h('div', { class: 'columns narrow-first' },
      h('div', {},
        card(t('详情', 'Details'), null, details(order)),
        file.tickets.length > 0 && card(t('小票', 'Tickets'), null, tickets(file.tickets)),
        file.refunds.length > 0 && card(t('退款', 'Refunds'), null, refunds(file.refunds))),
      card(t('时间线（最新在上）', 'Timeline, newest first'), null, timeline(file.timeline))),
  ]);
}
