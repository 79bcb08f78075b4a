// An admin edits the table of surcharges, tries it and publishes it.
import { lazy, useState } from 'react';
import { baton } from '../api/baton';
import { queries, routeQuery, useRead } from '../api/queries';
import { ask } from '../form/ask';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { joined, time } from '../ui/format';
import { PagedTable } from '../ui/PagedTable';
import { Trial } from './Trial';

const TableEditor = lazy(() => import('./TableEditor'));

const STORED = 'baton.surcharges';

interface Draft {
  xml: string;
  basedOn: number;
}

/** Changes outlast a reload and a look at another page, until they are published or discarded. */
function useDraft() {
  const [draft, setDraft] = useState(() => JSON.parse(sessionStorage.getItem(STORED) ?? 'null') as Draft | null);
  function keep(next: Draft | null) {
    sessionStorage.setItem(STORED, JSON.stringify(next));
    setDraft(next);
  }
  return [draft, keep] as const;
}

export function Surcharges() {
  const inForce = useRead('/surcharge-table', {});
  const [draft, keep] = useDraft();
  const [openings, setOpenings] = useState(0);
  const { xml, basedOn } = draft ?? { xml: inForce.xml, basedOn: inForce.version };
  function open(next: Draft | null) {
    keep(next);
    setOpenings(openings + 1);
  }

  const askToPublish = () =>
    ask({
      title: joined(t.setup.publish, t.setup.surcharges),
      about: [t.setup.publishing],
      fields: {},
      async send() {
        const published = await baton.put('/surcharge-table', { body: { xml, basedOn } });
        queries.setQueryData(routeQuery('/surcharge-table', {}).queryKey, published);
        open(null);
        return { news: t.setup.published(published.version) };
      },
    });
  const openVersion = async (version: number) =>
    open({ xml: (await baton.get('/surcharge-table', { version })).xml, basedOn: inForce.version });

  const tools = draft && (
    <>
      <span role="status">
        {basedOn === inForce.version ? t.setup.unpublished : t.setup.newerVersion(inForce.version)}
      </span>
      <Button onClick={() => open(null)}>{t.setup.discardChanges}</Button>
      <Button primary onClick={askToPublish}>
        {t.setup.publish}
      </Button>
    </>
  );
  return (
    <>
      <Card title={t.setup.surcharges} tools={tools}>
        <p className="quiet">{t.setup.aboutSurcharges}</p>
        <TableEditor key={`${openings} ${basedOn}`} xml={xml} onChange={(edited) => keep({ xml: edited, basedOn })} />
      </Card>
      <Card title={t.setup.tryOut}>
        <Trial xml={xml} conditions={inForce.conditions} />
      </Card>
      <Card title={t.setup.versions}>
        <PagedTable
          route="/surcharge-table/versions"
          params={{}}
          empty={t.setup.noVersions}
          columns={[
            [t.setup.version, ({ version }) => joined(String(version), version === inForce.version && t.setup.inForce)],
            [t.setup.publishedBy, ({ publishedBy }) => publishedBy ?? t.setup.fromTheFolder],
            [t.common.time, ({ publishedAt }) => time(publishedAt)],
            [
              '',
              ({ version }) =>
                !draft &&
                version !== inForce.version && (
                  <Button onClick={() => openVersion(version)}>{t.setup.openInEditor}</Button>
                ),
              'actions',
            ],
          ]}
        />
      </Card>
    </>
  );
}
