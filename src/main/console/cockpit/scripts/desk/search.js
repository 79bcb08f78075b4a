// Search, finished orders included. The address holds the query, so that it can be kept or passed on.
import { campusChoices, download, get, url } from './api.js';
import { choice, text } from './dialog.js';
import { STATUSES } from './dispatch.js';
import { awaited, badge, button, card, changed, fault, fill, h, paged, table } from './dom.js';
import { orderLink } from './matters.js';
import { ticketsTable } from './order.js';
import { t, time, word, yuan } from './words.js';

const ANY = ['', t('全部', 'Any')];

const results = (orders) => table([
  [t('订单号', 'Order'), (order) => orderLink(order.orderNo)],
  [t('下单时间', 'Placed'), (order) => time(order.createdAt)],
  [t('类型', 'Kind'), (order) => word(order.kind)],
  [t('状态', 'Status'), (order) => badge(order.status)],
  [t('地点', 'Place'), (order) => order.place],
  [t('电话', 'Phone'), (order) => order.phone],
  [word('COURIER'), (order) => order.courierName],
  [word('MERCHANT'), (order) => order.merchantName],
  [t('金额', 'Amount'), (order) => order.amountFen > 0 && yuan(order.amountFen), 'number'],
], orders, t('没有符合的订单。', 'No order matches.'));

/** A merchant's own order has tickets here, and no order. */
const ticketsNumbered = (number) => awaited(get(url`/print-tasks?orderNo=${number}`).then(
  ({ items }) => items.length > 0 && card(t(`单号为 ${number} 的小票`, `Tickets numbered ${number}`), null, ticketsTable(items)), () => null));

/** A link from a courier or a merchant brings their id, which is shown as their name. */
async function personFilter(query, role) {
  const id = query.get(`${role}Id`);
  return id && choice(`${role}Id`, word(role.toUpperCase()), [ANY, [id, (await get(url`/${role}s/${id}`)).name]], id);
}

export async function searchPage(query) {
  const [campuses, ...people] = await Promise.all([campusChoices(), personFilter(query, 'courier'), personFilter(query, 'merchant')]);
  const fields = [
    text('q', t('姓名、订单号、电话或其尾号', 'Name, number, phone, or the end of one'), query.get('q')),
    choice('kind', t('类型', 'Kind'), [ANY, 'ERRAND', 'RIDE'], query.get('kind')),
    choice('status', t('状态', 'Status'), [ANY, ...STATUSES], query.get('status')),
    choice('campusId', t('校区', 'Campus'), [ANY, ...campuses], query.get('campusId')),
    text('from', t('从', 'From'), query.get('from') ?? query.get('day'), { type: 'date' }),
    text('to', t('到', 'To'), query.get('to') ?? query.get('day'), { type: 'date' }),
    text('endedOn', t('结束日期', 'Ended on'), query.get('endedOn'), { type: 'date' }),
    ...people.filter(Boolean),
  ];
  const typed = () => fields.filter(({ read }) => read()).map(({ name, read }) => `${name}=${encodeURIComponent(read())}`).join('&');
  function apply() {
    location.hash = `#/desk/orders?${typed()}`;
    changed();
  }
  const onsubmit = (event) => {
    event.preventDefault();
    apply();
  };
  const problem = h('div');
  const save = () => download(`/exports/orders?${typed()}`, 'orders.xlsx').then(apply, (error) => fill(problem, fault(error)));
  return [query.has('q') && ticketsNumbered(query.get('q')), card(t('订单', 'Orders'), button(t('导出 xlsx', 'Export xlsx'), save),
    h('form', { class: 'filters', onsubmit }, fields.map(({ element }) => element), h('button', { class: 'btn btn-default' }, t('筛选', 'Filter'))),
    problem,
    paged(`/desk/orders?${query}`, results))];
}
