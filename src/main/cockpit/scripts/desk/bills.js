// Reconciliations: the past ones, and a bill to upload or to fetch.
import { post, url } from './api.js';
import { ask, text } from './dialog.js';
import { button, card, h, paged, table } from './dom.js';
import { t, time } from './words.js';

function upload() {
  const file = h('input', { type: 'file', accept: '.csv,.txt', required: true });
  const field = { name: 'file', element: h('label', {}, h('span', {}, t('交易账单', 'Trade bill')), file), read: () => undefined };
  ask(t('上传账单', 'Upload a bill'), null, [field, text('charset', t('编码', 'Encoding'), 'UTF-8')], ({ charset }, key) => {
    const form = new FormData();
    form.append('file', file.files[0]);
    return post(url`/reconciliations?charset=${charset ?? ''}`, form, key);
  });
}

const fetchOne = () => ask(t('从微信获取账单', 'Fetch a bill from WeChat'), null,
  [text('date', t('日期', 'Day'), null, { type: 'date', required: true })], (values, key) => post('/reconciliations', values, key));

export const bills = () => card(t('对账', 'Reconciliations'), [button(t('上传', 'Upload'), upload), button(t('获取', 'Fetch'), fetchOne)],
  h('p', { class: 'quiet' }, t('未查明的差异显示在调度台。', 'Differences stay on the Dispatch page until they are explained.')),
  paged('/reconciliations', (all) => table([
    [t('账单日', 'Day'), (done) => [...new Set([done.firstDay, done.lastDay])].join(' – ')],
    [t('对账时间', 'Reconciled'), (done) => time(done.at)],
    [t('行数', 'Rows'), (done) => done.rows, 'number'],
    [t('差异', 'Differences'), (done) => done.differenceCount, 'number'],
  ], all)));
