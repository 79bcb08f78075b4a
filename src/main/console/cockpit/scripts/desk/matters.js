// The list of what needs a person, each with what can be done about it.
import { engine, get, isAdmin, post, url } from './api.js';
import { ask, reason } from './dialog.js';
import { badge, button, h, table } from './dom.js';
import { OWN_STEP, effectOf } from './effects.js';
import { askFareReview } from './fares.js';
import { askSettlement } from './rulings.js';
import { askAboutWithdrawal } from './withdrawals.js';
import { age, t, word } from './words.js';

export const orderLink = (orderNo) => h('a', { href: url`#/desk/orders/${orderNo}` }, orderNo);

const explain = (matter) => [...matter.causes.map(word), matter.detail].filter(Boolean).join(' · ');

const proposalOf = ({ proposal }) => proposal && t(
  `${proposal.by} 转交，建议“${word(proposal.outcome)}”：${proposal.reason}`, `Referred by ${proposal.by}, who proposes “${word(proposal.outcome)}”: ${proposal.reason}`);

const claimWarning = ({ takenBy }) => takenBy && h('strong', { class: 'refused' },
  t(`${takenBy} 已认领，正在处理。确定即由您代为决定。`, `${takenBy} has claimed this and is working on it. Confirming decides it in their place.`));

/** An outcome without amounts, such as covering a charge, can be past the dispatcher's limit too. */
function askPlainly(title, about, send, refer) {
  ask(title, about, [reason()], (values, key) => send(values, key).catch((error) => {
    if (error.code !== 'ABOVE_YOUR_LIMIT') throw error;
    return () => ask(`${t('转交管理员', 'Refer to an admin')} · ${title}`, [error.message, effectOf('REFER')], [], (_, again) => refer(values, again));
  }));
}

/** The version makes the server refuse a decision on a matter that has changed since it was shown. */
function decisionButton(matter, outcome) {
  const title = `${word(outcome)} · ${matter.label}`;
  const about = [claimWarning(matter), explain(matter), proposalOf(matter), matter.kind === 'CUSTOM' ? OWN_STEP : effectOf(outcome)];
  const to = (route) => (values, key) => post(url`/desk/tasks/${matter.id}/${route}`, { ...values, outcome, version: matter.version, takeOver: Boolean(matter.takenBy) }, key);
  const [send, refer] = [to('decisions'), to('referrals')];
  if (matter.kind === 'PAYOUT_REVIEW') return button(word(outcome), async () => askAboutWithdrawal(await get(url`/withdrawals/${matter.label}`), outcome, send, claimWarning(matter)));
  if (matter.kind === 'FARE_REVIEW') return button(word(outcome), () => askFareReview(title, [claimWarning(matter), effectOf(`FARE_${outcome}`)], matter, outcome, send));
  return button(word(outcome), () =>
    (matter.settlingOutcomes.includes(outcome) ? askSettlement(title, about, matter, outcome, send, refer) : askPlainly(title, about, send, refer)));
}

function remedies(matter, campusId) {
  if (matter.decidedBy === 'ADMIN' && !isAdmin()) return h('span', { class: 'quiet' }, t('须由管理员处理', 'For an admin'));
  const offer = (label, fields, send) =>
    button(label, () => ask(`${label} · ${matter.label}`, explain(matter), fields(), send));
  if (matter.kind === 'FAILED_JOB') {
    return offer(t('重试', 'Retry'), () => [], () => engine('PUT', url`/job/${matter.id}/retries`, { retries: 1 }));
  }
  if (matter.kind === 'DEAD_LETTER') {
    return offer(t('重发', 'Replay'), () => [], (_, key) => post(url`/dead-letters/${matter.id}/replays`, {}, key));
  }
  if (matter.kind === 'PROCESS_STOPPED') {
    return matter.outcomes.map((outcome) => button(word(outcome), () => ask(`${word(outcome)} · ${matter.label}`, effectOf(outcome), [reason()],
      (values, key) => post(url`/desk/processes/${matter.id}/recoveries`, { ...values, outcome }, key))));
  }
  if (matter.kind === 'PRINTER_DOWN') {
    return matter.outcomes.map((outcome) => button(word(`ALL_${outcome}`), () => ask(`${word(`ALL_${outcome}`)} · ${matter.label}`, [explain(matter), effectOf(`ALL_${outcome}`)], [reason()],
      (values, key) => post(`/desk/printers/${matter.id.split('/').map(encodeURIComponent).join('/')}/decisions${url`?campusId=${campusId}`}`, { ...values, outcome, version: matter.version }, key))));
  }
  if (matter.kind === 'SHIPMENT_UNREPORTED') {
    return matter.outcomes.map((outcome) => button(word(`SHIPMENT_${outcome}`), () => ask(`${word(`SHIPMENT_${outcome}`)} · ${matter.label}`, [explain(matter), effectOf(`SHIPMENT_${outcome}`)], [reason()],
      (values, key) => post(url`/desk/shipments/${matter.id}/decisions`, { ...values, outcome }, key))));
  }
  if (matter.kind === 'BILL_DIFFERENCE') {
    return offer(t('已查明', 'Explained'), () => [reason()], (values, key) => post(url`/differences/${matter.id}/settlements`, values, key));
  }
  return matter.outcomes.map((outcome) => decisionButton(matter, outcome));
}

export const mattersTable = (matters, campusId = '') => table([
  [t('已等待', 'Waiting'), (matter) => age(matter.since), 'tight'],
  [t('事项', 'Matter'), (matter) => badge(matter.kind === 'ORDER_PROBLEM' && matter.causes.join() === 'LATE' ? 'LATE' : matter.kind), 'tight'],
  [t('单号', 'Number'), (matter) => (matter.orderNo ? orderLink(matter.orderNo) : matter.label)],
  [t('情况', 'What happened'), (matter) => [[explain(matter), matter.campusName].filter(Boolean).join(' · '), matter.proposal && h('strong', {}, ` · ${proposalOf(matter)}`), matter.takenBy && h('strong', {}, t(` · ${matter.takenBy} 正在处理`, ` · Taken by ${matter.takenBy}`))]],
  ['', (matter) => remedies(matter, campusId), 'actions'],
], matters, t('没有需要人工处理的事项。', 'Nothing needs a person.'));
