// A preview first. Nothing is written until the admin says so.
import { Refusal, type Schemas, webTransport } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { baton } from '../api/baton';
import { ONCE, readEverythingAgain, useCampuses } from '../api/queries';
import { Filters } from '../form/Controls';
import { charsetField, fileField } from '../form/fields';
import { inFormsWords } from '../form/values';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { Fault } from '../ui/Fault';
import { yesOrNo } from '../ui/format';
import { type Column, Table } from '../ui/Table';
import { COURIER_FLAGS } from './Couriers';

type Result = Schemas['Imported'];
type Courier = Schemas['Courier'];

const FIRST_SHOWN = 200;

interface Upload {
  file: File;
  charset: string;
  /** New for each choice of a file, and the key of its import. */
  key: string;
}

const summaryOf = ({ created, updated, unchanged, rejectedCount }: Result) =>
  t.setup.importSummary(created, updated - unchanged, unchanged, rejectedCount);

/** A roster can have more rows than a page can draw at once. */
function RowsOfTheFile<Row extends { row: number }>({ rows, columns }: { rows: Row[]; columns: Column<Row>[] }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    rows.length > 0 && (
      <>
        <Table rows={rows.slice(0, shown)} columns={[[t.setup.rowNumber, ({ row }) => row, 'tight'], ...columns]} />
        {rows.length > shown && (
          <Button onClick={() => setShown(shown * 4)}>{t.setup.furtherRows(rows.length - shown)}</Button>
        )}
      </>
    )
  );
}

const Remarks = ({ result: { rejected, warnings, ignoredColumns } }: { result: Result }) => (
  <>
    {ignoredColumns.length > 0 && <p className="refused">{t.setup.ignoredColumns(ignoredColumns.join(', '))}</p>}
    <RowsOfTheFile
      rows={rejected}
      columns={[[t.setup.problem, ({ message }) => <span className="refused">{message}</span>]]}
    />
    <RowsOfTheFile rows={warnings} columns={[[t.setup.worthALook, ({ message }) => message]]} />
  </>
);

function PlannedRows({ rows }: { rows: Result['rows'] }) {
  const campuses = useCampuses();
  const facts: [string, (courier: Courier) => string][] = [
    [t.common.personName, ({ name }) => name],
    [t.common.phone, ({ phone }) => phone],
    [t.common.kind, ({ kind }) => word(kind)],
    [t.common.campus, ({ campusId }) => campuses.get(campusId ?? '') ?? '—'],
    ...COURIER_FLAGS.map(([flag, label]): (typeof facts)[number] => [label, (courier) => yesOrNo(courier[flag])]),
    [t.setup.capacity, ({ capacity }) => String(capacity)],
  ];
  function effectOf({ before, after }: Schemas['PlannedRow']) {
    if (!before) return <strong>{t.setup.isNew}</strong>;
    return facts.some(([, show]) => show(before) !== show(after)) ? (
      <strong>{t.setup.changed}</strong>
    ) : (
      <span className="quiet">{t.setup.unchanged}</span>
    );
  }
  const column = ([title, show]: (typeof facts)[number]): Column<Schemas['PlannedRow']> => [
    title,
    ({ before, after }) =>
      before && show(before) !== show(after) ? (
        <>
          <del>{show(before)}</del> → <strong>{show(after)}</strong>
        </>
      ) : (
        show(after)
      ),
  ];
  return (
    <RowsOfTheFile
      rows={rows}
      columns={[['', effectOf, 'tight'], [t.setup.id, ({ after }) => after.id], ...facts.map(column)]}
    />
  );
}

function Preview({ upload: { file, charset, key }, fields }: { upload: Upload; fields: object }) {
  const {
    data: plan,
    error,
    refetch,
  } = useQuery({
    queryKey: ['roster', key],
    queryFn: () => baton.upload('/couriers/imports', { params: { dryRun: true, charset }, file }),
    ...ONCE,
    gcTime: 0,
  });
  const [done, setDone] = useState<Result>();
  if (error) return <Fault error={inFormsWords(error, fields)} />;
  if (!plan) return <p className="quiet">{t.common.reading}</p>;
  if (done)
    return (
      <>
        <p role="status">
          <strong>{t.setup.imported}</strong>
          {summaryOf(done)}
        </p>
        <Remarks result={done} />
      </>
    );

  // With the preview's version, the server imports only if the result would still be the same.
  const commit = () =>
    baton
      .upload('/couriers/imports', { params: { version: plan.version, charset }, file, key })
      .then(setDone, async (refusal: unknown) => {
        if (refusal instanceof Refusal) await refetch();
        throw refusal;
      })
      .finally(readEverythingAgain);
  return (
    <>
      <p>
        <strong>{t.setup.preview}</strong>
        {summaryOf(plan)}{' '}
        {plan.created + plan.updated > plan.unchanged && (
          <Button primary onClick={commit}>
            {t.setup.import}
          </Button>
        )}
      </p>
      <Remarks result={plan} />
      <PlannedRows rows={plan.rows} />
    </>
  );
}

export function RosterImport() {
  const [upload, setUpload] = useState<Upload>();
  const fields = { file: fileField(t.setup.rosterFile, '.csv,.txt,.xlsx'), charset: charsetField() };
  /** A copy, since a browser refuses to send a file that has been saved again since it was chosen. */
  async function choose({ file, charset }: Omit<Upload, 'key'>) {
    const copy = await file.arrayBuffer().then(
      (bytes) => new File([bytes], file.name),
      () => file,
    );
    setUpload({ file: copy, charset, key: webTransport.newKey() });
  }
  return (
    <Card title={t.setup.importARoster}>
      <p className="quiet">{t.setup.rosterFormat}</p>
      <Filters fields={fields} onChange={(chosen) => void choose(chosen)} />
      {upload && <Preview key={upload.key} upload={upload} fields={fields} />}
    </Card>
  );
}
