// The list of what needs a person, each with what can be done about it.
import { engine, post, url } from './api.js';
import { ask, reason } from './dialog.js';
import { badge, button, h, table } from './dom.js';
import { age, t, word } from './words.js';

export const orderLink = (orderNo) => h('a', { href: url`#/desk/orders/${orderNo}` }, orderNo);

const explain = (matter) => [...matter.causes.map(word), matter.detail].filter(Boolean).join(' · ');

const RECOVERIES = {
  RESTORE: t('流程从当前状态继续，订单至少再有 15 分钟。已保留的款项随即生效。',
    'The process goes on from the present status, and an order gets at least 15 more minutes. Money that was kept is then applied.'),
  END: t('订单就此结束，不能撤销。已送达且无争议的跑腿单结算给骑手；其他订单全额退款，骑手或司机没有收入。',
    'This ends the order for good. An errand that was delivered and is not disputed pays its rider. Any other order is refunded in full, and its courier earns nothing.'),
};

function remedies(matter) {
  const offer = (label, fields, send) =>
    button(label, () => ask(`${label} · ${matter.label}`, explain(matter), fields(), send));
  if (matter.kind === 'FAILED_JOB') {
    return offer(t('重试', 'Retry'), () => [], () => engine('PUT', url`/job/${matter.id}/retries`, { retries: 1 }));
  }
  if (matter.kind === 'DEAD_LETTER') {
    return offer(t('重发（管理员）', 'Replay (admin)'), () => [], (_, key) => post(url`/dead-letters/${matter.id}/replays`, {}, key));
  }
  if (matter.kind === 'PROCESS_STOPPED') {
    return matter.outcomes.map((outcome) => button(word(outcome), () => ask(`${word(outcome)} · ${matter.label}`, RECOVERIES[outcome], [reason()],
      (values, key) => post(url`/desk/processes/${matter.id}/recoveries`, { ...values, outcome }, key))));
  }
  if (matter.kind === 'BILL_DIFFERENCE') {
    return offer(t('已查明（管理员）', 'Explained (admin)'), () => [reason()], (values, key) => post(url`/differences/${matter.id}/settlements`, values, key));
  }
  return matter.outcomes.map((outcome) =>
    offer(word(outcome), () => [reason()], (values, key) => post(url`/desk/tasks/${matter.id}/decisions`, { ...values, outcome }, key)));
}

export const mattersTable = (matters) => table([
  [t('已等待', 'Waiting'), (matter) => age(matter.since), 'tight'],
  [t('事项', 'Matter'), (matter) => badge(matter.kind === 'ORDER_PROBLEM' && matter.causes.join() === 'LATE' ? 'LATE' : matter.kind), 'tight'],
  [t('单号', 'Number'), (matter) => (matter.orderNo ? orderLink(matter.orderNo) : matter.label)],
  [t('情况', 'What happened'), explain],
  ['', remedies, 'actions'],
], matters, t('没有需要人工处理的事项。', 'Nothing needs a person.'));
