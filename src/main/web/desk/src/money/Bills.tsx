// Reconciliations with a provider's bill, and the differences that they find.
import { Refusal, type Schemas } from '@baton/client';
import { useState } from 'react';
import { baton } from '../api/baton';
import { ask, askForReason, type Outcome } from '../form/ask';
import { charsetField, fileField, optionalDay, text } from '../form/fields';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { joined, time, yuan } from '../ui/format';
import { OrderLink } from '../ui/labels';
import { PagedTable } from '../ui/PagedTable';
import type { Column } from '../ui/Table';

type Difference = Schemas['OpenDifference'];

const days = (first: string | null, last: string | null) => [...new Set([first, last])].join(' – ');

const outcomeOf = ({ duplicate, rows, differenceCount }: Schemas['Reconciled']): Outcome => ({
  duplicate,
  news: t.money.reconciled(rows, differenceCount),
});

const RECONCILING = { about: [t.effects.RECONCILE], doneBefore: t.money.billWasSeen };

const askToUpload = () =>
  ask({
    ...RECONCILING,
    title: t.money.uploadABill,
    fields: {
      file: fileField(t.money.tradeBill, '.csv,.txt'),
      date: optionalDay(t.money.billDayIfKnown),
      charset: charsetField(),
    },
    send: ({ file, ...params }, attempt) =>
      baton.upload('/reconciliations', { params, file, ...attempt }).then(outcomeOf),
  });

const askToFetch = () =>
  ask({
    ...RECONCILING,
    title: t.money.fetchABill,
    fields: { date: text(t.money.day, '', { type: 'date' }) },
    send: (body, attempt) => baton.post('/reconciliations', { body, ...attempt }).then(outcomeOf),
  });

function adviceOn({ kind }: Difference) {
  if (kind === 'PAYOUT_MISSING_HERE') return t.money.adviceOnUnknownPayout;
  if (kind.endsWith('MISSING_HERE')) return t.money.adviceOnMissingHere;
  if (kind.endsWith('MISSING_THERE')) return t.money.adviceOnMissingThere;
  if (kind.endsWith('FAILED_THERE')) return t.money.adviceOnFailedThere;
  return t.money.adviceOnAmount;
}

const IDENTITY: Column<Difference>[] = [
  [t.common.orderNumber, ({ orderNo, inBaton }) => (orderNo && inBaton ? <OrderLink orderNo={orderNo} /> : orderNo)],
  [t.money.transaction, ({ number }) => number],
  [t.money.billDay, ({ billFrom, billTo }) => days(billFrom, billTo), 'tight'],
  [t.money.difference, ({ kind }) => word(kind)],
];

/** One that a colleague has explained meanwhile does not stop the others, and is not counted as this person's. */
function askToExplain(ids: string[], onDone: () => void) {
  askForReason(t.money.explain(ids.length), [t.effects.EXPLAIN], async (body, attempt) => {
    const refusals: unknown[] = [];
    for (const id of ids) {
      await baton
        .post('/differences/{id}/settlements', {
          params: { id: Number(id) },
          body,
          ...attempt,
          key: `${attempt.key}-${id}`,
        })
        .then(
          ({ duplicate }) => duplicate && !attempt.answerWasLost && refusals.push(new Error(t.common.doneBefore)),
          (error: unknown) => {
            if (!(error instanceof Refusal && error.code === 'OUT_OF_ORDER')) throw error;
            refusals.push(error);
          },
        );
    }
    onDone();
    if (refusals.length === ids.length) throw refusals[0];
    return {
      news: refusals.length > 0 ? t.money.explainedInPart(ids.length - refusals.length, refusals.length) : undefined,
    };
  });
}

function OpenDifferences() {
  const [ticked, setTicked] = useState<string[]>([]);
  const box = ({ id, number }: Difference) => (
    <input
      type="checkbox"
      aria-label={number}
      checked={ticked.includes(id)}
      onChange={({ target }) => setTicked(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))}
    />
  );
  return (
    <Card
      title={t.money.openDifferences}
      tools={
        <Button disabled={ticked.length === 0} onClick={() => askToExplain(ticked, () => setTicked([]))}>
          {t.money.explainThoseTicked}
        </Button>
      }
    >
      <PagedTable
        route="/differences"
        params={{}}
        keyOf={({ id }) => id}
        columns={[
          ['', box, 'tight'],
          ...IDENTITY,
          [t.money.here, ({ oursFen }) => yuan(oursFen), 'number'],
          [t.money.atTheProvider, ({ theirsFen }) => yuan(theirsFen), 'number'],
          [t.money.whatToDo, adviceOn, 'prose'],
        ]}
      />
    </Card>
  );
}

export const Bills = () => (
  <>
    <OpenDifferences />
    <Card
      title={t.money.reconciliations}
      tools={
        <>
          <Button onClick={askToUpload}>{t.money.upload}</Button>
          <Button onClick={askToFetch}>{t.money.fetch}</Button>
        </>
      }
    >
      <p className="quiet">{t.money.differencesStay}</p>
      <PagedTable
        route="/reconciliations"
        params={{}}
        columns={[
          [t.money.billDay, ({ firstDay, lastDay }) => days(firstDay, lastDay)],
          [t.money.reconciledAt, ({ at }) => time(at)],
          [t.money.rows, ({ rows }) => rows, 'number'],
          [t.money.differences, ({ differenceCount }) => differenceCount, 'number'],
        ]}
      />
    </Card>
    <Card title={t.money.explainedDifferences}>
      <PagedTable
        route="/differences"
        params={{ explained: true, limit: 20 }}
        keyOf={({ id }) => id}
        columns={[
          ...IDENTITY,
          [t.money.explanation, ({ explanation }) => explanation?.reason ?? t.money.turnedUp, 'prose'],
          [t.money.explained, ({ explanation }) => joined(explanation?.by, time(explanation?.at))],
        ]}
      />
    </Card>
  </>
);
