// What is still to do before real orders, each line with the place where it is mended.
import { get } from './api.js';
import { card, h, table } from './dom.js';
import { t } from './words.js';

function remedy({ check }) {
  if (check.startsWith('PAY')) return h('span', { class: 'quiet' }, t('application.yaml 或 PUT /webhooks', 'application.yaml or PUT /webhooks'));
  if (check.startsWith('WECHAT')) return h('span', { class: 'quiet' }, t('微信后台或 application.yaml', "WeChat's console or application.yaml"));
  const section = { COURIERS: 'couriers', STAFF: 'staff', PRINTER_TEST: 'merchants' }[check] ?? 'campuses';
  return h('a', { href: `#/desk/setup/${section}` }, t('去设置', 'Set it up'));
}

const list = (items) => table([
  ['', (item) => h('span', { class: 'badge-of', 'data-code': item.ok ? 'COMPLETED' : 'OPEN' }, item.ok ? t('已完成', 'Done') : t('待办', 'To do')), 'tight'],
  ['', (item) => item.advice],
  ['', (item) => !item.ok && remedy(item), 'actions'],
], items);

export async function goLive() {
  const { items } = await get('/go-live');
  const open = items.filter((item) => !item.ok).length;
  return card(open > 0 ? t(`上线清单 · 还有 ${open} 项`, `Go-live · ${open} to do`) : t('上线清单 · 全部完成', 'Go-live · all done'), null, list(items));
}

/** One line on an admin's Dispatch page, until all is done. */
export async function goLiveReminder() {
  const open = (await get('/me')).role === 'ADMIN' ? (await get('/go-live')).items.filter((item) => !item.ok) : [];
  return open.length > 0 && card(t(`上线前还有 ${open.length} 项待办`, `${open.length} thing(s) to do before going live`),
    h('a', { href: '#/desk/setup/go-live' }, t('查看清单', 'See the list')), h('p', { class: 'quiet' }, open[0].advice));
}
