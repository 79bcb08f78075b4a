// What a dispatcher can do to an order. The server says which messages apply.
import { useLayoutEffect } from 'react';
import { baton } from '../api/baton';
import { useSession } from '../api/queries';
import { askForReason } from '../form/ask';
import { StatementButton } from '../money/wallets';
import { showSignIn } from '../setup/signIn';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { restorePlace } from '../ui/focus';
import { joined, yuan } from '../ui/format';
import type { Dossier, OrderFile } from './dossier';
import { askToSend, labelOfMessage } from './messages';
import { askAboutRefund } from './rulings';

function askToRefund(file: OrderFile) {
  const { orderNo, version } = file;
  askAboutRefund({
    title: joined(word('REFUND'), orderNo),
    about: [t.effects.PARTIAL_REFUND],
    file,
    send: ({ refundFen, ...ruling }, attempt) =>
      baton.post('/orders/{orderNo}/refunds', {
        params: { orderNo, version },
        body: { ...ruling, amountFen: refundFen },
        ...attempt,
      }),
  });
}

const askToForgive = ({ orderNo, version }: OrderFile, label: string) =>
  askForReason(joined(label, orderNo), [t.effects.FORGIVE], (body, attempt) =>
    baton.post('/orders/{orderNo}/waivers', { params: { orderNo, version }, body, ...attempt }),
  );

async function askToBlock(id: string, blocked: boolean, label: string) {
  const { record, version } = await baton.read('/customers/{id}', { id });
  askForReason(
    label,
    [blocked ? t.effects.BLOCK : t.effects.UNBLOCK, record.blocked && joined(t.orders.customerBlocked, record.reason)],
    async ({ reason }) => {
      if (record.blocked === blocked) return { duplicate: true };
      await baton.put('/customers/{id}', { params: { id }, body: { blocked, reason }, version });
      return {};
    },
  );
}

export function OrderActions({ dossier }: { dossier: Dossier }) {
  const { kind, order, file } = dossier;
  const { isAdmin } = useSession();
  useLayoutEffect(restorePlace);
  const forgive = `${word('FORGIVE')} ${yuan(file.owedFen)}`;
  const block = file.customer.blocked ? t.orders.unblockCustomer : t.orders.blockCustomer;
  const customer = {
    role: 'CUSTOMER',
    id: file.customer.id,
    name: (kind === 'RIDE' ? order.phone : order.recipient?.name) ?? word('CUSTOMER'),
  } as const;
  return (
    <>
      {order.allowedMessages.map((name) => (
        <Button key={name} onClick={() => askToSend(dossier, name)}>
          {labelOfMessage(file, name)}
        </Button>
      ))}
      {file.refundableFen > 0 && <Button onClick={() => askToRefund(file)}>{word('REFUND')}</Button>}
      {file.owedFen > 0 && <Button onClick={() => askToForgive(file, forgive)}>{forgive}</Button>}
      {isAdmin && <StatementButton owner={customer} label={t.orders.customersWallet} />}
      {isAdmin && <Button onClick={() => showSignIn(customer)}>{t.setup.signIn}</Button>}
      <Button onClick={() => askToBlock(file.customer.id, !file.customer.blocked, block)}>{block}</Button>
    </>
  );
}
