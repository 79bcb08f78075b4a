// A ride's fare and its track: on the order's page, and in the dialogs of a fare review.
import { get, url } from './api.js';
import { ask, hundredths, kilometres, reason } from './dialog.js';
import { card, h, table } from './dom.js';
import { km, t, word, yuan } from './words.js';

export const fareTable = ({ fare, amountFen }, title = t('合计', 'Total')) => table([
  [title, (line) => word(`FARE_${line.kind}`)],
  [yuan(amountFen), (line) => yuan(line.amountFen), 'number'],
], fare);

export const readTrack = (orderNo) => get(url`/rides/${orderNo}/track`);

const trackFigure = (ride, { typedMeters, trackMeters, straightMeters, drawing }) => h('figure', { class: 'track' },
  h('dl', {}, [
    [t('填报里程', 'Typed'), km(typedMeters)],
    [t('计费里程', 'Billed'), ride.distanceMeters !== typedMeters && km(ride.distanceMeters)],
    [t('轨迹里程', 'Track'), km(trackMeters) || t('没有轨迹', 'None')],
    [t('直线距离', 'Straight line'), km(straightMeters)],
  ].filter(([, value]) => value).map(([name, value]) => [h('dt', {}, name), h('dd', {}, value)])),
  h('img', { src: drawing, alt: t('轨迹图', 'Drawing of the track') }),
  h('figcaption', {}, t('绿点为起点，红块为终点，上为北', 'Green: the pickup. Red: the destination. North is up')));

export const rideCards = (ride, track) => [
  ride.fare && card(t('车费', 'Fare'), null, fareTable(ride)),
  track && (ride.fare || track.trackMeters != null) && card(t('里程', 'Distance'), null, trackFigure(ride, track)),
];

/** ADJUST begins at the track's distance, which is usually the answer. */
export async function askFareReview(title, about, matter, outcome, send) {
  const [ride, track] = await Promise.all([get(url`/rides/${matter.orderNo}`), readTrack(matter.orderNo)]);
  const evidence = { element: trackFigure(ride, track) };
  const payable = t('乘客将支付', 'The passenger will pay');
  if (outcome === 'APPROVE') {
    ask(title, about, [evidence, reason()], send, () => fareTable(ride, payable));
    return;
  }
  ask(title, about, [
    evidence,
    kilometres('distanceMeters', t('计费里程（公里）', 'Kilometres to bill'), Math.min(ride.distanceMeters, track.trackMeters ?? Infinity)),
    hundredths('extrasFen', t('路桥停车费（元）', 'Tolls and parking in yuan'), ride.fare.find(({ kind }) => kind === 'EXTRAS')?.amountFen ?? 0),
    reason(),
  ], send, async ({ distanceMeters, extrasFen }) => fareTable(
    await get(url`/rides/${matter.orderNo}/fare-preview?distanceMeters=${distanceMeters}&extrasFen=${extrasFen}`), payable));
}
