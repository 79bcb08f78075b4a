// Says on each row of Tasklist what the Dispatch page says of it.
import type { Schemas } from '@baton/client';
import { createRoot } from 'react-dom/client';
import { baton } from '../api/baton';
import { storyOf } from '../matters/story';
import { t, word } from '../texts';
import { joined, time } from '../ui/format';

const minute = (at: string | null) => time(at).slice(0, -3);

const Row = ({ matter }: { matter: Schemas['CampusMatter'] }) => (
  <p className="baton-row">
    <strong>{joined(word(matter.kind), matter.label)}</strong>
    <br />
    {joined(storyOf(matter), matter.campusName)}
    <small className={Date.parse(matter.dueAt ?? '') < Date.now() ? 'overdue' : undefined}>
      {t.common.sinceAndDue(minute(matter.since), minute(matter.dueAt))}
    </small>
  </p>
);

export default {
  id: 'baton-row',
  pluginPoint: 'tasklist.card',
  priority: 1000,
  async render(node: HTMLElement, { taskId }: { taskId: string }) {
    // A task that has closed meanwhile leaves the list at the next refresh.
    const matter = await baton.get('/desk/tasks/{taskId}', { taskId }).catch(() => undefined);
    if (matter) createRoot(node.appendChild(document.createElement('div'))).render(<Row matter={matter} />);
  },
};
