// The dialog for an outcome of a user task.
import { Refusal, type Schemas } from '@baton/client';
import type { ReactNode } from 'react';
import { baton } from '../api/baton';
import { ask, askForReason, type Send } from '../form/ask';
import { reasonField } from '../form/fields';
import { askAboutWithdrawal } from '../money/Withdrawals';
import { askAboutFare } from '../orders/fares';
import { askAboutCancelling, askAboutComplaint, askAboutFailing } from '../orders/rulings';
import { lookUp, t, word } from '../texts';
import { joined } from '../ui/format';
import { Picture } from '../ui/Picture';
import { briefOf, type Matter, proposalOf, storyOf } from './story';

export type Decide = Send<Omit<Schemas['NewDecision'], 'outcome'>>;

/** An outcome without amounts, such as covering a charge, can be past the dispatcher's limit too. */
function askPlainly(title: string, about: ReactNode[], decide: Decide, refer: Decide) {
  askForReason(title, about, (values, attempt) =>
    decide(values, attempt, []).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === 'ABOVE_YOUR_LIMIT')) throw error;
      const next = () =>
        ask({
          title: joined(t.common.referToAnAdmin, title),
          about: [error.message, t.effects.REFER],
          fields: {},
          send: (_, again) => refer(values, again, []),
        });
      return { next };
    }),
  );
}

export async function askForDecision(matter: Matter, outcome: string) {
  const title = joined(word(outcome), matter.label);
  // With the version, the server refuses a decision on a matter that has changed since it was shown.
  const to =
    (route: '/desk/tasks/{taskId}/decisions' | '/desk/tasks/{taskId}/referrals'): Decide =>
    (values, attempt) =>
      baton.post(route, {
        params: { taskId: matter.id },
        body: { ...values, outcome, version: matter.version, takeOver: Boolean(matter.takenBy) },
        ...attempt,
      });
  const decide = to('/desk/tasks/{taskId}/decisions');
  const refer: Decide = async (...sent) => ({
    ...(await to('/desk/tasks/{taskId}/referrals')(...sent)),
    news: t.matters.referred(matter.label),
  });
  const warning = matter.takenBy && <strong className="refused">{t.matters.claimed(matter.takenBy)}</strong>;

  if (matter.kind === 'PAYOUT_REVIEW') {
    const withdrawal = await baton.get('/withdrawals/{withdrawalNo}', { withdrawalNo: matter.label });
    return askAboutWithdrawal(withdrawal, outcome === 'APPROVE' ? 'APPROVE' : 'REJECT', decide, warning);
  }
  if (matter.kind === 'COURIER_APPLICATION') {
    const { applicationNo, photoIds } = await baton.get('/applications/{applicationNo}', {
      applicationNo: matter.label,
    });
    const photos = photoIds.map((photoId) => (
      <Picture
        key={photoId}
        id={photoId}
        caption={t.orders.photos}
        read={() => baton.download('/applications/{applicationNo}/photos/{photoId}', { applicationNo, photoId })}
      />
    ));
    const about = [warning, storyOf(matter), lookUp(t.effects, `APPLICATION_${outcome}`)];
    return ask({
      title,
      about,
      evidence: <div className="evidence">{photos}</div>,
      fields: { reason: reasonField() },
      send: decide,
    });
  }
  if (matter.kind === 'FARE_REVIEW')
    return askAboutFare({ title, warning, orderNo: matter.label, adjust: outcome === 'ADJUST', send: decide });
  const about = [
    warning,
    storyOf(matter),
    briefOf(matter),
    proposalOf(matter),
    matter.kind === 'CUSTOM' ? t.effects.OWN_STEP : lookUp(t.effects, outcome),
  ];
  if (!matter.settlingOutcomes.includes(outcome)) return askPlainly(title, about, decide, refer);

  const file = await baton.get('/desk/orders/{orderNo}', { orderNo: matter.label });
  const ruling = {
    title,
    about,
    file,
    send: decide,
    refer,
    proposed: matter.proposal?.outcome === outcome ? matter.proposal.details : undefined,
  };
  if (outcome === 'CANCEL') return askAboutCancelling(ruling);
  return matter.kind === 'COMPLAINT'
    ? askAboutComplaint(ruling, matter.causes.includes('BY_MERCHANT'))
    : askAboutFailing(ruling);
}
