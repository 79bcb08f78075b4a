import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useDraft } from '../api/drafts';
import { type Person, readEverythingAgain } from '../api/people';
import { operator } from '../api/profile';
import { Box, Words } from '../platform/controls';
import { canConfirm, confirmTransfer } from '../platform/wechat';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { TextField } from '../ui/fields';
import { asTyped, inHundredths, joined, numberIn, when, yuan } from '../ui/format';
import { showNews } from '../ui/news';
import { Card, Hint, Line, Loaded, Tag } from '../ui/parts';
import { Sheet, useSheet } from '../ui/Sheet';
import { shortNumber } from './orders';
import { Pages } from './Pages';
import { Screen } from './Screen';

type Withdrawal = Schemas['Withdrawal'];

function WithdrawSheet({
  person,
  availableFen,
  onClose,
}: {
  person: Person;
  availableFen: number;
  onClose: () => void;
}) {
  const draft = useDraft(person, 'withdrawal', () => ({ amount: asTyped(availableFen) }));
  const label = t.common.amountInYuan;
  const fen = inHundredths(draft.values.amount);
  const withdraw = () =>
    draft
      .send((key) => person.post('/withdrawals', { body: { amountFen: numberIn(draft.values.amount, label) }, key }))
      .then(({ duplicate, createdAt }) => {
        // The draft may be days old, from a try whose answer was lost.
        if (duplicate) showNews(t.common.withdrawnBefore(when(createdAt)));
        onClose();
      });
  return (
    <Sheet title={t.common.withdraw} onClose={onClose}>
      <TextField label={label} kind="decimal" {...draft.bind('amount')} />
      <Hint>{t.common.aboutWithdrawing(yuan(availableFen))}</Hint>
      <Action about={draft.values} onPress={withdraw}>
        {joined(t.common.withdraw, fen && yuan(fen))}
      </Action>
    </Sheet>
  );
}

function WithdrawalRow({
  withdrawal: { amountFen, status, createdAt, advice, confirmation },
}: {
  withdrawal: Withdrawal;
}) {
  return (
    <Box className="entry">
      <Box className="row">
        <Box className="grow">
          {yuan(amountFen)} <Words className="hint">{when(createdAt)}</Words>
        </Box>
        <Tag tone={status === 'SUCCEEDED' ? 'brand' : 'warm'}>{word(`WITHDRAWAL_${status}`)}</Tag>
      </Box>
      {advice && <Hint>{advice}</Hint>}
      {confirmation &&
        (canConfirm(confirmation, operator()) ? (
          <Action onPress={() => confirmTransfer(confirmation).then(readEverythingAgain)}>
            {t.common.confirmInWechat}
          </Action>
        ) : (
          <Hint>{t.common.confirmElsewhere}</Hint>
        ))}
    </Box>
  );
}

export function Wallet({ person }: { person: Person }) {
  const balance = useQuery(person.query('/wallet'));
  const withdrawals =
    useQuery({ ...person.query('/withdrawals', { limit: 10 }), refetchInterval: 5000 }).data?.items ?? [];
  const sheet = useSheet<'withdraw'>();
  return (
    <Screen title={t.common.wallet}>
      <Loaded query={balance}>
        {({ availableFen, heldFen, reservedFen }) => (
          <Card>
            <Hint>{t.common.available}</Hint>
            <Box className="huge">{yuan(availableFen)}</Box>
            <Line name={t.common.onHold}>{heldFen !== 0 && yuan(heldFen)}</Line>
            <Line name={t.common.beingWithdrawn}>{reservedFen !== 0 && yuan(reservedFen)}</Line>
            <Action disabled={availableFen <= 0} onPress={() => sheet.show('withdraw')}>
              {t.common.withdraw}
            </Action>
            {sheet.open && <WithdrawSheet person={person} availableFen={availableFen} onClose={sheet.close} />}
          </Card>
        )}
      </Loaded>
      {withdrawals.length > 0 && (
        <Card title={t.common.latestWithdrawals}>
          {withdrawals.map((each) => (
            <WithdrawalRow key={each.withdrawalNo} withdrawal={each} />
          ))}
        </Card>
      )}
      <Card title={t.common.entries}>
        <Pages
          person={person}
          name="entries"
          read={(paging) => person.get('/wallet/entries', paging)}
          empty={t.common.noEntries}
        >
          {({ id, kind, at, orderNo, amountFen }) => (
            <Box key={id} className="entry row">
              <Box className="grow">
                {word(kind)}
                <Hint>{joined(when(at), orderNo && shortNumber(orderNo))}</Hint>
              </Box>
              <Box className="strong">
                {amountFen > 0 && '+'}
                {yuan(amountFen)}
              </Box>
            </Box>
          )}
        </Pages>
      </Card>
    </Screen>
  );
}
