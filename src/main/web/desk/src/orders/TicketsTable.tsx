import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import { ask } from '../form/ask';
import { choice, reasonField } from '../form/fields';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { joined, time } from '../ui/format';
import { Badge } from '../ui/labels';
import { Table } from '../ui/Table';

type Ticket = Schemas['PrintTask'];

async function askToReprint({ taskId, orderNo, merchantId, printerId }: Ticket) {
  const printers = (await baton.all('/merchants/{id}/printers', { id: merchantId })).filter(({ enabled }) => enabled);
  if (printers.length === 0) throw new Error(t.orders.noPrinterIsOn);
  ask({
    title: joined(word('REPRINT'), orderNo),
    about: [t.effects.REPRINT_TICKET],
    fields: {
      printerId: choice(
        t.common.printer,
        printers.map(({ id }) => [id, id]),
        printerId,
      ),
      reason: reasonField(),
    },
    send: (body, attempt) => baton.post('/print-tasks/{taskId}/reprints', { params: { taskId }, body, ...attempt }),
  });
}

const whenDue = ({ dueAt, sentAt, status }: Ticket) =>
  dueAt && !sentAt && status === 'PENDING' && t.orders.printsAt(time(dueAt));

export const TicketsTable = ({ tickets }: { tickets: Ticket[] }) => (
  <Table
    rows={tickets}
    keyOf={({ taskId }) => taskId}
    columns={[
      [
        t.common.printer,
        ({ printerId, purpose, originalTaskId }) =>
          joined(printerId, purpose === 'CANCELLATION' && word(purpose), originalTaskId && word('REPRINT')),
      ],
      [
        t.common.status,
        (ticket) => (
          <>
            <Badge code={ticket.status} /> {joined(ticket.explanation, whenDue(ticket))}
          </>
        ),
      ],
      [
        '',
        (ticket) =>
          ticket.cause !== 'REPLACED' && <Button onClick={() => askToReprint(ticket)}>{word('REPRINT')}</Button>,
        'actions',
      ],
    ]}
  />
);
