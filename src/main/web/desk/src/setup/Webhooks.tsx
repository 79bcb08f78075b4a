// The operator's own systems that Baton calls. The cashier is one of them.
import type { Schemas } from '@baton/client';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { baton, sentenceOf } from '../api/baton';
import { ONCE, routeQuery, SELDOM } from '../api/queries';
import { ask } from '../form/ask';
import { type Fields, text, tick, ticks } from '../form/fields';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { showDialog } from '../ui/Dialog';
import { joined } from '../ui/format';
import { Details } from '../ui/labels';
import { announce, announceFault } from '../ui/overlays';
import { Table } from '../ui/Table';
import { AddButton, askToAdd, EditButton, type Editor, ENABLED_COLUMN, ID_COLUMN, idOf } from './records';
import { Secret } from './Secret';

type Webhook = Schemas['WebhookView'];
type Change = Schemas['EndpointChange'];

const CASHIERS_TYPES = ['refund.requested', 'payout.requested'] satisfies Schemas['Webhook']['type'][];

/** A PUT that changes nothing answers with the secret. */
async function showSecret(id: string) {
  const { secret } = await baton.put('/webhooks/{id}', { params: { id }, body: {} });
  showDialog(joined('Webhook', id), <Secret about={t.setup.webhookSecret} secret={secret} />);
}

const webhookEditor = (
  noun: string,
  known: string[],
  usual: string[] = [],
): Editor<Webhook, Change, Schemas['Endpoint']> => ({
  noun,
  idHint: t.setup.webhookIdHint,
  target: (id) => ({
    path: `/webhooks/${id}`,
    read: () => baton.read('/webhooks/{id}', { id }),
    put: (body, how) => baton.put('/webhooks/{id}', { params: { id }, body, ...how }),
  }),
  fields: (old): Fields<Change> => ({
    url: text(t.setup.address, old?.url, { type: 'url', placeholder: 'https://' }),
    enabled: tick(t.setup.enabled, old?.enabled ?? true),
    types: ticks(
      t.setup.events,
      [...new Set([...known, ...(old?.types ?? [])])].map((type) => [type, type]),
      old?.types ?? usual,
      t.setup.eventsHint,
    ),
  }),
  added: (saved) =>
    saved
      ? void showSecret(saved.id).catch((error: unknown) => announceFault(sentenceOf(error)))
      : announce(t.common.done(noun)),
});

const useWebhooks = () => useSuspenseQuery({ queryKey: ['webhooks'], queryFn: () => baton.all('/webhooks') }).data;

export function Cashier() {
  const webhooks = useWebhooks();
  const receiversOf = (type: string) =>
    webhooks
      .filter(({ enabled, types }) => enabled && (types.length === 0 || types.includes(type)))
      .map(({ url }) => url)
      .join('\n') || <span className="quiet">{t.setup.notConnected}</span>;
  const connect = () => askToAdd(webhookEditor(t.setup.cashier, CASHIERS_TYPES, CASHIERS_TYPES));
  return (
    <Card
      title={t.setup.cashier}
      tools={
        <Button primary onClick={connect}>
          {t.setup.connectACashier}
        </Button>
      }
    >
      <p className="quiet">{t.setup.aboutCashier}</p>
      <Details
        rows={[
          [t.setup.refundsGoTo, receiversOf('refund.requested')],
          [t.setup.payoutsGoTo, receiversOf('payout.requested')],
          [t.setup.reportsTo, `${location.origin}/api/v1/callbacks/payments`],
          [t.setup.signsWith, t.setup.whereTheSecretIs],
        ]}
      />
    </Card>
  );
}

/** Deliveries that Baton has given up on. */
function Failures({ id }: { id: string }) {
  const { data } = useQuery({ ...routeQuery('/webhooks/{id}/failures', { id }), ...SELDOM });
  if (!data?.items[0]) return null;
  const label = t.setup.sendFailedAgain(`${data.items.length}${data.next ? '+' : ''}`);
  const about = [data.items[0].error, t.effects.REPLAY];
  const askToReplay = () =>
    ask({
      title: joined(label, id),
      about,
      fields: {},
      async send(_, attempt) {
        const { replayed, duplicate } = await baton.post('/webhooks/{id}/replays', { params: { id }, ...attempt });
        return { duplicate: duplicate || replayed === 0 };
      },
    });
  return <Button onClick={askToReplay}>{label}</Button>;
}

export function Webhooks() {
  const editor = webhookEditor('Webhook', useSuspenseQuery({ ...routeQuery('/webhook-types'), ...ONCE }).data.items);
  const buttons = ({ id }: Webhook) => (
    <>
      <Failures id={id} />
      <Button onClick={() => showSecret(id)}>{t.setup.showSecret}</Button>
      <EditButton editor={editor} id={id} />
    </>
  );
  return (
    <Card title={t.setup.webhooks} tools={<AddButton editor={editor} />}>
      <p className="quiet">{t.setup.aboutWebhooks}</p>
      <Table
        rows={useWebhooks()}
        keyOf={idOf}
        columns={[
          ID_COLUMN,
          [t.setup.address, ({ url }) => url],
          [t.setup.events, ({ types }) => types.join(', ') || t.common.all, 'prose'],
          ENABLED_COLUMN,
          ['', buttons, 'actions'],
        ]}
      />
    </Card>
  );
}
