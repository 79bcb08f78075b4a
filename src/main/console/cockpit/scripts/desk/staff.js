// Dispatchers' and admins' accounts in Set-up.
import { campusChoices } from './api.js';
import { choice, flag, text, ticks } from './dialog.js';
import { ENABLED, records, yesOrNo } from './records.js';
import { t, word } from './words.js';

const accounts = (campuses) => records(t('员工', 'Staff'), '/staff', [
  [t('姓名', 'Name'), (account) => account.name],
  [t('身份', 'Role'), (account) => word(account.role)],
  [t('校区', 'Campuses'), ({ campusIds }) => campusIds.map((id) => new Map(campuses).get(id)).join(', ') || t('全部', 'All')],
  [ENABLED, (account) => yesOrNo(account.enabled)],
], (old) => [
  text('name', t('姓名', 'Name'), old.name),
  choice('role', t('身份', 'Role'), ['DISPATCHER', 'ADMIN'], old.role),
  text('password', old.id ? t('新密码（不改则留空；改后须重新登录）', 'New password (blank keeps it; a new one signs them out)') : t('密码（至少 8 位）', 'Password of 8 or more characters'),
    null, { type: 'password', autocomplete: 'new-password' }),
  ticks('campusIds', t('调度员只看这些校区（不选为全部；代驾人人可见）', 'A dispatcher sees only these campuses (none ticked is all; everyone sees rides)'), campuses, old.campusIds),
  flag('enabled', t('启用（关闭后立即退出登录）', 'Enabled (off signs them out at once)'), old.enabled ?? true),
]);

export const staff = async () => accounts(await campusChoices());
