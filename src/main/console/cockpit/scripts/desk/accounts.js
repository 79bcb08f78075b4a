// The accounts of a period, and the statement of one wallet.
import { campusChoices, download, get, post, url } from './api.js';
import { ask, choice, hundredths, reason, show, text } from './dialog.js';
import { button, card, fault, fill, h, paged, table } from './dom.js';
import { effectOf } from './effects.js';
import { orderLink } from './matters.js';
import { t, time, word, yuan } from './words.js';

const FIGURES = [
  ['paidInFen', t('收款', 'Paid in')],
  ['refundedFen', t('退款', 'Refunded')],
  ['paidOutFen', t('提现到账', 'Paid out')],
  ['platformFen', t('平台所得', 'Platform')],
  ['earningsFen', t('记入钱包：接单收入', 'Into wallets: earnings')],
  ['goodsFen', t('记入钱包：货款', 'Into wallets: goods')],
  ['compensationFen', t('记入钱包：赔偿', 'Into wallets: compensation')],
];

const figures = (accounts) => [
  accounts.owedAtStartFen != null && h('p', {}, t(
    `欠接单人、商家和顾客的款项：期初 ${yuan(accounts.owedAtStartFen)}，期末 ${yuan(accounts.owedAtEndFen)}。`,
    `Owed to couriers, merchants and customers: ${yuan(accounts.owedAtStartFen)} at the start, ${yuan(accounts.owedAtEndFen)} at the end.`)),
  table([
    [t('日期', 'Day'), (row) => row.day ?? h('strong', {}, t('合计', 'Total'))],
    ...FIGURES.map(([name, label]) => [label, (row) => h(row.day ? 'span' : 'strong', {}, yuan(row[name])), 'number']),
  ], [accounts, ...accounts.days.toReversed()]),
];

/** Up to today. */
function daysOf(month, today) {
  const [year, number] = month.split('-').map(Number);
  return { from: `${month}-01`, to: today.startsWith(month) ? today : `${month}-${new Date(year, number, 0).getDate()}` };
}

export async function accounts() {
  const [campuses, present] = await Promise.all([campusChoices(), get('/accounts')]);
  const month = text('month', t('月份', 'Month'), present.from.slice(0, 7), { type: 'month', placeholder: '2026-01' });
  const campus = choice('campusId', t('校区', 'Campus'), [['', t('全部（含代驾）', 'All, with rides')], ...campuses]);
  const query = () => new URLSearchParams({ ...(month.read() && daysOf(month.read(), present.to)), campusId: campus.read() ?? '' });
  const content = h('div', {}, figures(present));
  async function onchange() {
    const asked = `${query()}`;
    const drawn = await get(`/accounts?${asked}`).then(figures, fault);
    if (asked === `${query()}`) fill(content, drawn);
  }
  const save = () => download(`/exports/accounts?${query()}`, `accounts-${month.read()}.xlsx`).catch((error) => content.prepend(fault(error)));
  return card(t('账目', 'Accounts'), button(t('导出 xlsx（含钱包和分录）', 'Export xlsx, with wallets and entries'), save),
    h('div', { class: 'filters', onchange }, month.element, campus.element), content);
}

/** A wallet's balance and its newest entries. */
export function standing(role, id, from = '', to = '') {
  const balance = h('p');
  get(url`/desk/wallets/${role}/${id}`).then(({ availableFen, heldFen, reservedFen }) => fill(balance, t(
    `可提现 ${yuan(availableFen)}，冻结 ${yuan(heldFen)}，提现中 ${yuan(reservedFen)}`,
    `${yuan(availableFen)} available, ${yuan(heldFen)} on hold, ${yuan(reservedFen)} being withdrawn`)), (error) => fill(balance, error.message));
  return [balance, h('div', { class: 'scrolling' }, paged(url`/desk/wallets/${role}/${id}/entries?limit=20&from=${from}&to=${to}`, (entries) => table([
    [t('时间', 'Time'), (entry) => time(entry.at), 'tight'],
    [t('摘要', 'What'), (entry) => [word(entry.kind), ' ', entry.orderNo && orderLink(entry.orderNo)]],
    [t('金额', 'Amount'), (entry) => yuan(entry.amountFen), 'number'],
  ], entries)))];
}

const DIRECTIONS = [['-1', t('从钱包调出，归平台', 'Out of the wallet, to the platform')], ['1', t('由平台调入钱包', 'From the platform into the wallet')]];

async function askAdjustment(role, owner) {
  const { availableFen, heldFen } = await get(url`/desk/wallets/${role}/${owner.id}`);
  const change = ({ direction, amountFen }) => direction * amountFen;
  ask(`${word('ADJUSTMENT')} · ${owner.name}`, effectOf('ADJUSTMENT'), [
    choice('direction', t('方向', 'Direction'), DIRECTIONS), hundredths('amountFen', t('金额（元）', 'Amount in yuan')), reason('reason', t('理由（户主会看到）', 'Reason, which the owner will read')),
  ], (values, key) => post(url`/desk/wallets/${role}/${owner.id}/adjustments`, { amountFen: change(values), reason: values.reason, seenFen: availableFen + heldFen }, key),
  (values) => h('p', {}, `${t('余额（含冻结）', 'Balance, with what is on hold')}: ${yuan(availableFen + heldFen)} → ${yuan(availableFen + heldFen + change(values))}`));
}

export const statement = (role, label = t('对账单', 'Statement')) => (owner) => button(label, () => {
  const [from, to] = [text('from', t('从', 'From'), null, { type: 'date' }), text('to', t('到', 'To'), null, { type: 'date' })];
  const problem = h('div');
  const save = () => download(url`/exports/wallet?${`${role.toLowerCase()}Id`}=${owner.id}&from=${from.read() ?? ''}&to=${to.read() ?? ''}`, `statement-${owner.name}.xlsx`)
    .catch((error) => fill(problem, fault(error)));
  const adjust = () => {
    dialog.remove();
    return askAdjustment(role, owner);
  };
  const lines = h('div', {}, standing(role, owner.id));
  const onchange = () => fill(lines, standing(role, owner.id, from.read() ?? '', to.read() ?? ''));
  const dialog = show(`${label} · ${owner.name}`, lines, h('div', { class: 'filters', onchange },
    from.element, to.element, role !== 'CUSTOMER' && button(t('导出 xlsx', 'Export xlsx'), save), button(t('调账…', 'Adjust…'), adjust)), problem);
});
