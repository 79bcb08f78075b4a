import type { Schemas } from '@baton/client';
import type { ReactNode } from 'react';
import { baton } from '../api/baton';
import { ask, type Send } from '../form/ask';
import { reasonField } from '../form/fields';
import { askForDecision } from '../matters/decisions';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { joined, time, yuan } from '../ui/format';
import { Badge } from '../ui/labels';
import { PagedTable } from '../ui/PagedTable';
import { Standing } from './wallets';

type Withdrawal = Schemas['Withdrawal'];
type Verdict = 'APPROVE' | 'REJECT';

/** With the phone, since two riders may share a name. */
const ownerOf = ({ payee }: Withdrawal) => joined(`${word(payee.role)} ${payee.name}`, payee.phone);

/** The owner's wallet stands above the button, since a debt or a recent liability is a reason to say no. */
export const askAboutWithdrawal = (
  withdrawal: Withdrawal,
  verdict: Verdict,
  send: Send<{ reason: string }>,
  warning?: ReactNode,
) =>
  ask({
    title: joined(word(verdict), ownerOf(withdrawal), yuan(withdrawal.amountFen)),
    about: [warning, t.effects[`WITHDRAWAL_${verdict}`]],
    evidence: <Standing owner={withdrawal.payee} />,
    fields: { reason: reasonField(verdict === 'REJECT' ? t.money.reasonForTheOwner : undefined) },
    send,
  });

/** Through its task, so that a colleague's claim and the task's version count here as on the Dispatch page. */
async function decide({ withdrawalNo }: Withdrawal, verdict: Verdict) {
  const [task] = (await baton.get('/desk/tasks', { subject: withdrawalNo })).items;
  if (!task) throw new Error(t.money.withdrawalIsDecided);
  await askForDecision(await baton.get('/desk/tasks/{taskId}', { taskId: task.taskId }), verdict);
}

const stateOf = ({ status, reviewCause, advice, failReason }: Withdrawal) => (
  <>
    <Badge code={status} /> {joined(status === 'IN_REVIEW' && reviewCause && word(reviewCause), advice)}
    {failReason && !advice?.includes(failReason) && <span className="quiet"> ({failReason})</span>}
  </>
);

const List = ({ status, empty }: { status?: Withdrawal['status']; empty?: string }) => (
  <PagedTable
    route="/withdrawals"
    params={{ status }}
    keyOf={({ withdrawalNo }) => withdrawalNo}
    empty={empty}
    columns={[
      [t.money.asked, ({ createdAt }) => time(createdAt), 'tight'],
      [t.money.owner, ownerOf],
      [t.common.amount, ({ amountFen }) => yuan(amountFen), 'number'],
      [t.common.status, stateOf, 'prose'],
      [
        '',
        (each) =>
          status &&
          (['APPROVE', 'REJECT'] as const).map((verdict) => (
            <Button key={verdict} onClick={() => decide(each, verdict)}>
              {word(verdict)}
            </Button>
          )),
        'actions',
      ],
    ]}
  />
);

export const Withdrawals = () => (
  <>
    <Card title={t.money.toApprove}>
      <List status="IN_REVIEW" empty={t.money.noneToApprove} />
    </Card>
    <Card title={t.money.allWithdrawals}>
      <List />
    </Card>
  </>
);
