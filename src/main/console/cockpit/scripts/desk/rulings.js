// The dialogs in which a dispatcher divides money. Each shows the server's own calculation before anything is sent.
import { get, url } from './api.js';
import { ask, choice, flag, hundredths, reason } from './dialog.js';
import { h, table } from './dom.js';
import { t, word, yuan } from './words.js';

const [AMENDING, FAILING, CANCELLING] = [{}, { failing: true }, { cancelling: true }];

const signed = (fen) => (fen > 0 ? `+${yuan(fen)}` : yuan(fen));

/** One list for the party and, among couriers, for the holder. */
function liableField(file, { liable, courierId = file.liableCourierId }) {
  const holders = file.holders.map(({ id, name }) =>
    [`COURIER:${id}`, id === file.liableCourierId && file.holders.length > 1 ? t(`${name}（出事时的接单人）`, `${name} (held it at the time)`) : name]);
  return choice('bearer', t('不足的部分由谁承担', 'Who bears a shortfall'),
    ['PLATFORM', ...holders, ...(file.merchantName ? [['MERCHANT', file.merchantName]] : [])], liable === 'COURIER' ? `COURIER:${courierId}` : liable);
}

function rulingOf({ bearer, ...values }) {
  const [liable, ...id] = bearer.split(':');
  return { ...values, liable, courierId: id.join(':') || undefined };
}

function nameOf(wallet, file) {
  if (wallet.role === 'COURIER') return file.holders.find(({ id }) => id === wallet.id).name;
  return wallet.role === 'MERCHANT' ? file.merchantName : t('顾客的钱包', "The customer's wallet");
}

function preview(file, occasion, { reason: unused, ...ruling }) {
  const query = new URLSearchParams(Object.entries({ ...ruling, ...occasion }).filter(([, value]) => value != null));
  return get(`${url`/orders/${file.orderNo}/settlement-preview`}?${query}`);
}

const outlook = (file, { refundFen, wallets, platformChangeFen, aboveYourLimit }) => [
  aboveYourLimit && h('p', { class: 'fault' }, aboveYourLimit),
  table([[aboveYourLimit ? t('如管理员同意', 'If an admin agrees') : t('确定之后', 'When you confirm'), ([who]) => who], ['', ([, fen]) => signed(fen), 'number']], [
    [t('退回顾客', 'Back to the customer'), refundFen],
    ...wallets.map((wallet) => [nameOf(wallet, file), wallet.changeFen]),
    [word('PLATFORM'), platformChangeFen],
  ]),
];

/** Past the dispatcher's limit the button refers the task to the admins. Without `refer` there is no task, and it is off. */
function askRuling(title, about, file, occasion, amounts, { send, refer, proposed = {} }) {
  const seen = new Map();
  const keyOf = ({ reason: unused, ...typed }) => JSON.stringify(typed);
  async function foresee(values, rename) {
    const foreseen = await preview(file, occasion, rulingOf(values));
    if (foreseen.aboveYourLimit && !refer) throw new Error(foreseen.aboveYourLimit);
    if (foreseen.aboveYourLimit) rename(t('转交管理员', 'Refer to an admin'));
    seen.set(keyOf(values), foreseen.aboveYourLimit ? refer : send);
    return outlook(file, foreseen);
  }
  ask(title, about, [
    ...amounts.filter(Boolean),
    liableField(file, proposed),
    occasion !== CANCELLING && flag('exceedShare', t('承担方可承担超过其本单所得的退款', 'They may bear more of the refund than they got from this order'), proposed.exceedShare),
    reason(),
  ].filter(Boolean), (values, key) => seen.get(keyOf(values))(rulingOf(values), key), foresee);
}

const refundField = (file, fen) => hundredths('refundFen', t(`退款（元，最多 ${yuan(file.refundableFen)}）`, `Refund in yuan (at most ${yuan(file.refundableFen)})`), fen);
const payTo = (name, payee, fen) => hundredths(name, t(`付给 ${payee}（元）`, `To ${payee}, in yuan`), fen ?? 0);

export const askRefund = (title, file, send) => askRuling(title, null, file, AMENDING, [refundField(file)], { send });

/** It begins at what Baton would do by itself. An order that is only refunded needs no amounts. */
export async function askCancellation(title, about, file, ways) {
  const usual = await preview(file, CANCELLING, {});
  const { refundFen = usual.refundFen, merchantFen = usual.wallets.find(({ role }) => role === 'MERCHANT')?.changeFen } = ways.proposed ?? {};
  if (usual.grantFen === 0 && !ways.proposed) {
    ask(title, about, [reason()], ways.send, () => outlook(file, usual));
    return;
  }
  askRuling(title, about, file, CANCELLING, [refundField(file, refundFen), file.merchantName && payTo('merchantFen', file.merchantName, merchantFen)], ways);
}

/** A complaint's order has ended. Any other settling outcome ends its order, so its courier can be given a share. */
export async function askSettlement(title, about, matter, outcome, send, refer) {
  const file = await get(url`/desk/orders/${matter.orderNo}`);
  const ways = { send, refer, proposed: matter.proposal?.outcome === outcome ? matter.proposal.details : undefined };
  if (outcome === 'CANCEL') return askCancellation(title, about, file, ways);
  const failing = matter.kind !== 'COMPLAINT';
  const byMerchant = matter.causes.includes('BY_MERCHANT');
  const usual = byMerchant ? { refundFen: 0, merchantFen: file.unpaidGoodsFen } : { refundFen: file.refundableFen, merchantFen: file.unpaidGoodsFen };
  const start = { ...usual, ...ways.proposed };
  return askRuling(title, about, file, failing ? FAILING : AMENDING, [
    refundField(file, start.refundFen),
    hundredths('compensationFen', t('另行赔偿顾客（元）', 'Compensation on top, in yuan'), start.compensationFen ?? 0),
    failing && file.holders.length > 0 && payTo('courierFen', file.holders[0].name, start.courierFen),
    (failing || byMerchant) && file.merchantName && payTo('merchantFen', file.merchantName, start.merchantFen),
  ], ways);
}
