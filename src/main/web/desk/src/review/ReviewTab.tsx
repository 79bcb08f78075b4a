// How many passed each step of a diagram and how long they waited, as a table and on Cockpit's own diagram.
import type { Params } from '@baton/client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { readDefinition, readNewestDefinition } from '../api/cockpit';
import { ONCE, routeQuery, SELDOM, useCampuses } from '../api/queries';
import { Filters } from '../form/Controls';
import { choice, type Fields, optionalChoice, optionalDay } from '../form/fields';
import { language, t, word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { showDialog } from '../ui/Dialog';
import { duration, joined } from '../ui/format';
import { OrderLink, Tabs } from '../ui/labels';
import { type Column, Table } from '../ui/Table';
import { paint } from './heat';
import { type Shape, useViewer, type Viewer } from './viewer';

export const REVIEW_TAB = 'baton-review';

const PROCESSES = {
  errand: word('ERRAND'),
  ride: word('RIDE'),
  print: t.review.print,
  grab: t.review.grab,
  refund: word('REFUND'),
  charge: t.review.charge,
  complaint: word('COMPLAINT'),
  cancel: word('CANCEL_REQUEST'),
  parcel: t.review.strayParcel,
  payout: word('WITHDRAWAL'),
  application: t.review.application,
};

type Selection = Params<'get', '/review/{processKey}'>;
type Measure = 'p50Seconds' | 'p90Seconds';

/** The review is a tab of the process's newest version. */
export function OpenReview({ process }: { process: string }) {
  const { id } = useSuspenseQuery({
    queryKey: ['newest definition', process],
    queryFn: () => readNewestDefinition(process),
    ...ONCE,
  }).data;
  useEffect(() => location.replace(`#/process-definition/${id}/runtime?detailsTab=${REVIEW_TAB}`), [id]);
  return null;
}

/** Of a label in two languages, the reader's. An element of an older version has only its id. */
function labelOf(shape: Shape | undefined, id: string) {
  const lines = shape?.businessObject.name?.split('\n') ?? [word(id)];
  return lines.filter((line) => /\p{Script=Han}/u.test(line) === (language === 'zh')).join(' ') || lines.join(' ');
}

const Passages = ({ params }: { params: Params<'get', '/review/{processKey}/elements/{elementId}'> }) => (
  <>
    <p className="quiet">{t.review.passagesOrder}</p>
    <Table
      rows={
        useSuspenseQuery({ ...routeQuery('/review/{processKey}/elements/{elementId}', params), ...SELDOM }).data.items
      }
      columns={[
        [t.common.number, ({ orderNo, number }) => (orderNo ? <OrderLink orderNo={orderNo} /> : number)],
        [
          t.review.waited,
          ({ waiting, seconds }) => joined(waiting && t.review.stillWaiting, duration(seconds)),
          'number',
        ],
      ]}
    />
  </>
);

const useReview = (selection: Selection) =>
  useSuspenseQuery({ ...routeQuery('/review/{processKey}', selection), ...ONCE }).data;

function Steps({ selection, measure, viewer }: { selection: Selection; measure: Measure; viewer: Viewer }) {
  const { instances, elements } = useReview(selection);
  const steps = useMemo(
    () =>
      elements
        .toSorted((one, other) => other.count - one.count)
        .map((element) => {
          const { elementId, count, [measure]: seconds } = element;
          const shape = viewer.get('elementRegistry').get(elementId);
          const label = labelOf(shape, elementId);
          const share = shape?.type === 'bpmn:EndEvent' && `${((100 * count) / instances).toFixed(1)}%`;
          const list = () => showDialog(label, <Passages params={{ ...selection, elementId }} />);
          return {
            ...element,
            shape,
            label,
            share,
            seconds,
            list,
            figures: joined(String(count), share || duration(seconds)),
          };
        }),
    [elements, instances, measure, selection, viewer],
  );
  useEffect(() => paint(viewer, steps), [viewer, steps]);

  type Step = (typeof steps)[number];
  const name = ({ label, list }: Step) => (
    <button type="button" className="btn-link" onClick={list}>
      {label}
    </button>
  );
  const count: Column<Step> = [t.review.count, (step) => step.count, 'number'];
  return (
    <div className="columns">
      <Table
        rows={steps.filter(({ share }) => !share)}
        columns={[
          [t.review.step, name],
          count,
          [t.review.stillWaiting, ({ waiting }) => waiting, 'number'],
          [t.review.median, ({ p50Seconds }) => duration(p50Seconds), 'number'],
          [t.review.slow, ({ p90Seconds }) => duration(p90Seconds), 'number'],
        ]}
      />
      <Table
        rows={steps.filter(({ share }) => share)}
        empty={t.review.noneEnded(instances)}
        columns={[[t.review.ending(instances), name], count, [t.review.share, ({ share }) => share, 'number']]}
      />
    </div>
  );
}

export function ReviewTab({ definitionId }: { definitionId: string }) {
  const processKey = useSuspenseQuery({
    queryKey: ['definition', definitionId],
    queryFn: () => readDefinition(definitionId),
    ...ONCE,
  }).data.key;
  const campuses = useCampuses();
  // The server picks the first days, in the operator's zone.
  const { from, to } = useReview({ processKey });
  const [{ selection, measure }, setChosen] = useState<{ selection: Selection; measure: Measure }>({
    selection: { processKey },
    measure: 'p50Seconds',
  });
  const viewer = useViewer();
  const own = useSuspenseQuery({ ...routeQuery('/review'), ...ONCE }).data.items;
  const fields: Fields<Omit<Selection, 'processKey'> & { measure: Measure }> = {
    from: optionalDay(t.common.from, from),
    to: optionalDay(t.common.to, to),
    campusId: processKey === 'errand' ? optionalChoice(t.common.campus, t.common.all, campuses) : undefined,
    measure: choice(t.review.colourShows, [
      ['p50Seconds', t.review.median],
      ['p90Seconds', t.review.slow],
    ]),
  };
  return (
    <>
      <Tabs
        links={[...Object.entries(PROCESSES), ...own.map(({ key, name }) => [key, name] as const)].map(
          ([key, label]) => ({
            href: `#/desk/review/${key}`,
            label,
            current: key === processKey,
          }),
        )}
      />
      <Filters
        fields={fields}
        onChange={({ measure, ...chosen }) => setChosen({ measure, selection: { processKey, ...chosen } })}
      />
      <Boundary>{viewer && <Steps selection={selection} measure={measure} viewer={viewer} />}</Boundary>
    </>
  );
}
