// The Dispatch page: first what needs a person, then how the day is going.
import { campusChoices, get, url } from './api.js';
import { choice } from './dialog.js';
import { awaited, button, card, changed, h, live, table } from './dom.js';
import { goLiveReminder } from './golive.js';
import { mattersTable, orderLink } from './matters.js';
import { age, span, t, word } from './words.js';

const ERRAND = ['CREATED', 'PAID', 'ACCEPTED', 'PICKED', 'DELIVERED'];
const RIDE = ['BOOKED', 'DISPATCHING', 'AWAIT_CAR', 'IN_SERVICE', 'IN_REVIEW', 'AWAIT_PAYMENT'];
const ENDS = ['COMPLETED', 'CANCELLED', 'FAILED'];
const HOURS = [...Array(24).keys()];

/** The same orders as the count: its campus or the rides, and of ended ones only today's. */
const searchFor = (status, campusId, today) =>
  `#/desk/orders?${new URLSearchParams({ status, ...(campusId ? { campusId } : { kind: 'RIDE' }), ...(ENDS.includes(status) && { endedOn: today }) })}`;

function countsTable(title, statuses, counts, today) {
  const places = [...new Map(counts.map((count) => [count.campusId, count.campusName])).entries()];
  const cell = (status) => ([campusId]) => {
    const orders = counts.find((count) => count.campusId === campusId && count.status === status)?.orders;
    return orders ? h('a', { href: searchFor(status, campusId, today) }, orders) : h('span', { class: 'quiet' }, '·');
  };
  return places.length > 0 && table([
    [title, ([, name]) => name ?? t('全部', 'All')],
    ...[...statuses, ...ENDS].map((status) => [word(status), cell(status), 'number']),
  ], places);
}

function bars(title, hours, value, show) {
  const values = HOURS.map((hour) => value(hours.find((each) => each.hour === hour) ?? {}));
  const most = Math.max(1, ...values.map((each) => each ?? 0));
  return h('figure', {},
    h('figcaption', {}, title),
    h('div', { class: 'bars' }, values.map((each, hour) =>
      h('div', { title: each != null && `${hour}:00 · ${show(each)}` },
        each != null && h('b', { style: `height: ${(100 * each) / most}%` },
          each === Math.max(...values.map((other) => other ?? 0)) && values.indexOf(each) === hour && h('span', {}, show(each)))))));
}

const chart = (hours) => h('div', { class: 'chart' },
  bars(t('每小时订单数', 'Orders each hour'), hours, (hour) => hour.orders, String),
  bars(t('等待接单时长（中位数）', 'Median wait for a courier'), hours, (hour) => hour.medianWaitSeconds, span),
  h('div', { class: 'axis' }, HOURS.filter((hour) => hour % 3 === 0).map((hour) => h('span', {}, `${hour}:00`))));

const couriersTable = (couriers, campuses) => table([
  [t('姓名', 'Name'), (courier) => h('a', { href: url`#/desk/orders?courierId=${courier.id}` }, courier.name)],
  [t('类型', 'Kind'), (courier) => word(courier.kind)],
  [t('校区', 'Campus'), (courier) => new Map(campuses).get(courier.campusId)],
  [t('电话', 'Phone'), (courier) => courier.phone],
  [t('上次定位', 'Last position'), (courier) => courier.lastSeen && age(courier.lastSeen.at)],
  [t('手上订单', 'Load'), (courier) => `${courier.load} / ${courier.capacity}`, 'number'],
], couriers.toSorted((one, other) => other.load - one.load), t('没有人在线。', 'Nobody is online.'));

/** One line while all is well. */
const auditLine = ({ at, findings }) => (findings.length === 0
  ? h('p', { class: 'quiet audit' }, t(`✓ 自检无异常 · ${age(at)}`, `✓ The audit found nothing wrong · ${age(at)}`))
  : h('details', { class: 'fault audit' },
    h('summary', {}, t(`自检发现 ${findings.length} 处异常，请告知管理员 · ${age(at)}`, `The audit has ${findings.length} finding(s); tell an admin · ${age(at)}`)),
    findings.slice(0, 20).map((finding) => h('p', {}, finding.orderNo && [orderLink(finding.orderNo), ' '], finding.detail))));

const shown = (items, more) => `${items.length}${more ? '+' : ''}`;

function mattersCard({ items, more, page, kinds }, chosen, campuses, audit) {
  const choose = (change) => {
    Object.assign(chosen, { page: 1 }, change);
    changed();
  };
  const total = kinds.reduce((sum, { count }) => sum + count, 0);
  const chip = (kind, label, count) => button(`${label} ${count}`, () => choose({ kind }), kind === chosen.kind ? 'primary' : 'default');
  const campus = choice('campusId', t('校区', 'Campus'), [['', t('全部校区和代驾', 'All campuses and rides')], ...campuses], chosen.campusId);
  return card(`${t('需要人工处理', 'Needs a person')} · ${total}`, h('div', { onchange: () => choose({ campusId: campus.read() ?? '' }) }, campus.element.lastChild),
    total > 0 && h('p', { class: 'tools' }, chip('', t('全部', 'All'), total), kinds.map(({ kind, count }) => chip(kind, word(kind), count))),
    mattersTable(items, chosen.campusId),
    h('div', { class: 'tools' },
      page > 1 && button(t('上一页', 'Previous'), () => choose({ page: page - 1 })),
      more && button(t('下一页', 'Next'), () => choose({ page: page + 1 }))),
    auditLine(audit));
}

function showInTitle(urgent) {
  document.title = `${urgent > 0 ? t(`(${urgent} 项紧急) `, `(${urgent} urgent) `) : ''}${t('调度台', 'Dispatch')}`;
}

export function dispatchPage() {
  const chosen = { kind: '', campusId: '', page: 1 };
  const paths = () => [`/desk/overview?${new URLSearchParams(chosen)}`, '/desk/couriers?online=true&limit=200', '/desk/audit'];
  // With the choice, so that a new one is drawn even if it selects the same matters.
  const readChosen = () => Promise.all([campusChoices(), ...paths().map(get), { ...chosen }]);
  /** Once the chosen kind is cleared, its empty list would look like a cleared desk. */
  async function read() {
    const answers = await readChosen();
    const { kind } = answers.at(-1);
    if (kind === '' || kind !== chosen.kind || answers[1].attention.items.length > 0) return answers;
    chosen.kind = '';
    return readChosen();
  }
  const day = live(read, ([campuses, overview, couriers, audit]) => {
    const { attention, counts, hours, today } = overview;
    showInTitle(attention.urgent);
    return [
      mattersCard(attention, chosen, campuses, audit),
      h('div', { class: 'columns' },
        card(t('订单', 'Orders'), h('span', { class: 'quiet' }, t('已结束的只计今日下单', "Ended ones count today's only")),
          counts.length === 0 && h('p', { class: 'quiet' }, t('今天还没有订单。', 'No order yet today.')),
          countsTable(word('ERRAND'), ERRAND, counts.filter((count) => count.campusId), today),
          countsTable(word('RIDE'), RIDE, counts.filter((count) => !count.campusId), today)),
        card(t('今日', 'Today'), null, chart(hours))),
      card(`${t('在线骑手和司机', 'Couriers online')} · ${shown(couriers.items, couriers.next)}`, null, couriersTable(couriers.items, campuses)),
    ];
  }, { alsoHidden: true });
  return [awaited(goLiveReminder()), day];
}

export const STATUSES = [...ERRAND, ...RIDE, ...ENDS];
