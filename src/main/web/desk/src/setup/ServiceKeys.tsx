import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import { type Fields, listOfWords, text, tick } from '../form/fields';
import { t } from '../texts';
import { Card } from '../ui/Card';
import { showDialog } from '../ui/Dialog';
import { PagedTable } from '../ui/PagedTable';
import { AddButton, EditButton, type Editor, ENABLED_COLUMN, ID_COLUMN, idOf } from './records';
import { Secret } from './Secret';

type Change = Schemas['ServiceKeyChange'];

const EDITOR: Editor<Schemas['ServiceKey'], Change, Schemas['SavedServiceKey']> = {
  noun: t.setup.serviceKey,
  idHint: t.setup.keyIdHint,
  target: (id) => ({
    path: `/service-keys/${id}`,
    read: () => baton.read('/service-keys/{id}', { id }),
    put: (body, how) => baton.put('/service-keys/{id}', { params: { id }, body, ...how }),
  }),
  fields: (old): Fields<Change> => ({
    name: text(t.setup.name, old?.name, { hint: t.setup.keyNameHint }),
    topics: listOfWords(t.setup.topics, old?.topics, t.setup.topicsHint),
    enabled: tick(t.setup.enabled, old?.enabled ?? true, t.setup.keyOff),
  }),
  // An answer that had to be asked for twice no longer has the secret.
  added: (saved) =>
    showDialog(
      t.setup.serviceKey,
      saved?.secret ? (
        <Secret about={t.setup.copyTheKey} secret={saved.secret} />
      ) : (
        <p className="fault">{t.setup.keyWasLost}</p>
      ),
    ),
};

export const ServiceKeys = () => (
  <Card title={t.setup.serviceKeys} tools={<AddButton editor={EDITOR} />}>
    <p className="quiet">{t.setup.aboutKeys}</p>
    <PagedTable
      route="/service-keys"
      params={{}}
      keyOf={idOf}
      columns={[
        [t.setup.name, ({ name }) => name],
        ID_COLUMN,
        [t.setup.topics, ({ topics }) => topics.join(', ')],
        ENABLED_COLUMN,
        ['', ({ id }) => <EditButton editor={EDITOR} id={id} />, 'actions'],
      ]}
    />
  </Card>
);
