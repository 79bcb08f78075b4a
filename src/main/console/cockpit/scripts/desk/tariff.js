// The ride tariff in Set-up. Its dialog works a fare out, on the server, as the numbers are typed.
import { get, getRecord, post } from './api.js';
import { ask, heading, HOUR, hundredths, ifChanged, inHundredths, inUnits, kilometres, lines, MINUTE, text } from './dialog.js';
import { button, card, h, live, table } from './dom.js';
import { fareTable } from './fares.js';
import { saveOver } from './records.js';
import { km, t, yuan } from './words.js';

const TITLE = t('代驾价格', 'Ride tariff');
const BANDS = t('分时段起步价', 'Base fee by time of day');

function band(line) {
  const [, from, until, fee] = line.normalize('NFKC').trim().match(/^([\d:]*)(?:\s*(?:[-–—~至到]|to)\s*([\d:]+))?[\s,]*(.*)$/);
  return { from, until, baseFeeFen: inHundredths(`${BANDS} ${from}`, fee) };
}

const hoursOf = ({ from, until }) => (until ? `${from}-${until}` : from);

const priceFields = (old) => [
  heading(t('价格（只影响新订单）', 'Prices (new rides only)')),
  hundredths('baseFeeFen', t('起步价（元，时段之外）', 'Base fee in yuan, outside the bands'), old.baseFeeFen),
  kilometres('includedMeters', t('含里程（公里）', 'Included kilometres'), old.includedMeters),
  hundredths('perKmFen', t('每公里（元）', 'Each km in yuan'), old.perKmFen),
  hundredths('commissionBps', t('佣金（%）', 'Commission (%)'), old.commissionBps),
  inUnits('freeWaitSeconds', t('免费等候（分钟）', 'Minutes of free waiting'), old.freeWaitSeconds, MINUTE),
  hundredths('perWaitMinuteFen', t('此后每分钟（元）', 'Each minute after that, in yuan'), old.perWaitMinuteFen),
  lines('bands', t(`${BANDS}，每行一个，如“22:00-06:00 50”。不写结束时刻则持续到下一段开始`, `${BANDS}, one a line, such as “22:00-06:00 50”. One without an end lasts until the next`),
    old.bands.map((each) => `${hoursOf(each)} ${(each.baseFeeFen / 100).toFixed(2)}`).join('\n'), (typed) => typed.map(band), { rows: 4, required: false }),
];

const ruleFields = (old) => [
  heading(t('订单出问题时（0 为关闭）', 'When rides go wrong (0 is off)')),
  hundredths('cancelFeeFen', t('司机到达后的取消费（元）', 'Fee for cancelling after the arrival, in yuan'), old.cancelFeeFen),
  text('arriveWithinMeters', t('到达须在上车点几米之内', 'Metres from the pickup that count as there'), old.arriveWithinMeters),
  kilometres('reviewAboveMeters', t('里程超出轨迹几公里须核对', 'Review a distance this many km above the track'), old.reviewAboveMeters),
  hundredths('reviewExtrasAboveFen', t('路桥停车费超过几元须核对', 'Review extras above, in yuan'), old.reviewExtrasAboveFen),
  text('maxUnpaid', t('欠几笔后不能叫车', 'Unpaid fares that bar a new ride'), old.maxUnpaid),
  inUnits('holdEarningsSeconds', t('收入冻结（小时）', 'Hours before earnings can be withdrawn'), old.holdEarningsSeconds, HOUR),
  inUnits('askAfterSeconds', t('无人接单几分钟后通知调度员', 'Minutes without a driver before a dispatcher is asked'), old.askAfterSeconds, MINUTE),
];

const exampleFields = () => [
  heading(t('试算一程', 'A worked fare')),
  text('start', t('出发时刻', 'Starts at'), '22:30'),
  kilometres('distanceMeters', t('公里', 'Kilometres'), 10_200),
  inUnits('waitSeconds', t('等候（分钟）', 'Minutes of waiting'), 13 * MINUTE, MINUTE),
];

const split = ({ start, distanceMeters, waitSeconds, ...tariff }) => ({ tariff, start, distanceMeters, waitSeconds });

async function workedFare(values) {
  const worked = await post('/ride-tariff/previews', split(values));
  return [fareTable(worked, t('乘客支付', 'The passenger pays')), h('p', { class: 'quiet' }, t(`司机收入 ${yuan(worked.earningFen)}`, `The driver earns ${yuan(worked.earningFen)}`))];
}

/** Enter saves nothing, since people press it to see the trial fare. */
function trying(field) {
  field.element.addEventListener('keydown', (event) => event.key === 'Enter' && event.target.tagName === 'INPUT' && event.preventDefault());
  return field;
}

async function edit(defaults) {
  const seen = await getRecord('/ride-tariff').catch((error) => (error.status === 404 ? { record: defaults.tariff } : Promise.reject(error)));
  const fields = [...priceFields(seen.record), ...ruleFields(seen.record)].map((field) => (seen.version ? ifChanged(field) : field));
  const save = (values) => saveOver('/ride-tariff', seen, fields, split(values).tariff);
  ask(TITLE, t('按“确定”后，新价格立即生效。', 'Confirm puts these prices live at once.'), [...fields, ...exampleFields()].map(trying), save, workedFare);
}

const baseFees = ({ bands, baseFeeFen }) => 
  [bands.every(({ until }) => !until) && bands.length > 0 ? '' : yuan(baseFeeFen), ...bands.map((each) => `${hoursOf(each)} ${yuan(each.baseFeeFen)}`)].filter(Boolean).join(' · ');

export function tariff(defaults) {
  const read = () => get('/ride-tariff').catch((error) => (error.status === 404 ? null : Promise.reject(error)));
  return live(read, (old) => card(TITLE, button(t('修改', 'Edit'), () => edit(defaults)), table([
    [t('起步价', 'Base fee'), baseFees],
    [t('含里程', 'Included'), () => km(old.includedMeters), 'number'],
    [t('每公里', 'Each km'), () => yuan(old.perKmFen), 'number'],
    [t('每分钟等候', 'Each minute of waiting'), () => yuan(old.perWaitMinuteFen), 'number'],
    [t('佣金（%）', 'Commission (%)'), () => old.commissionBps / 100, 'number'],
  ], old ? [old] : [], t('尚未设置，暂不能叫代驾。', 'Not set, so no ride can be ordered yet.'))));
}
