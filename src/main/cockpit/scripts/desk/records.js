// What the Set-up screens share: a list of records with a dialog to add one and to change one.
import { get, put, url } from './api.js';
import { ask, text } from './dialog.js';
import { button, card, paged, table } from './dom.js';
import { t } from './words.js';

export const [ID, NAME, PHONE] = [t('编号', 'Id'), t('名称', 'Name'), t('电话', 'Phone')];
export const COMMISSION = t('佣金（%）', 'Commission (%)');
export const yesOrNo = (value) => (value ? t('是', 'Yes') : t('否', 'No'));

export function records(title, route, columns, fields, { listFrom = route, more = () => [], tools } = {}) {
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
