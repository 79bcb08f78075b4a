// The dialogs in which a dispatcher divides money. Each shows the server's own calculation before anything is sent.
import { get, url } from './api.js';
import { ask, choice, flag, hundredths, reason } from './dialog.js';
import { table } from './dom.js';
import { t, word, yuan } from './words.js';

const signed = (fen) => (fen > 0 ? `+${yuan(fen)}` : yuan(fen));

/** One list for the party and, among couriers, for the holder. */
function liableField(file) {
  const holders = file.holders.map(({ id, name }) =>
    [`COURIER:${id}`, id === file.liableCourierId && file.holders.length > 1 ? t(`${name}（出事时的接单人）`, `${name} (held it at the time)`) : name]);
  return choice('bearer', t('不足的部分由谁承担', 'Who bears a shortfall'),
    ['PLATFORM', ...holders, ...(file.merchantName ? [['MERCHANT', file.merchantName]] : [])]);
}

function rulingOf({ bearer, ...values }) {
  const [liable, ...id] = bearer.split(':');
  return { ...values, liable, courierId: id.join(':') || undefined };
}

function nameOf(wallet, file) {
  if (wallet.role === 'COURIER') return file.holders.find(({ id }) => id === wallet.id).name;
  return wallet.role === 'MERCHANT' ? file.merchantName : t('顾客的钱包', "The customer's wallet");
}

async function preview(file, failing, { reason: unused, ...ruling }) {
  const query = new URLSearchParams(Object.entries({ ...ruling, failing }).filter(([, value]) => value != null));
  const { refundFen, wallets, platformChangeFen } = await get(`${url`/orders/${file.orderNo}/settlement-preview`}?${query}`);
  return table([[t('确定之后', 'When you confirm'), ([who]) => who], ['', ([, fen]) => signed(fen), 'number']], [
    [t('退回顾客', 'Back to the customer'), refundFen],
    ...wallets.map((wallet) => [nameOf(wallet, file), wallet.changeFen]),
    [word('PLATFORM'), platformChangeFen],
  ]);
}

function askRuling(title, about, file, failing, amounts, send) {
  ask(title, about, [
    ...amounts,
    liableField(file),
    flag('exceedShare', t('承担方可承担超过其本单所得的退款', 'They may bear more of the refund than they got from this order')),
    reason(),
  ], (values, key) => send(rulingOf(values), key), (values) => preview(file, failing, rulingOf(values)));
}

const refundField = (file, fen) =>
  hundredths('refundFen', t(`退款（元，最多 ${yuan(file.refundableFen)}）`, `Refund in yuan (at most ${yuan(file.refundableFen)})`), fen);

export const askRefund = (title, file, send) => askRuling(title, null, file, false, [refundField(file)], send);

/** A complaint's order has completed. Any other settling outcome ends its order, so couriers and merchants can be given a share. */
export async function askSettlement(title, about, matter, send) {
  const file = await get(url`/desk/orders/${matter.orderNo}`);
  const failing = matter.kind !== 'COMPLAINT';
  const payTo = (name, payee) => hundredths(name, t(`付给 ${payee}（元）`, `To ${payee}, in yuan`), 0);
  askRuling(title, about, file, failing, [
    refundField(file, file.refundableFen),
    hundredths('compensationFen', t('另行赔偿顾客（元）', 'Compensation on top, in yuan'), 0),
    failing && file.holders.length > 0 && payTo('courierFen', file.holders[0].name),
    failing && file.merchantName && payTo('merchantFen', file.merchantName),
  ].filter(Boolean), send);
}
