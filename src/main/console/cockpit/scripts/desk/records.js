// What the Set-up screens share: a list of records with a dialog to add one and to change one.
import { get, put, url } from './api.js';
import { ask, ifChanged, text } from './dialog.js';
import { button, card, paged, table } from './dom.js';
import { t, time } from './words.js';

export const [ID, NAME, PHONE] = [t('编号', 'Id'), t('名称', 'Name'), t('电话', 'Phone')];
export const ENABLED = t('启用', 'Enabled');
export const COMMISSION = t('佣金（%）', 'Commission (%)');
export const yesOrNo = (value) => (value ? t('是', 'Yes') : t('否', 'No'));

/** Says what a colleague has changed since the form was opened, once. Confirming again then saves. */
async function refuseIfChanged(path, seen, fields) {
  const now = await get(path);
  const changed = fields.filter(({ name }) => name in seen && JSON.stringify(now[name]) !== JSON.stringify(seen[name]));
  if (changed.length === 0) return;
  Object.assign(seen, now);
  const { by, at } = await get(url`/desk/changes?path=${decodeURIComponent(path)}`).catch(() => ({ by: t('别人', 'Someone') }));
  const what = changed.map(({ name, label }) => (typeof now[name] === 'boolean' ? `${label}: ${yesOrNo(now[name])}` : label)).join(', ');
  throw new Error(t(`${by} ${time(at)} 刚修改过：${what}。再按一次“确定”，只保存您改动的项。`, `${by} has changed this meanwhile. ${time(at)} ${what}. Confirm again to save only what you changed.`));
}

/** `check` gets the record as it would be, and returns why that cannot work. */
export function records(title, route, columns, fields, { listFrom = route, more = () => [], tools, check = () => false, clearable = [], saved = () => {} } = {}) {
  async function save({ id, ...typed }, old, asked) {
    const emptied = asked.filter((field) => field.emptied?.());
    const needed = emptied.find(({ name }) => !clearable.includes(name));
    if (needed) throw new Error(t(`${needed.label}：不能留空`, `${needed.label}: cannot be empty`));
    const clear = emptied.map(({ name }) => name);
    const values = { ...JSON.parse(JSON.stringify(typed)), ...(clear.length > 0 && { clear }) };
    const flaw = check({ ...old, ...Object.fromEntries(clear.map((name) => [name, null])), ...values }, values);
    if (flaw) throw new Error(flaw);
    if (old.id) await refuseIfChanged(route + url`/${id}`, old, asked);
    // A PUT would quietly overwrite the record that has this id.
    if (!old.id && (await get(route + url`/${id.trim()}`).catch(() => null))) throw new Error(t('该编号已存在', 'This id is taken'));
    const record = await put(route + url`/${id.trim()}`, values);
    return () => saved(record, old);
  }
  function edit(old) {
    const asked = old.id ? fields(old).map(ifChanged) : fields(old);
    const seen = { ...old };
    ask(title, null, [text('id', ID, old.id, { required: true, readonly: Boolean(old.id) }), ...asked], (values) => save(values, seen, asked));
  }
  const buttons = ['', (record) => [more(record), button(t('修改', 'Edit'), () => edit(record))], 'actions'];
  return card(title, [tools, button(t('新增', 'Add'), () => edit({}), 'primary')],
    paged(listFrom, (items) => table([[ID, (record) => record.id], ...columns, buttons], items)));
}
