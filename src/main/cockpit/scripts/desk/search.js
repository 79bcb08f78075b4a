// Search, finished orders included. The address holds the query, so that it can be kept or passed on.
import { download } from './api.js';
import { choice, text } from './dialog.js';
import { STATUSES } from './dispatch.js';
import { badge, button, card, fault, fill, h, paged, table } from './dom.js';
import { orderLink } from './matters.js';
import { t, time, word, yuan } from './words.js';

const results = (orders) => table([
  [t('订单号', 'Order'), (order) => orderLink(order.orderNo)],
  [t('下单时间', 'Placed'), (order) => time(order.createdAt)],
  [t('类型', 'Kind'), (order) => word(order.kind)],
  [t('状态', 'Status'), (order) => badge(order.status)],
  [t('地点', 'Place'), (order) => order.place],
  [t('电话', 'Phone'), (order) => order.phone],
  [word('COURIER'), (order) => order.courierName],
  [word('MERCHANT'), (order) => order.merchantId],
  [t('金额', 'Amount'), (order) => order.amountFen > 0 && yuan(order.amountFen), 'number'],
], orders, t('没有符合的订单。', 'No order matches.'));

export function searchPage(query) {
  const fields = [
    text('q', t('订单号、电话或姓名', 'Number, phone or name'), query.get('q')),
    choice('status', t('状态', 'Status'), [['', t('全部', 'Any')], ...STATUSES], query.get('status')),
    text('day', t('下单日期', 'Day placed'), query.get('day'), { type: 'date' }),
    text('courierId', t('接单人编号', 'Courier id'), query.get('courierId')),
    text('merchantId', t('商家编号', 'Merchant id'), query.get('merchantId')),
  ];
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = `#/desk/orders?${fields.filter(({ read }) => read()).map(({ name, read }) => `${name}=${encodeURIComponent(read())}`).join('&')}`;
  };
  const problem = h('div');
  const save = () => download(`/exports/orders?${query}`, 'orders.xlsx').catch((error) => fill(problem, fault(error)));
  return card(t('订单', 'Orders'), button(t('导出 xlsx', 'Export xlsx'), save),
    h('form', { class: 'filters', onsubmit }, fields.map(({ element }) => element), h('button', { class: 'btn btn-default' }, t('筛选', 'Filter'))),
    problem,
    paged(`/desk/orders?${query}`, results));
}
