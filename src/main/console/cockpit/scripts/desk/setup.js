// An admin's set-up screens. Each is a list, and a dialog that sends the record's PUT.
import { accounts, statement } from './accounts.js';
import { campusChoices, get, url } from './api.js';
import { bills } from './bills.js';
import { choice, flag, heading, HOUR, hundredths, inUnits, lines, MINUTE, text } from './dialog.js';
import { awaited, h } from './dom.js';
import { goLive } from './golive.js';
import { merchants } from './merchants.js';
import { COMMISSION, ENABLED, NAME, PHONE, records, yesOrNo } from './records.js';
import { COURIER_FLAGS, rosterImport } from './roster.js';
import { staff, staffActions } from './staff.js';
import { tariff } from './tariff.js';
import { withdrawals } from './withdrawals.js';
import { t, word, yuan } from './words.js';

const OFF = t('停用', 'off');
const OFF_AT_THE_END = /[\s,，]+(停用|off)$/i;

function building(line) {
  const enabled = !OFF_AT_THE_END.test(line.trim());
  const [, id, name] = line.trim().replace(OFF_AT_THE_END, '').match(/^(.+?)(?:(?:\s*[,，\t]\s*|(?<=^\d+)\s+(?!号楼))(.*))?$/);
  return { id, name: name || id, enabled };
}

const termsFields = (terms) => [
  heading(t('订单出问题时（0 为关闭；只影响新订单）', 'When orders go wrong (0 is off; new orders only)')),
  choice('deliveryProof', t('送达凭证', 'Proof of delivery'), ['NONE', 'CODE', 'PHOTO', 'CODE_OR_PHOTO'], terms.deliveryProof),
  inUnits('holdEarningsSeconds', t('收入冻结（小时）', 'Hours before earnings can be withdrawn'), terms.holdEarningsSeconds, HOUR),
  hundredths('cancelFeeFen', t('接单后的取消费（元）', 'Fee for cancelling a taken order, in yuan'), terms.cancelFeeFen),
  inUnits('freeCancelSeconds', t('接单后可免费取消（分钟）', 'Minutes in which that is still free'), terms.freeCancelSeconds, MINUTE),
  inUnits('askAfterSeconds', t('无人接单多久后通知调度员（分钟）', 'Minutes in the pool before a dispatcher is asked'), terms.askAfterSeconds, MINUTE),
  flag('riderMaySettle', t('骑手可自行结算', 'Riders may settle by themselves'), terms.riderMaySettle),
];

const campuses = (defaults) => records(t('校区与费用', 'Campuses and fees'), '/campuses', [
  [NAME, (campus) => campus.name],
  [t('楼栋数', 'Buildings'), (campus) => campus.buildings.length, 'number'],
  [t('基础费', 'Base fee'), (campus) => yuan(campus.baseFeeFen), 'number'],
  [t('每加一件', 'Each extra parcel'), (campus) => yuan(campus.perExtraParcelFen), 'number'],
  [COMMISSION, (campus) => campus.commissionBps / 100, 'number'],
  [t('送达凭证', 'Proof of delivery'), (campus) => word(campus.deliveryProof)],
  [ENABLED, (campus) => yesOrNo(campus.enabled)],
], (old) => [
  text('name', NAME, old.name),
  lines('buildings', t('楼栋，每行一个：编号，名称；不再配送的在行末加“停用”', 'Buildings, one a line: id, name. End a line with “off” to stop its orders'), old.buildings?.map(({ id, name, enabled }) => `${id}, ${name}${enabled === false ? `, ${OFF}` : ''}`).join('\n'), (typed) => typed.map(building)),
  hundredths('baseFeeFen', t('基础费（元）', 'Base fee in yuan'), old.baseFeeFen),
  hundredths('perExtraParcelFen', t('每加一件（元）', 'Each extra parcel in yuan'), old.perExtraParcelFen),
  hundredths('commissionBps', COMMISSION, old.commissionBps),
  flag('enabled', t('启用（关闭后不接新单）', 'Enabled (off takes no new orders)'), old.enabled ?? true),
  ...termsFields({ ...defaults.campus, ...old }),
]);

async function couriers() {
  const names = new Map(await campusChoices());
  const check = (courier) => courier.kind === 'RIDER' && !courier.campusId && t('骑手须选择校区，否则接不到订单', 'A rider needs a campus, or will get no order');
  const list = h('div');
  const filter = h('input', { type: 'search', class: 'form-control input-sm', placeholder: t('编号、姓名或电话', 'Id, name or phone'), onchange: () => show() });
  const show = () => list.replaceChildren(records(t('骑手与司机', 'Couriers'), '/couriers', [
    [t('姓名', 'Name'), (courier) => courier.name],
    [PHONE, (courier) => courier.phone],
    [t('类型', 'Kind'), (courier) => word(courier.kind)],
    [t('校区', 'Campus'), (courier) => names.get(courier.campusId)],
    [t('在线', 'Online'), (courier) => yesOrNo(courier.online)],
    ...COURIER_FLAGS.map(([name, label]) => [label, (courier) => yesOrNo(courier[name])]),
  ], (old) => [
    text('name', t('姓名', 'Name'), old.name),
    text('phone', PHONE, old.phone),
    choice('kind', t('类型', 'Kind'), ['RIDER', 'DRIVER'], old.kind),
    choice('campusId', t('校区（骑手）', 'Campus (riders)'), [['', '—'], ...names], old.campusId),
    text('capacity', t('接单上限（留空不改）', 'Capacity (blank keeps it)'), null, { placeholder: old.capacity }),
    ...COURIER_FLAGS.map(([name, label, usual]) => flag(name, label, old[name] ?? usual)),
  ], { listFrom: url`/desk/couriers?q=${filter.value}`, more: statement('COURIER'), tools: filter, check, clearable: ['campusId'] }));
  show();
  return [rosterImport(names), list];
}

const SECTIONS = {
  campuses: [t('校区与价格', 'Campuses and prices'), async () => {
    const defaults = await get('/defaults');
    return [campuses(defaults), tariff(defaults)];
  }],
  merchants: [t('商家与打印机', 'Merchants and printers'), merchants],
  couriers: [t('骑手与司机', 'Couriers'), couriers],
  staff: [t('员工', 'Staff'), staff],
  actions: [t('员工操作', 'Staff actions'), staffActions],
  withdrawals: [t('提现', 'Withdrawals'), withdrawals],
  accounts: [t('账目', 'Accounts'), accounts],
  bills: [t('对账', 'Bills'), bills],
  'go-live': [t('上线清单', 'Go-live'), goLive],
};

export const setupPage = (section) => [
  h('nav', { class: 'sections' }, Object.entries(SECTIONS).map(([name, [label]]) =>
    h('a', { href: `#/desk/setup/${name}`, 'aria-current': name === section && 'page' }, label))),
  awaited(SECTIONS[section]?.[1]()),
];
