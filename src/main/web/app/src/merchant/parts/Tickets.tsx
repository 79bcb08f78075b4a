// What has become of an order's ticket on each printer.
import type { Schemas } from '@baton/client';
import { useDraft } from '../../api/drafts';
import { merchant, readEverythingAgain } from '../../api/people';
import { Box, Press } from '../../platform/controls';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { TextField } from '../../ui/fields';
import { joined, textIn, when } from '../../ui/format';
import { Hint, Tag } from '../../ui/parts';
import { Sheet, useSheet } from '../../ui/Sheet';

type Ticket = Schemas['OrderTicket'];

function ReprintSheet({ ticket: { taskId, status }, onClose }: { ticket: Ticket; onClose: () => void }) {
  const draft = useDraft(merchant, `reprint.${taskId}`, () => ({
    reason: status === 'NOT_PRINTED' ? word('TICKET_NOT_PRINTED') : '',
  }));
  const label = t.merchant.reason;
  const reprint = () =>
    draft
      .send((key) =>
        merchant.post('/print-tasks/{taskId}/reprints', {
          params: { taskId },
          body: { reason: textIn(draft.values.reason, label) },
          key,
        }),
      )
      .then(onClose);
  return (
    <Sheet title={t.merchant.reprint} onClose={onClose}>
      <Hint>{t.merchant.aboutReprinting}</Hint>
      <TextField label={label} {...draft.bind('reason')} />
      <Action about={draft.values} onPress={reprint}>
        {t.merchant.printItAgain}
      </Action>
    </Sheet>
  );
}

function TicketState({ ticket }: { ticket: Ticket }) {
  const { taskId, printerId, status, purpose, dueAt, sentAt, explanation, mayReprint } = ticket;
  const sheet = useSheet<'reprint'>();
  const report = (name: 'CONFIRM' | 'NOT_PRINTED') =>
    merchant
      .post('/print-tasks/{taskId}/messages', { params: { taskId }, body: { name } })
      .finally(() => void readEverythingAgain());
  const isBooked = status === 'PENDING' && dueAt && !sentAt;
  return (
    <>
      <Box className="item row">
        <Tag tone={status === 'CONFIRMED' || isBooked ? 'grey' : 'warm'}>
          {isBooked ? t.merchant.printsAt(when(dueAt)) : word(`TICKET_${status}`)}
        </Tag>
        <Box className="hint grow">
          {joined(printerId, purpose === 'REPRINT' && t.merchant.reprint, status !== 'CONFIRMED' && explanation)}
        </Box>
        {mayReprint && status !== 'UNKNOWN' && (
          <Press className="button small" onPress={() => sheet.show('reprint')}>
            {t.merchant.reprint}
          </Press>
        )}
      </Box>
      {status === 'UNKNOWN' && (
        <Box className="waiting">
          {t.merchant.didItPrint}
          <Box className="row wrap">
            <Action look="plain" onPress={() => report('CONFIRM')}>
              {t.merchant.itPrinted}
            </Action>
            <Action look="plain" onPress={() => report('NOT_PRINTED')}>
              {t.merchant.noPaperCame}
            </Action>
          </Box>
        </Box>
      )}
      {sheet.open && <ReprintSheet ticket={ticket} onClose={sheet.close} />}
    </>
  );
}

export const Tickets = ({ tickets }: { tickets: Ticket[] }) =>
  tickets.map((ticket) => <TicketState key={ticket.taskId} ticket={ticket} />);
