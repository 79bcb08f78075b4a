// The staff in Set-up: who may sign in, with which service keys, and what each of them has done.
import { campusChoices, get } from './api.js';
import { choice, flag, show, text, ticks } from './dialog.js';
import { card, fault, fill, h, paged, table } from './dom.js';
import { orderLink } from './matters.js';
import { ENABLED, NAME, records, yesOrNo } from './records.js';
import { km, span, t, time, word, yuan } from './words.js';

const accounts = (campuses) => records(t('员工', 'Staff'), '/staff', [
  [t('姓名', 'Name'), (account) => account.name],
  [t('身份', 'Role'), (account) => word(account.role)],
  [t('校区', 'Campuses'), ({ campusIds }) => campusIds.map((id) => new Map(campuses).get(id)).join(', ') || t('全部', 'All')],
  [ENABLED, (account) => yesOrNo(account.enabled)],
], (old) => [
  text('name', t('姓名', 'Name'), old.name),
  choice('role', t('身份', 'Role'), ['DISPATCHER', 'ADMIN'], old.role),
  text('password', old.id ? t('新密码（不改则留空；改后须重新登录）', 'New password (blank keeps it; a new one signs them out)') : t('密码（至少 8 位）', 'Password of 8 or more characters'),
    null, { type: 'password', autocomplete: 'new-password' }),
  ticks('campusIds', t('调度员只看这些校区（不选为全部；代驾人人可见）', 'A dispatcher sees only these campuses (none ticked is all; everyone sees rides)'), campuses, old.campusIds),
  flag('enabled', t('启用（关闭后立即退出登录）', 'Enabled (off signs them out at once)'), old.enabled ?? true),
]);

/** An answer that had to be asked for twice no longer has the secret. */
const showSecret = ({ name, secret }, old) => !old.id && show(name, secret
  ? [h('p', {}, t('请现在复制这个密钥，它不会再次显示。', 'Copy this secret now. It is never shown again.')), h('textarea', { class: 'form-control', readonly: true, rows: 2 }, secret)]
  : h('p', { class: 'fault' }, t('密钥已创建，但连接中断，未能收到它。请停用这个，再新增一个。', 'The key was made, but its secret was lost on the way. Disable it, and add another.')));

const serviceKeys = () => records(t('服务密钥', 'Service keys'), '/service-keys', [
  [NAME, (key) => key.name],
  [ENABLED, (key) => yesOrNo(key.enabled)],
], (old) => [
  text('name', t('名称（你们的哪个后端用它为用户申请令牌）', "Name of the back end that asks for users' tokens with it"), old.name),
  flag('enabled', t('启用（关闭后，它申请过的令牌一并失效）', 'Enabled (off also ends the tokens that it has asked for)'), old.enabled ?? true),
], { saved: showSecret });

export const staff = async () => [accounts(await campusChoices()), serviceKeys()];

const RECORDS = {
  campuses: t('校区', 'Campus'), 'ride-tariff': t('代驾价格', 'Ride tariff'), couriers: word('COURIER'), merchants: word('MERCHANT'), printers: t('打印机', 'Printer'),
  customers: word('CUSTOMER'), staff: t('员工', 'Staff'), webhooks: 'Webhook', 'service-keys': t('服务密钥', 'Service key'),
  differences: word('BILL_DIFFERENCE'), exports: '', orders: t('订单', 'Orders'),
};

const FIELDS = {
  name: t('名称', 'name'), phone: t('电话', 'phone'), enabled: t('启用', 'enabled'), role: t('身份', 'role'), status: t('状态', 'status'), open: t('营业中', 'open'),
  blocked: t('暂停下单', 'blocked'), approved: t('已审核', 'approved'), accountBlocked: t('账户冻结', 'blocked'), takesOnlineOrders: t('线上接单', 'online orders'),
  capacity: t('接单上限', 'capacity'), campusId: t('校区', 'campus'), campusIds: t('校区', 'campuses'), buildings: t('楼栋', 'buildings'), bands: t('时段', 'bands'),
  baseFeeFen: t('基础费', 'base fee'), perExtraParcelFen: t('每加一件', 'each extra parcel'), commissionBps: t('佣金', 'commission'), perKmFen: t('每公里', 'each km'),
  includedMeters: t('含里程', 'included'), freeWaitSeconds: t('免费等候', 'free wait'), perWaitMinuteFen: t('每分钟等候', 'each minute of waiting'),
  deliveryProof: t('送达凭证', 'proof'), riderMaySettle: t('骑手自行结算', 'riders settle'), holdEarningsSeconds: t('收入冻结', 'hold'), cancelFeeFen: t('取消费', 'cancellation fee'),
  freeCancelSeconds: t('免费取消', 'free cancelling'), askAfterSeconds: t('无人接单提醒', 'ask when untaken'), pickUpWithinSeconds: t('取件时限', 'time to pick up'),
  arriveWithinMeters: t('到达范围', 'arrival within'), reviewAboveMeters: t('里程核对', 'distance review'), reviewExtrasAboveFen: t('路桥费核对', 'extras review'),
  maxUnpaid: t('欠款笔数上限', 'unpaid fares'), acceptWithinSeconds: t('接单时限', 'time to accept'), mayReprint: t('可随时补打', 'may reprint'), cancelSlips: t('取消单', 'cancel slips'),
  grantedFen: t('本单累计', 'on this order'), balanceFen: t('余额', 'balance'), orders: t('订单数', 'orders'),
  created: t('新增', 'new'), updated: t('已有', 'known'), unchanged: t('不变', 'unchanged'),
};

