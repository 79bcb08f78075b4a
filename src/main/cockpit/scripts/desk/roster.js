// Roster import: a preview first, and nothing is written until the admin says so.
import { newKey, post, url } from './api.js';
import { button, card, changed, fault, fill, h, table } from './dom.js';
import { t, word } from './words.js';

const MOST_SHOWN = 200;

const summary = ({ created, updated, unchanged, rejectedCount }) => t(
  `新增 ${created}，更新 ${updated - unchanged}，不变 ${unchanged}，有误 ${rejectedCount}`,
  `${created} new, ${updated - unchanged} changed, ${unchanged} unchanged, ${rejectedCount} refused`);

const byRow = (title, notes, style) => notes.length > 0 && table([
  [t('行', 'Row'), (note) => note.row, 'tight'],
  [title, (note) => h('span', { class: style }, note.message)],
], notes.slice(0, MOST_SHOWN));

const errors = ({ rejected, warnings, ignoredColumns }) => [
  ignoredColumns.length > 0 && h('p', { class: 'refused' },
    t(`这些列不会读取：${ignoredColumns.join('、')}`, `These columns are not read: ${ignoredColumns.join(', ')}`)),
  byRow(t('问题', 'Problem'), rejected, 'refused'),
  byRow(t('可导入，但请核对', 'Taken, but worth a look'), warnings),
];

const firstRows = ({ preview }) => preview.length > 0 && table([
  [t('编号', 'Id'), (courier) => courier.id],
  [t('姓名', 'Name'), (courier) => courier.name],
  [t('电话', 'Phone'), (courier) => courier.phone],
  [t('类型', 'Kind'), (courier) => word(courier.kind)],
  [t('校区', 'Campus'), (courier) => courier.campusId],
], preview);

export function rosterImport() {
  const result = h('div');
  const file = h('input', { type: 'file', accept: '.csv,.txt,.xlsx', 'aria-label': t('名册文件', 'Roster file'), onchange: preview });
  const charset = h('select', { class: 'form-control input-sm', 'aria-label': t('CSV 编码', 'CSV encoding'), onchange: preview },
    ['UTF-8', 'GBK', 'UTF-16'].map((name) => h('option', {}, name)));

  let latest = 0;

  async function send(dryRun, key, show) {
    const turn = ++latest;
    fill(result, t('正在读取…', 'Reading…'));
    const form = new FormData();
    form.append('file', file.files[0]);
    try {
      const answer = await post(url`/couriers/imports?dryRun=${dryRun}&charset=${charset.value}`, form, key);
      if (turn === latest) fill(result, show(answer));
    } catch (error) {
      if (turn === latest) fill(result, fault(error));
    }
  }

  function preview() {
    if (!file.files[0]) return;
    const key = newKey();
    const commit = () => send(false, key, (done) => {
      changed();
      return [h('p', {}, h('strong', {}, t('已导入：', 'Imported: ')), summary(done)), errors(done)];
    });
    send(true, key, (plan) => [
      h('p', {}, h('strong', {}, t('预览：', 'Preview: ')), summary(plan), ' ', plan.preview.length > 0 && button(t('导入', 'Import'), commit, 'primary')),
      errors(plan),
      firstRows(plan),
    ]);
  }

  return card(t('导入名册', 'Import a roster'), [file, charset],
    h('p', { class: 'quiet' }, t('CSV 或 xlsx，表头为：编号、姓名、手机号、类型、校区、已审核。空白单元格保留原值，可重复导入。', 'CSV or xlsx with the headers id, name, phone, kind, campusId, approved. An empty cell keeps its value, so importing again is safe.')),
    result);
}
