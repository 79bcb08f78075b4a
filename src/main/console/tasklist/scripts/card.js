// Says on each row of Tasklist what the Dispatch page says of it.
import { get, url } from '../../cockpit/scripts/desk/api.js';
import { h } from '../../cockpit/scripts/desk/dom.js';
import { t, time, word } from '../../cockpit/scripts/desk/words.js';

const minute = (at) => time(at).slice(0, -3);

const row = (matter) => h('p', { class: 'baton-row' },
  h('strong', {}, `${word(matter.kind)} · ${matter.label}`),
  h('br'),
  [...matter.causes.map(word), matter.detail, matter.campusName].filter(Boolean).join(' · '),
  h('small', { class: Date.parse(matter.dueAt) < Date.now() && 'overdue' },
    t(`${minute(matter.since)} 起，${minute(matter.dueAt)} 前处理`, `Since ${minute(matter.since)}, due ${minute(matter.dueAt)}`)));

export default {
  id: 'baton-row',
  pluginPoint: 'tasklist.card',
  priority: 1000,
  // A task that has closed meanwhile leaves the list at the next refresh.
  render: (node, { taskId }) => get(url`/desk/tasks/${taskId}`).then((matter) => node.append(row(matter)), () => {}),
};