function shown(name, value) {
  if (value == null) return '—';
  if (typeof value === 'boolean') return value ? t('是', 'yes') : t('否', 'no');
  if (Array.isArray(value)) return value.map((each) => each.name ?? (each.from ? `${[each.from, each.until].filter(Boolean).join('-')} ${yuan(each.baseFeeFen)}` : each)).join(', ') || '—';
  if (name.endsWith('Fen')) return yuan(value);
  if (name.endsWith('Seconds')) return span(value);
  if (name.endsWith('Meters')) return km(value);
  if (name.endsWith('Bps')) return `${value / 100}%`;
  return ['name', 'reason'].includes(name) ? value : word(value);
}

/** A new record is only named: its fields are on its own screen. */
function changes({ action, kind, before, after }) {
  const [was, now] = [before ?? {}, after ?? {}];
  if (action === 'ADDED') return now.name;
  const fact = (name) => h('span', { class: 'fact' }, h('i', {}, FIELDS[name] ?? word(name)), ' ',
    name in was || kind === 'SETTING' && before ? `${shown(name, was[name])} → ` : '', shown(name, now[name]));
  const names = [...new Set([...Object.keys(kind === 'DECISION' ? {} : was), ...Object.keys(now)])];
  return names.filter((name) => JSON.stringify(was[name]) !== JSON.stringify(now[name]) && !['courierId', 'step'].includes(name) && (name in was || now[name] !== 0 && now[name] !== false)).map(fact);
}

function subjectOf({ subject, subjectName, orderNo }) {
  const [role] = subject.split(':');
  const parts = [
    orderNo && orderLink(orderNo),
    role !== subject && `${word(role)} ${subjectName ?? ''}`,
    subject.startsWith('/') && subject.slice(1).split('/').map((part) => RECORDS[part] ?? part).join(' '),
  ].filter(Boolean);
  return parts.length > 0 ? parts.map((part) => [part, ' ']) : subject;
}

const totals = ({ items }) => table([
  [t('员工', 'Who'), (total) => total.staffName],
  [t('退款', 'Refunded'), (total) => yuan(total.refundedFen), 'number'],
  [t('记入钱包', 'Into wallets'), (total) => yuan(total.creditedFen), 'number'],
  [t('其中额外支出', 'Of those, beyond what was paid'), (total) => h('strong', {}, yuan(total.grantedFen)), 'number'],
  [word('ADJUSTMENT'), (total) => yuan(total.adjustedFen), 'number'],
  [t('记录数', 'Entries'), (total) => total.actions, 'number'],
], items, t('这段时间没有员工操作。', 'Nobody on the staff did anything in these days.'));

const entries = (all) => table([
  [t('时间', 'Time'), (entry) => time(entry.at), 'tight'],
  [t('员工', 'Who'), (entry) => entry.staffName, 'tight'],
  [t('操作', 'What'), (entry) => [...new Set([word(entry.kind), word(entry.action)])].join(' · ')],
  [t('对象', 'On'), subjectOf],
  [t('内容', 'Details'), (entry) => [changes(entry), entry.reason && h('span', { class: 'quiet' }, entry.reason)]],
  [t('金额', 'Amount'), (entry) => yuan(entry.amountFen), 'number'],
], all);

export async function staffActions() {
  const [{ items: people }, { today }] = await Promise.all([get('/staff?limit=200'), get('/desk/overview')]);
  const filters = [
    text('from', t('从', 'From'), today, { type: 'date' }),
    text('to', t('到', 'To'), today, { type: 'date' }),
    choice('staffId', t('员工', 'Who'), [['', t('全部', 'Everyone')], ...people.map(({ id, name }) => [id, name])]),
  ];
  const query = () => `${new URLSearchParams(filters.map(({ name, read }) => [name, read() ?? '']))}`;
  const [sums, log] = [h('div'), h('div')];
  async function onchange() {
    const asked = query();
    const drawn = await get(`/staff-actions/totals?${asked}`).then(totals, fault);
    if (asked !== query()) return;
    fill(sums, drawn);
    fill(log, paged(`/staff-actions?${asked}`, entries));
  }
  await onchange();
  return [
    card(t('各人的支出', 'What each has paid out'), null, h('div', { class: 'filters', onchange }, filters.map(({ element }) => element)), sums),
    card(t('操作记录（最新在上）', 'Actions, newest first'), null, log),
  ];
}
