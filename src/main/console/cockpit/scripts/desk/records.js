// What the Set-up screens share: a list of records with a dialog to add one and to change one.
import { get, getRecord, put, url } from './api.js';
import { ask, ifChanged, text } from './dialog.js';
import { button, card, paged, table } from './dom.js';
import { t, time } from './words.js';

export const [ID, NAME, PHONE] = [t('编号', 'Id'), t('名称', 'Name'), t('电话', 'Phone')];
export const ENABLED = t('启用', 'Enabled');
export const COMMISSION = t('佣金（%）', 'Commission (%)');
export const yesOrNo = (value) => (value ? t('是', 'Yes') : t('否', 'No'));

/**
 * Saves on the version that was seen. If a colleague has changed other fields meanwhile, it says so once, and confirming again
 * saves. A field that both have changed is never overwritten.
 */
export async function saveOver(path, seen, fields, values) {
  try {
    return await put(path, values, seen.version);
  } catch (error) {
    if (error.code !== 'CHANGED_MEANWHILE') throw error;
    if (!seen.version) throw new Error(t('该编号已存在，或别人刚刚新增了它', 'This id is taken, or someone has just added it'));
  }
  const now = await getRecord(path);
  const { by, at } = await get(url`/desk/changes?path=${decodeURIComponent(path)}`).catch(() => ({ by: t('别人', 'Someone') }));
  const changed = fields.filter(({ name }) => JSON.stringify(now.record[name]) !== JSON.stringify(seen.record[name]));
  const what = changed.map(({ name, label }) => ({ name, label: label.split(/[,，(（]/)[0].trim() })).map(({ name, label }) => (typeof now.record[name] === 'boolean' ? `${label}: ${yesOrNo(now.record[name])}` : label)).join(', ');
  const news = t(`${by} ${time(at)} 刚修改过：${what}。`, `${by} has changed this meanwhile. ${time(at)} ${what}. `);
  if (changed.some(({ name }) => values[name] !== undefined || values.clear?.includes(name))) {
    throw new Error(news + t('您也改了其中的项，未保存。请返回后重新打开。', 'You changed the same, so nothing is saved. Go back and open it again.'));
  }
  Object.assign(seen, now);
  throw new Error(news + t('再按一次“确定”，只保存您改动的项。', 'Confirm again to save only what you changed.'));
}

/** `check` gets the record as it would be, and returns why that cannot work. */
export function records(title, route, columns, fields, { listFrom = route, more = () => [], tools, check = () => false, clearable = [], saved = () => {} } = {}) {
  async function save({ id, ...typed }, seen, asked) {
    const old = seen.record;
    const emptied = asked.filter((field) => field.emptied?.());
    const needed = emptied.find(({ name }) => !clearable.includes(name));
    if (needed) throw new Error(t(`${needed.label}：不能留空`, `${needed.label}: cannot be empty`));
    const clear = emptied.map(({ name }) => name);
    const values = { ...JSON.parse(JSON.stringify(typed)), ...(clear.length > 0 && { clear }) };
    const flaw = check({ ...old, ...Object.fromEntries(clear.map((name) => [name, null])), ...values }, values);
    if (flaw) throw new Error(flaw);
    const record = await saveOver(route + url`/${id.trim()}`, seen, asked, values);
    return () => saved(record, old);
  }
  async function edit(listed) {
    const seen = listed.id ? await getRecord(route + url`/${listed.id}`) : { record: listed };
    const old = seen.record;
    const asked = old.id ? fields(old).map(ifChanged) : fields(old);
    
    ask(title, null, [text('id', ID, old.id, { required: true, readonly: Boolean(old.id) }), ...asked], (values) => save(values, seen, asked));
  }
  const buttons = ['', (record) => [more(record), button(t('修改', 'Edit'), () => edit(record))], 'actions'];
  return card(title, [tools, button(t('新增', 'Add'), () => edit({}), 'primary')],
    paged(listFrom, (items) => table([[ID, (record) => record.id], ...columns, buttons], items)));
}
