// Roster import: a preview first, and nothing is written until the admin says so.
import { newKey, post, url } from './api.js';
import { button, card, changed, fault, fill, h, table } from './dom.js';
import { yesOrNo } from './records.js';
import { t, word } from './words.js';

const MOST_SHOWN = 200;

/** Each is [field, label, usual value]. */
export const COURIER_FLAGS = [
  ['approved', t('已审核', 'Approved'), false],
  ['enabled', t('启用', 'Enabled'), true],
  ['takesOnlineOrders', t('线上接单', 'Online orders'), true],
  ['accountBlocked', t('账户冻结', 'Blocked'), false],
];

const summary = ({ created, updated, unchanged, rejectedCount }) => t(
  `新增 ${created}，更新 ${updated - unchanged}，不变 ${unchanged}，有误 ${rejectedCount}`,
  `${created} new, ${updated - unchanged} changed, ${unchanged} unchanged, ${rejectedCount} refused`);

/** A roster can have more rows than a page can draw at once. */
function inParts(rows, draw, count = MOST_SHOWN) {
  const more = () => view.replaceWith(inParts(rows, draw, count * 4));
  const view = h('div', {}, rows.length > 0 && draw(rows.slice(0, count)),
    rows.length > count && button(t(`更多（还有 ${rows.length - count} 行）`, `More, of ${rows.length - count} further rows`), more));
  return view;
}

const byRow = (title, notes, style) => inParts(notes, (part) => table([
  [t('行', 'Row'), (note) => note.row, 'tight'],
  [title, (note) => h('span', { class: style }, note.message)],
], part));

const errors = ({ rejected, warnings, ignoredColumns }) => [
  ignoredColumns.length > 0 && h('p', { class: 'refused' },
    t(`这些列不会读取：${ignoredColumns.join('、')}`, `These columns are not read: ${ignoredColumns.join(', ')}`)),
  byRow(t('问题', 'Problem'), rejected, 'refused'),
  byRow(t('可导入，但请核对', 'Taken, but worth a look'), warnings),
];

function plannedRows(rows, campuses) {
  const fields = [
    ['name', t('姓名', 'Name'), String],
    ['phone', t('电话', 'Phone'), String],
    ['kind', t('类型', 'Kind'), word],
    ['campusId', t('校区', 'Campus'), (id) => campuses.get(id) ?? '—'],
    ...COURIER_FLAGS.map(([name, label]) => [name, label, yesOrNo]),
    ['capacity', t('接单上限', 'Capacity'), String],
  ];
  const differs = ({ before, after }, name) => before && before[name] !== after[name];
  function effect(row) {
    if (!row.before) return h('strong', {}, t('新增', 'New'));
    return fields.some(([name]) => differs(row, name)) ? h('strong', {}, t('更新', 'Changed')) : h('span', { class: 'quiet' }, t('不变', 'Unchanged'));
  }
  const cell = (name, show) => (row) => (differs(row, name)
    ? [h('del', {}, show(row.before[name])), ' → ', h('strong', {}, show(row.after[name]))]
    : show(row.after[name]));
  return inParts(rows, (part) => table([
    [t('行', 'Row'), (row) => row.row, 'tight'],
    ['', effect, 'tight'],
    [t('编号', 'Id'), (row) => row.after.id],
    ...fields.map(([name, label, show]) => [label, cell(name, show)]),
  ], part));
}

export function rosterImport(campuses) {
  const result = h('div');
  const file = h('input', { type: 'file', accept: '.csv,.txt,.xlsx', 'aria-label': t('名册文件', 'Roster file'), onchange: preview });
  const charset = h('select', { class: 'form-control input-sm', 'aria-label': t('CSV 编码', 'CSV encoding'), onchange: preview },
    ['UTF-8', 'GBK', 'UTF-16'].map((name) => h('option', {}, name)));

  let latest = 0;

  async function send(version, key, show) {
    const turn = ++latest;
    fill(result, t('正在读取…', 'Reading…'));
    const form = new FormData();
    form.append('file', file.files[0]);
    try {
      const answer = await post(url`/couriers/imports?dryRun=${!version}&version=${version ?? ''}&charset=${charset.value}`, form, key);
      if (turn === latest) fill(result, show(answer));
    } catch (error) {
      if (turn === latest) fill(result, fault(error));
    }
  }

  function preview() {
    if (!file.files[0]) return;
    const key = newKey();
    const commit = (version) => send(version, key, (done) => {
      changed();
      return [h('p', {}, h('strong', {}, t('已导入：', 'Imported: ')), summary(done)), errors(done)];
    });
    send(null, key, (plan) => [
      h('p', {}, h('strong', {}, t('预览：', 'Preview: ')), summary(plan), ' ', plan.rows.length > 0 && button(t('导入', 'Import'), () => commit(plan.version), 'primary')),
      errors(plan),
      plannedRows(plan.rows, campuses),
    ]);
  }

  return card(t('导入名册', 'Import a roster'), [file, charset],
    h('p', { class: 'quiet' }, t('CSV 或 xlsx，表头为：编号、姓名、手机号、类型、校区、已审核。空白单元格保留原值，可重复导入。', 'CSV or xlsx with the headers id, name, phone, kind, campusId, approved. An empty cell keeps its value, so importing again is safe.')),
    result);
}
