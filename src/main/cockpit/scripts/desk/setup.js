// An admin's set-up screens. Each is a list, and a dialog that sends the record's PUT.
import { download, get, put, url } from './api.js';
import { ask, choice, flag, heading, HOUR, hundredths, inUnits, lines, MINUTE, text } from './dialog.js';
import { button, card, fault, h, paged, table } from './dom.js';
import { bills } from './bills.js';
import { rosterImport } from './roster.js';
import { tariff } from './tariff.js';
import { t, word, yuan } from './words.js';

const [ID, NAME, PHONE] = [t('编号', 'Id'), t('名称', 'Name'), t('电话', 'Phone')];
const COMMISSION = t('佣金（%）', 'Commission (%)');
const yesOrNo = (value) => (value ? t('是', 'Yes') : t('否', 'No'));

/** A list of records under one route, with a dialog to add one and to change one. */
function records(title, route, columns, fields, { listFrom = route, more = () => [], tools } = {}) {
  async function save({ id, ...values }, old) {
    // A PUT would quietly overwrite the record that has this id.
    if (!old.id && (await get(route + url`/${id.trim()}`).catch(() => null))) throw new Error(t('该编号已存在', 'This id is taken'));
    return put(route + url`/${id.trim()}`, values);
  }
  const edit = (old) => ask(title, null, [text('id', ID, old.id, { required: true, readonly: Boolean(old.id) }), ...fields(old)], (values) => save(values, old));
  const buttons = ['', (record) => [more(record), button(t('修改', 'Edit'), () => edit(record))], 'actions'];
  return card(title, [tools, button(t('新增', 'Add'), () => edit({}), 'primary')],
    paged(listFrom, (items) => table([[ID, (record) => record.id], ...columns, buttons], items)));
}

const statement = (owner) => (record) => button(t('对账单', 'Statement'), () => ask(
  `${t('对账单', 'Statement')} · ${record.name}`, null,
  [text('from', t('从', 'From'), null, { type: 'date' }), text('to', t('到', 'To'), null, { type: 'date' })],
  ({ from = '', to = '' }) => download(url`/exports/wallet?${owner}=${record.id}&from=${from}&to=${to}`, `statement-${record.id}.xlsx`)));

function building(line) {
  const [, id, name] = line.trim().match(/^(.+?)(?:\s*[,，\t]\s*(.*))?$/);
  return { id, name: name || id };
}

/** Proposed for a new campus. The hold lasts as long as a customer may complain by default. */
const SAFE_TERMS = {
  deliveryProof: 'CODE_OR_PHOTO', riderMaySettle: false, holdEarningsSeconds: 72 * HOUR, cancelFeeFen: 200, freeCancelSeconds: 2 * MINUTE, askAfterSeconds: 5 * MINUTE,
};

const termsFields = (terms) => [
  heading(t('订单出问题时（0 为关闭；只影响新订单）', 'When orders go wrong (0 is off; new orders only)')),
  choice('deliveryProof', t('送达凭证', 'Proof of delivery'), ['NONE', 'CODE', 'PHOTO', 'CODE_OR_PHOTO'], terms.deliveryProof),
  inUnits('holdEarningsSeconds', t('收入冻结（小时）', 'Hours before earnings can be withdrawn'), terms.holdEarningsSeconds, HOUR),
  hundredths('cancelFeeFen', t('接单后的取消费（元）', 'Fee for cancelling a taken order, in yuan'), terms.cancelFeeFen),
  inUnits('freeCancelSeconds', t('接单后可免费取消（分钟）', 'Minutes in which that is still free'), terms.freeCancelSeconds, MINUTE),
  inUnits('askAfterSeconds', t('无人接单多久后通知调度员（分钟）', 'Minutes in the pool before a dispatcher is asked'), terms.askAfterSeconds, MINUTE),
  flag('riderMaySettle', t('骑手可自行结算', 'Riders may settle by themselves'), terms.riderMaySettle),
];

const campuses = () => records(t('校区与费用', 'Campuses and fees'), '/campuses', [
  [NAME, (campus) => campus.name],
  [t('楼栋数', 'Buildings'), (campus) => campus.buildings.length, 'number'],
  [t('基础费', 'Base fee'), (campus) => yuan(campus.baseFeeFen), 'number'],
  [t('每加一件', 'Each extra parcel'), (campus) => yuan(campus.perExtraParcelFen), 'number'],
  [COMMISSION, (campus) => campus.commissionBps / 100, 'number'],
  [t('送达凭证', 'Proof of delivery'), (campus) => word(campus.deliveryProof)],
], (old) => [
  text('name', NAME, old.name),
  lines('buildings', t('楼栋，每行一个：编号，名称', 'Buildings, one a line: id, name'), old.buildings?.map(({ id, name }) => `${id}, ${name}`).join('\n'), (typed) => typed.map(building)),
  hundredths('baseFeeFen', t('基础费（元）', 'Base fee in yuan'), old.baseFeeFen),
  hundredths('perExtraParcelFen', t('每加一件（元）', 'Each extra parcel in yuan'), old.perExtraParcelFen),
  hundredths('commissionBps', COMMISSION, old.commissionBps),
  ...termsFields({ ...SAFE_TERMS, ...old }),
]);

