// Merchants and their printers in Set-up.
import { statement } from './accounts.js';
import { get, getRecord, newKey, post, put, url } from './api.js';
import { choice, flag, hundredths, inUnits, MINUTE, text } from './dialog.js';
import { badge, button, card, changed, fault, h, live, reveal } from './dom.js';
import { COMMISSION, ENABLED, NAME, PHONE, records, yesOrNo } from './records.js';
import { t } from './words.js';

const PROOFS = {
  PROCESS_ID: t('任务编号（可靠）', 'Process id (reliable)'),
  PAPER_SENSOR: t('纸张传感器（较弱）', 'Paper sensor (weaker)'),
  NONE: t('无：数据发出即算打印', 'None: sent counts as printed'),
};

const driverOf = (printer, drivers) => drivers.find(({ name }) => name === printer.driver);

function proofOffer({ record: printer, version }, found) {
  const keep = () => put(url`/merchants/${printer.merchantId}/printers/${printer.id}`, { proof: found }, version).then(changed);
  const news = t(`这台打印机最好的出票确认是“${PROOFS[found]}”。`, `The best proof that this printer gives is “${PROOFS[found]}”. `);
  return h('p', {}, news, printer.proof === found
    ? t('已按此设置。', 'It is set to that.')
    : [found === 'NONE' && t('请先确认测试页确实打出来了。', 'Make sure that the test came out. '), button(t('采用', 'Use it'), keep, 'primary')]);
}

/** Follows the test ticket until its printer has answered. */
async function testCard({ merchantId, id }) {
  const { taskId } = await post(url`/printers/${id}/tests?merchantId=${merchantId}`, {}, newKey());
  const read = () => Promise.all([get(url`/print-tasks/${taskId}`), getRecord(url`/merchants/${merchantId}/printers/${id}`)]);
  return card(`${t('测试页', 'Test ticket')} · ${id}`, null, live(read, ([task, printer]) => [
    h('p', {}, badge(task.status), ' ', task.explanation),
    task.proof && proofOffer(printer, task.proof),
  ]));
}

function whyItCannotPrint(printer, typed, drivers) {
  const { address } = driverOf(printer, drivers);
  if (typed.host && address !== 'HOST') return t('这种驱动不使用主机地址，请留空', 'This driver uses no host; leave it blank');
  return typed.serial && address !== 'SERIAL' && t('这种驱动不使用序列号，请留空', 'This driver uses no serial; leave it blank');
}

function printers(merchant, drivers, defaults) {
  const tested = h('div');
  const states = () => get(url`/printers?limit=200&merchantId=${merchant.id}`);
  const state = (printer) => live(states, ({ items }) => items.filter(({ printerId }) => printerId === printer.id)
    .map((now) => [badge(`PRINTER_${now.state}`), now.waiting > 0 && t(` ${now.waiting} 张在等待`, ` ${now.waiting} waiting`)]));
  const more = (printer) => printer.enabled && button(t('打印测试页', 'Print a test'), async () => reveal(tested, await testCard(printer).catch(fault)));
  return [records(`${t('打印机', 'Printers')} · ${merchant.name}`, url`/merchants/${merchant.id}/printers`, [
    [t('驱动', 'Driver'), (printer) => driverOf(printer, drivers)?.title ?? printer.driver],
    [t('地址', 'Address'), (printer) => ({ HOST: `${printer.host}:${printer.port}`, SERIAL: printer.serial })[driverOf(printer, drivers)?.address]],
    [t('每行字符', 'Columns'), (printer) => printer.columns, 'number'],
    [ENABLED, (printer) => yesOrNo(printer.enabled)],
    [t('状态', 'State'), state],
  ], (old) => [
    choice('driver', t('驱动', 'Driver'), drivers.map(({ name, title }) => [name, title]), old.driver),
    text('columns', t('每行字符（58 毫米纸 32，80 毫米纸 48）', 'Columns (32 on 58 mm, 48 on 80 mm)'), old.columns ?? defaults.columns),
    text('host', t('主机（网口）', 'Host (network)'), old.host),
    text('port', t('端口（网口）', 'Port (network)'), old.port ?? defaults.port),
    choice('proof', t('出票确认（网口；打印测试页可测出）', 'Proof (network; a test ticket finds it)'), Object.entries(PROOFS), old.proof),
    text('serial', t('序列号（云打印）', 'Serial (cloud)'), old.serial),
    text('key', t('密钥（易联云打印机标签上的，仅绑定时填写）', "Key on a Yilianyun printer's label, to bind it"), null, { autocomplete: 'off' }),
    flag('cancelSlips', t('订单取消时打印取消单', 'Print a slip when an order is cancelled'), old.cancelSlips ?? defaults.cancelSlips),
    flag('enabled', ENABLED, old.enabled ?? true),
  ], { more, check: (printer, typed) => whyItCannotPrint(printer, typed, drivers), clearable: ['host', 'serial'] }), tested];
}

export function merchants() {
  const chosen = h('div');
  const showPrinters = async (merchant) => reveal(chosen, await Promise.all(['/printer-drivers', '/defaults'].map(get))
    .then(([{ items }, { printer }]) => printers(merchant, items, printer), fault));
  const more = (merchant) => [button(t('打印机', 'Printers'), () => showPrinters(merchant)), statement('MERCHANT')(merchant)];
  const [MAY_REPRINT, OPEN] = [t('可随时补打', 'May reprint'), t('营业中', 'Open')];
  return [chosen, records(t('商家', 'Merchants'), '/merchants', [
    [NAME, (merchant) => merchant.name],
    [PHONE, (merchant) => merchant.phone],
    [OPEN, (merchant) => yesOrNo(merchant.open)],
    [ENABLED, (merchant) => yesOrNo(merchant.enabled)],
    [COMMISSION, (merchant) => merchant.commissionBps / 100, 'number'],
    [MAY_REPRINT, (merchant) => yesOrNo(merchant.mayReprint)],
  ], (old) => [
    text('name', NAME, old.name),
    text('phone', PHONE, old.phone),
    hundredths('commissionBps', t('货款佣金（%）', 'Commission on goods (%)'), old.commissionBps ?? 0),
    inUnits('acceptWithinSeconds', t('须在几分钟内接单（0 为自动接单）', 'Minutes to accept an order (0 accepts at once)'), old.acceptWithinSeconds ?? 5 * MINUTE, MINUTE),
    flag('open', OPEN, old.open ?? true),
    flag('mayReprint', MAY_REPRINT, old.mayReprint),
    flag('enabled', t('启用（关闭后不接新单，商家不能自行恢复）', 'Enabled (off takes no new orders, and the merchant cannot undo it)'), old.enabled ?? true),
  ], { more, clearable: ['phone'] })];
}
