// What every page of the desk has around it: the search box, the sections and the language.
import { forgetSession, get, url } from './api.js';
import { awaited, button, changed, h } from './dom.js';
import { switchLanguage, t } from './words.js';

/** One match opens at once. */
async function search(text) {
  const { items } = await get(url`/desk/orders?limit=2&q=${text}`).catch(() => ({ items: [] }));
  location.hash = items.length === 1 ? url`#/desk/orders/${items[0].orderNo}` : url`#/desk/orders?q=${text}`;
  changed();
}

export function frame(page) {
  forgetSession();
  const link = (href, label, within = href) =>
    h('a', { href, 'aria-current': location.hash.startsWith(within) && 'page' }, label);
  const sections = h('nav', {}, link('#/dashboard', t('调度台', 'Dispatch')), link('#/desk/orders', t('订单', 'Orders')),
    link('#/desk/review/errand', t('复盘', 'Review')));
  get('/me').then(({ role }) => {
    if (role === 'ADMIN') sections.append(link('#/desk/setup/campuses', t('设置', 'Set-up'), '#/desk/setup'));
  });
  const hint = t('订单号、电话、骑手或商家', 'Order number, phone, courier or merchant');
  const box = h('input', { type: 'search', name: 'find', class: 'form-control', placeholder: hint, 'aria-label': hint });
  const onsubmit = (event) => {
    event.preventDefault();
    search(box.value);
  };
  const bar = h('div', { class: 'bar' },
    sections,
    h('form', { role: 'search', onsubmit }, box, h('button', { class: 'btn btn-primary' }, t('查找', 'Find'))),
    button(t('English', '中文'), switchLanguage));
  return h('div', { class: 'desk page', lang: t('zh', 'en') }, bar, awaited(page()));
}
