// Withdrawals: those that wait for an admin, and all the others.
import { standing } from './accounts.js';
import { get, post, url } from './api.js';
import { ask, reason } from './dialog.js';
import { badge, button, card, h, paged, table } from './dom.js';
import { effectOf } from './effects.js';
import { t, time, word, yuan } from './words.js';

const titleOf = ({ payee, amountFen }) => `${payee.name} · ${yuan(amountFen)}`;

/** The owner's wallet stands above the button, since a debt or a recent liability is a reason to say no. */
export const askAboutWithdrawal = (withdrawal, outcome, send, warning) => ask(`${word(outcome)} · ${titleOf(withdrawal)}`, [warning, effectOf(`WITHDRAWAL_${outcome}`)], [
  { element: h('div', {}, standing(withdrawal.payee.role, withdrawal.payee.id)) },
  reason('reason', outcome === 'REJECT' ? t('理由（户主会看到）', 'Reason, which the owner will read') : undefined),
], send);

const decide = (withdrawal, outcome) => button(word(outcome), () => askAboutWithdrawal(withdrawal, outcome, async (values, key) => {
  const { items: [task] } = await get(url`/desk/tasks?subject=${withdrawal.withdrawalNo}`);
  if (!task) throw new Error(t('这笔提现已有人处理。', 'This withdrawal has been decided already.'));
  return post(url`/desk/tasks/${task.taskId}/decisions`, { ...values, outcome }, key);
}));

const list = (whenEmpty) => (withdrawals) => table([
  [t('申请时间', 'Asked'), (each) => time(each.createdAt), 'tight'],
  [t('户主', 'Owner'), (each) => `${word(each.payee.role)} ${each.payee.name}`],
  [t('金额', 'Amount'), (each) => yuan(each.amountFen), 'number'],
  [t('状态', 'Status'), (each) => [badge(each.status), ' ', each.status === 'IN_REVIEW' && word(each.reviewCause), each.advice, each.failReason && !each.advice.includes(each.failReason) && h('span', { class: 'quiet' }, ` (${each.failReason})`)]],
  ['', (each) => each.status === 'IN_REVIEW' && ['APPROVE', 'REJECT'].map((outcome) => decide(each, outcome)), 'actions'],
], withdrawals, whenEmpty);

export const withdrawals = () => [
  card(t('待审批', 'To approve'), null, paged('/withdrawals?status=IN_REVIEW', list(t('没有待审批的提现。', 'No withdrawal waits for approval.')))),
  card(t('全部提现', 'All withdrawals'), null, paged('/withdrawals', list())),
];
