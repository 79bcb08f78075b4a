// Review: how many passed each step of a diagram and how long they waited, as a table and on Cockpit's own diagram.
import { campusChoices, engine, get, url } from './api.js';
import { choice, show, text } from './dialog.js';
import { awaited, fault, fill, h, table } from './dom.js';
import { paint } from './heat.js';
import { orderLink } from './matters.js';
import { span, t, word } from './words.js';

export const REVIEW_TAB = 'baton-review';

const PROCESSES = {
  errand: t('跑腿', 'Errand'),
  ride: t('代驾', 'Ride'),
  print: t('打印', 'Print'),
  grab: t('抢单', 'Grab'),
  refund: t('退款', 'Refund'),
  charge: t('补款', 'Charge'),
  complaint: t('投诉', 'Complaint'),
  cancel: t('取消申请', 'Request to cancel'), parcel: t('滞留包裹', 'Stray parcel'),
  payout: t('提现', 'Withdrawal'),
};

/** The review is a tab of the process's newest version. */
export function openReview(key) {
  const page = h('div');
  engine('GET', url`/process-definition/key/${key}`).then(
    ({ id }) => location.replace(`#/process-definition/${id}/runtime?detailsTab=${REVIEW_TAB}`),
    (error) => fill(page, fault(error)));
  return page;
}

const waited = (seconds) => (seconds == null ? '' : span(seconds));

/** Of a label in two languages, the reader's. An element of an older version has only its id. */
function labelOf(element, id) {
  const lines = element?.businessObject.name?.split('\n') ?? [word(id)];
  return lines.filter((line) => /\p{Script=Han}/u.test(line) === t(true, false)).join(' ') || lines.join(' ');
}

const listPassages = (path, label) => show(label,
  h('p', { class: 'quiet' }, t('仍在等待的在前，其次是等待最久的，最多 200 个。', 'Those still waiting first, then the longest waits, 200 at most.')),
  h('div', { class: 'scrolling' }, awaited(get(path).then(({ items }) => table([
    [t('单号', 'Number'), (passage) => (passage.orderNo ? orderLink(passage.orderNo) : passage.number)],
    [t('等待', 'Waited'), (passage) => [passage.waiting && t('仍在等待 · ', 'still waiting · '), waited(passage.seconds)], 'number'],
  ], items)))));

function tables(instances, rows) {
  const name = (row) => h('button', { type: 'button', class: 'btn-link', onclick: row.list }, row.label);
  const count = [t('数量', 'Count'), (row) => row.count, 'number'];
  return h('div', { class: 'columns' },
    table([[t('步骤', 'Step'), name], count,
      [t('仍在等待', 'Still waiting'), (row) => row.waiting, 'number'],
      [t('中位数', 'Median'), (row) => waited(row.p50Seconds), 'number'],
      [t('较慢（90% 分位）', 'Slow (90th percentile)'), (row) => waited(row.p90Seconds), 'number'],
    ], rows.filter((row) => row.share == null)),
    h('div', {}, table([[t(`结局（共 ${instances} 个开始）`, `Ending, of ${instances} begun`), name], count,
      [t('占比', 'Share'), (row) => row.share, 'number'],
    ], rows.filter((row) => row.share != null), t(`${instances} 个开始，尚无结束。`, `${instances} begun, none ended.`))));
}

async function filtersOf(key) {
  const campuses = key === 'errand' && await campusChoices();
  return [
    text('from', t('从', 'From'), null, { type: 'date' }),
    text('to', t('到', 'To'), null, { type: 'date' }),
    campuses && choice('campusId', t('校区', 'Campus'), [['', t('全部', 'All')], ...campuses]),
  ].filter(Boolean);
}

/** `viewer` is a promise, since Cockpit draws the diagram and its tabs in either order. */
export async function reviewTab(definitionId, viewer) {
  const { key } = await engine('GET', url`/process-definition/${definitionId}`);
  const filters = await filtersOf(key);
  const measure = choice('measure', t('颜色表示', 'Colour shows'), [['p50Seconds', t('中位数', 'The median')], ['p90Seconds', t('较慢', 'The slow')]]);
  const content = h('div');
  let latest = 0;
  async function refresh() {
    const turn = ++latest;
    const query = new URLSearchParams(filters.map(({ name, read }) => [name, read()]).filter(([, value]) => value));
    const [{ instances, elements, ...days }, diagram] = await Promise.all([get(`${url`/review/${key}`}?${query}`), viewer]);
    if (turn !== latest || !content.isConnected) return;
    // The server picks the days that were left blank, in the operator's zone.
    filters.filter(({ name }) => name in days).forEach(({ name, element }) => (element.lastChild.value ||= days[name]));
    const rows = elements.map((figures) => {
      const element = diagram.get('elementRegistry').get(figures.elementId);
      const label = labelOf(element, figures.elementId);
      const share = element?.type === 'bpmn:EndEvent' ? `${((100 * figures.count) / instances).toFixed(1)}%` : null;
      const list = () => listPassages(`${url`/review/${key}/elements/${figures.elementId}`}?${query}`, label);
      return { ...figures, element, label, share, list, seconds: figures[measure.read()] };
    }).toSorted((one, other) => other.count - one.count);
    fill(content, tables(instances, rows));
    paint(diagram, rows.filter((row) => row.element));
  }
  const onchange = () => refresh().catch((error) => fill(content, fault(error)));
  onchange();
  return [
    h('nav', {}, Object.entries(PROCESSES).map(([each, name]) => h('a', { href: `#/desk/review/${each}`, 'aria-current': each === key && 'page' }, name))),
    h('form', { class: 'filters', onchange }, [...filters, measure].map(({ element }) => element)),
    content,
  ];
}