const driverOf = (printer, drivers) => drivers.find(({ name }) => name === printer.driver);

const printers = (merchant, drivers) => records(`${t('打印机', 'Printers')} · ${merchant.name}`, url`/merchants/${merchant.id}/printers`, [
  [t('驱动', 'Driver'), (printer) => driverOf(printer, drivers)?.title ?? printer.driver],
  [t('地址', 'Address'), (printer) => ({ HOST: `${printer.host}:${printer.port}`, SERIAL: printer.serial })[driverOf(printer, drivers)?.address]],
  [t('每行字符', 'Columns'), (printer) => printer.columns, 'number'],
  [t('启用', 'Enabled'), (printer) => yesOrNo(printer.enabled)],
], (old) => [
  choice('driver', t('驱动', 'Driver'), drivers.map(({ name, title }) => [name, title]), old.driver),
  text('columns', t('每行字符（58 毫米纸 32，80 毫米纸 48）', 'Columns (32 on 58 mm, 48 on 80 mm)'), old.columns ?? 32),
  text('host', t('主机（网口）', 'Host (network)'), old.host),
  text('port', t('端口（网口）', 'Port (network)'), old.port ?? 9100),
  choice('proof', t('出票确认（网口）', 'Proof (network)'), [['PROCESS_ID', t('任务编号', 'Process id')], ['PAPER_SENSOR', t('纸张传感器（较弱）', 'Paper sensor (weaker)')]], old.proof),
  text('serial', t('序列号（云打印）', 'Serial (cloud)'), old.serial),
  flag('enabled', t('启用', 'Enabled'), old.enabled ?? true),
]);

function merchants() {
  const chosen = h('div');
  const showPrinters = async (merchant) => chosen.replaceChildren(await get('/printer-drivers').then(({ items }) => printers(merchant, items), fault));
  const more = (merchant) => [button(t('打印机', 'Printers'), () => showPrinters(merchant)), statement('merchantId')(merchant)];
  const MAY_REPRINT = t('可随时补打', 'May reprint');
  return [chosen, records(t('商家', 'Merchants'), '/merchants', [
    [NAME, (merchant) => merchant.name], [PHONE, (merchant) => merchant.phone], [MAY_REPRINT, (merchant) => yesOrNo(merchant.mayReprint)],
  ], (old) => [text('name', NAME, old.name), text('phone', PHONE, old.phone), flag('mayReprint', MAY_REPRINT, old.mayReprint)], { more })];
}

const FLAGS = [
  ['approved', t('已审核', 'Approved'), false],
  ['enabled', t('启用', 'Enabled'), true],
  ['takesOnlineOrders', t('线上接单', 'Online orders'), true],
  ['accountBlocked', t('账户冻结', 'Blocked'), false],
];

function couriers() {
  const list = h('div');
  const filter = h('input', { type: 'search', class: 'form-control input-sm', placeholder: t('编号、姓名或电话', 'Id, name or phone'), onchange: () => show() });
  const show = () => list.replaceChildren(records(t('骑手与司机', 'Couriers'), '/couriers', [
    [t('姓名', 'Name'), (courier) => courier.name],
    [PHONE, (courier) => courier.phone],
    [t('类型', 'Kind'), (courier) => word(courier.kind)],
    [t('校区', 'Campus'), (courier) => courier.campusId],
    [t('在线', 'Online'), (courier) => yesOrNo(courier.online)],
    ...FLAGS.map(([name, label]) => [label, (courier) => yesOrNo(courier[name])]),
  ], (old) => [
    text('name', t('姓名', 'Name'), old.name),
    text('phone', PHONE, old.phone),
    choice('kind', t('类型', 'Kind'), ['RIDER', 'DRIVER'], old.kind),
    text('campusId', t('校区编号（骑手）', 'Campus id (riders)'), old.campusId),
    text('capacity', t('接单上限（留空不改）', 'Capacity (blank keeps it)'), null, { placeholder: old.capacity }),
    ...FLAGS.map(([name, label, usual]) => flag(name, label, old[name] ?? usual)),
  ], { listFrom: url`/desk/couriers?q=${filter.value}`, more: statement('courierId'), tools: filter }));
  show();
  return [rosterImport(), list];
}

const SECTIONS = {
  campuses: [t('校区与价格', 'Campuses and prices'), () => [campuses(), tariff()]],
  merchants: [t('商家与打印机', 'Merchants and printers'), merchants],
  couriers: [t('骑手与司机', 'Couriers'), couriers],
  bills: [t('对账', 'Bills'), bills],
};

export const setupPage = (section) => [
  h('nav', { class: 'sections' }, Object.entries(SECTIONS).map(([name, [label]]) =>
    h('a', { href: `#/desk/setup/${name}`, 'aria-current': name === section && 'page' }, label))),
  SECTIONS[section]?.[1](),
];
