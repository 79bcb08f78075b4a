// The buttons of each kind of matter.
import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import { retryJob } from '../api/cockpit';
import { ask, askForReason, type Send } from '../form/ask';
import { askToAssign } from '../orders/messages';
import { t, word } from '../texts';
import { joined } from '../ui/format';
import { askForDecision } from './decisions';
import { type Matter, storyOf } from './story';

interface Remedy {
  label: string;
  open: () => unknown;
}

/** A button whose dialog tells the matter, says what will follow, and asks for a reason. */
const withReason = (matter: Matter, label: string, effect: string, send: Send<{ reason: string }>): Remedy => ({
  label,
  open: () => askForReason(joined(label, matter.label), [storyOf(matter), effect], send),
});

const withoutReason = (matter: Matter, label: string, effect: string, send: Send<unknown>): Remedy => ({
  label,
  open: () => ask({ title: joined(label, matter.label), about: [storyOf(matter), effect], fields: {}, send }),
});

/** Of the outcomes that a route takes, those that this matter offers now. */
const offered = <Outcome extends string>(matter: Matter, ...outcomes: Outcome[]) =>
  outcomes.filter((outcome) => matter.outcomes.includes(outcome));

function forTickets(matter: Matter, outcome: Schemas['TicketsOutcome'], campusId?: string) {
  const [merchantId = '', printerId = ''] = matter.id.split('/');
  return withReason(matter, word(`ALL_${outcome}`), t.effects[`ALL_${outcome}`], async ({ reason }, attempt) => {
    const { decided, left, duplicate } = await baton.post('/desk/printers/{merchantId}/{printerId}/decisions', {
      params: { merchantId, printerId, campusId },
      body: { outcome, reason, version: matter.version },
      ...attempt,
    });
    const stay = t.matters.ticketsStay(left);
    if (decided === 0 && left > 0) throw new Error(`${t.matters.nothingWasDone} ${stay}`);
    return { duplicate, news: left > 0 ? `${t.matters.ticketsDecided(decided)} ${stay}` : undefined };
  });
}

export function remediesFor(matter: Matter, campusId?: string): Remedy[] {
  const { id, orderNo } = matter;
  switch (matter.kind) {
    case 'FAILED_JOB':
      return [withoutReason(matter, t.matters.retry, t.effects.RETRY_JOB, () => retryJob(id).then(() => ({})))];
    case 'DEAD_LETTER':
      return [
        withoutReason(matter, t.matters.replay, t.effects.REPLAY, async (_, attempt) => {
          const { replayed, duplicate } = await baton.post('/dead-letters/{id}/replays', {
            params: { id },
            ...attempt,
          });
          return { duplicate: duplicate || replayed === 0 };
        }),
      ];
    case 'PROCESS_STOPPED':
      return offered(matter, 'RESTORE', 'END').map((outcome) =>
        withReason(matter, word(outcome), t.effects[outcome], ({ reason }, attempt) =>
          baton.post('/desk/processes/{number}/recoveries', {
            params: { number: id },
            body: { outcome, reason },
            ...attempt,
          }),
        ),
      );
    case 'PRINTER_DOWN':
      return offered(matter, 'PRINTED', 'NOT_PRINTED', 'REPRINT').map((outcome) =>
        forTickets(matter, outcome, campusId),
      );
    case 'SHIPMENT_UNREPORTED':
      return offered(matter, 'REPORT_NOW', 'REPORTED').map((outcome) =>
        withReason(matter, word(`SHIPMENT_${outcome}`), t.effects[`SHIPMENT_${outcome}`], ({ reason }, attempt) =>
          baton.post('/desk/shipments/{transactionId}/decisions', {
            params: { transactionId: id },
            body: { outcome, reason },
            ...attempt,
          }),
        ),
      );
    case 'BILL_DIFFERENCE':
      return [
        withReason(matter, word('EXPLAINED'), t.effects.EXPLAIN, (body, attempt) =>
          baton.post('/differences/{id}/settlements', { params: { id: Number(id) }, body, ...attempt }),
        ),
      ];
    default:
      return [
        ...(matter.kind === 'UNTAKEN' && orderNo ? [{ label: t.common.assign, open: () => askToAssign(orderNo) }] : []),
        ...matter.outcomes.map((outcome) => ({ label: word(outcome), open: () => askForDecision(matter, outcome) })),
      ];
  }
}
