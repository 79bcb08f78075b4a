// Reconciliations: the past ones, and a bill to upload or to fetch.
import { post, url } from './api.js';
import { ask, reason, text } from './dialog.js';
import { button, card, h, paged, table } from './dom.js';
import { t, time, word, yuan } from './words.js';

function upload() {
  const file = h('input', { type: 'file', accept: '.csv,.txt', required: true });
  const field = { name: 'file', element: h('label', {}, h('span', {}, t('交易账单', 'Trade bill')), file), read: () => undefined };
  ask(t('上传账单', 'Upload a bill'), null, [field, text('date', t('账单日（留空则按内容判断）', 'Its day (blank goes by its rows)'), null, { type: 'date' }), text('charset', t('编码', 'Encoding'), 'UTF-8')], ({ charset, date }, key) => {
    const form = new FormData();
    form.append('file', file.files[0]);
    return post(url`/reconciliations?charset=${charset ?? ''}&date=${date ?? ''}`, form, key);
  });
}

const fetchOne = () => ask(t('从微信获取账单', 'Fetch a bill from WeChat'), null,
  [text('date', t('日期', 'Day'), null, { type: 'date', required: true })], (values, key) => post('/reconciliations', values, key));

function adviceOn({ kind }) {
  if (kind === 'PAYOUT_MISSING_HERE') return t('请在支付方查出收款人和金额，再从其钱包调出这笔钱。', 'Look up the payee and the amount at the provider, then take it out of their wallet with an adjustment.');
  if (kind.endsWith('MISSING_HERE')) return t('请在商户平台查看这笔款项；它可能属于别的应用。', 'Look it up in the merchant console; it may belong to another app.');
  if (kind.endsWith('MISSING_THERE')) return t('请先核对次日的账单；仍然没有，请联系支付方。', "Reconcile the next day's bill first. If it is not there either, ask the provider.");
  if (kind.endsWith('FAILED_THERE')) return t('请确认对方已收到这笔钱，否则请另行支付。', 'Make sure that the person has this money, or pay it by hand.');
  return t('请对照商户平台的记录，多退少补。', 'Compare it with the merchant console, and settle any gap with the person.');
}

function differences() {
  const ticked = new Set();
  const tick = ({ id }) => h('input', { type: 'checkbox', checked: ticked.has(id), 'aria-label': t('选择', 'Choose'), onchange: () => ticked.delete(id) || ticked.add(id) });
  async function settle(values, key) {
    for (const id of ticked) await post(url`/differences/${id}/settlements`, values, `${key}-${id}`);
    ticked.clear();
  }
  const askToSettle = () => ticked.size > 0 && ask(t(`已查明 ${ticked.size} 条差异`, `${ticked.size} difference(s) explained`),
    t('它们将不再显示；不会有任何款项变动。', 'They leave the list. No money moves.'), [reason()], settle);
  return card(t('未查明的差异', 'Open differences'), button(t('所选的已查明', 'Explain those ticked'), askToSettle), paged('/differences', (all) => table([
    ['', tick, 'tight'],
    [t('单号', 'Number'), (each) => each.orderNo ?? each.number],
    [t('差异', 'Difference'), (each) => word(each.kind)],
    [t('本地', 'Here'), (each) => yuan(each.oursFen), 'number'],
    [t('支付方', 'At the provider'), (each) => yuan(each.theirsFen), 'number'],
    [t('怎么办', 'What to do'), adviceOn],
  ], all)));
}

const explained = () => card(t('已查明的差异', 'Explained differences'), null, paged('/differences?explained=true&limit=20', (all) => table([
  [t('单号', 'Number'), (each) => each.orderNo ?? each.number],
  [t('差异', 'Difference'), (each) => word(each.kind)],
  [t('说明', 'Explanation'), ({ explanation }) => explanation.reason ?? t('缺少的记录已出现', 'The missing line has turned up')],
  [t('查明', 'Explained'), ({ explanation }) => [explanation.by, time(explanation.at)].filter(Boolean).join(' · ')],
], all)));

export const bills = () => [differences(), reconciliations(), explained()];

const reconciliations = () => card(t('对账', 'Reconciliations'), [button(t('上传', 'Upload'), upload), button(t('获取', 'Fetch'), fetchOne)],
  h('p', { class: 'quiet' }, t('未查明的差异显示在调度台。', 'Differences stay on the Dispatch page until they are explained.')),
  paged('/reconciliations', (all) => table([
    [t('账单日', 'Day'), (done) => [...new Set([done.firstDay, done.lastDay])].join(' – ')],
    [t('对账时间', 'Reconciled'), (done) => time(done.at)],
    [t('行数', 'Rows'), (done) => done.rows, 'number'],
    [t('差异', 'Differences'), (done) => done.differenceCount, 'number'],
  ], all)));
