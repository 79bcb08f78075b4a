// The cards of an order's page that show its money.
import { badge, card, table } from './dom.js';
import { t, time, word, yuan } from './words.js';

const AMOUNT = [t('金额', 'Amount'), (row) => yuan(row.amountFen), 'number'];
const STATUS = t('状态', 'Status');

function shares({ shares: all, merchantName }, ended) {
  const rows = [
    [t('退回或赔给顾客', 'Back to the customer'), all.customerFen],
    [word('COURIER'), all.courierFen],
    merchantName && [merchantName, all.merchantFen],
    [ended ? word('PLATFORM') : t('平台（含代管）', 'The platform, with what it holds'), all.platformFen],
    all.undecidedFen > 0 && [t('付错的款项，尚待处理', 'Paid in error, and undecided'), all.undecidedFen],
  ].filter(Boolean);
  const paid = rows.reduce((sum, [, fen]) => sum + fen, 0);
  return card(t('各方所得', 'Shares'), null,
    table([[t('顾客共付', 'Paid in all'), ([who]) => who], [yuan(paid), ([, fen]) => yuan(fen), 'number']], rows));
}

const charges = (all) => card(t('追加费用', 'Charges'), null,
  table([[t('类型', 'Kind'), (charge) => word(charge.kind)], [STATUS, (charge) => badge(`CHARGE_${charge.status}`)], AMOUNT], all));

const refunds = (all) => card(t('退款', 'Refunds'), null,
  table([[t('退款单号', 'Refund'), (refund) => refund.refundNo], [STATUS, (refund) => badge(refund.status)], AMOUNT], all));

const complaints = (all) => card(t('投诉', 'Complaints'), null, table([
  [t('时间', 'Time'), (complaint) => time(complaint.createdAt), 'tight'],
  [t('内容', 'About'), (complaint) => [word(complaint.filedBy), word(complaint.kind), complaint.note].filter(Boolean).join(' · ')],
  [STATUS, (complaint) => badge(complaint.status), 'tight'],
], all));

export const moneyCards = (file, order) => [
  shares(file, Boolean(order.endedBy)),
  file.charges.length > 0 && charges(file.charges),
  file.refunds.length > 0 && refunds(file.refunds),
  file.complaints.length > 0 && complaints(file.complaints),
];
