// Imports a spreadsheet, with a preview first. Nothing is written until the admin says so.
import { Refusal, type Schemas, webTransport } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ONCE, readEverythingAgain } from '../api/queries';
import { Filters } from '../form/Controls';
import { charsetField, fileField } from '../form/fields';
import { inFormsWords } from '../form/values';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { Fault } from '../ui/Fault';
import { type Column, Table } from '../ui/Table';

const FIRST_SHOWN = 200;

interface Planned<Stored> {
  row: number;
  before: Stored | null;
  after: Stored;
}

type Result<Stored> = Omit<Schemas['ImportedMenu'], 'rows'> & {
  rows: Planned<Stored>[];
  warnings?: Schemas['RosterWarning'][];
};

export type Fact<Stored> = [title: string, show: (record: Stored) => string];

interface Props<Stored> {
  title: string;
  format: string;
  /** What the preview shows of each row. */
  facts: Fact<Stored>[];
  send: (call: {
    params: { charset: string; dryRun?: boolean; version?: string };
    file: File;
    key?: string;
  }) => Promise<Result<Stored>>;
}

interface Upload {
  file: File;
  charset: string;
  /** New for each choice of a file, and the key of its import. */
  key: string;
}

const summaryOf = ({ created, updated, unchanged, rejectedCount }: Result<unknown>) =>
  t.setup.importSummary(created, updated - unchanged, unchanged, rejectedCount);

/** A file can have more rows than a page can draw at once. */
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

const Remarks = ({ result: { rejected, warnings = [], ignoredColumns } }: { result: Result<unknown> }) => (
  <>
    {ignoredColumns.length > 0 && <p className="refused">{t.setup.ignoredColumns(ignoredColumns.join(', '))}</p>}
    <RowsOfTheFile
      rows={rejected}
      columns={[[t.setup.problem, ({ message }) => <span className="refused">{message}</span>]]}
    />
    <RowsOfTheFile rows={warnings} columns={[[t.setup.worthALook, ({ message }) => message]]} />
  </>
);

function PlannedRows<Stored>({ rows, facts }: { rows: Planned<Stored>[]; facts: Fact<Stored>[] }) {
  function effectOf({ before, after }: Planned<Stored>) {
    if (!before) return <strong>{t.setup.isNew}</strong>;
    return facts.some(([, show]) => show(before) !== show(after)) ? (
      <strong>{t.setup.changed}</strong>
    ) : (
      <span className="quiet">{t.setup.unchanged}</span>
    );
  }
  const column = ([title, show]: Fact<Stored>): Column<Planned<Stored>> => [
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
  return <RowsOfTheFile rows={rows} columns={[['', effectOf, 'tight'], ...facts.map(column)]} />;
}

function Preview<Stored>({
  upload: { file, charset, key },
  fields,
  facts,
  send,
}: Props<Stored> & { upload: Upload; fields: object }) {
  const {
    data: plan,
    error,
    refetch,
  } = useQuery({
    queryKey: ['import', key],
    queryFn: () => send({ params: { dryRun: true, charset }, file }),
    ...ONCE,
    gcTime: 0,
  });
  const [done, setDone] = useState<Result<Stored>>();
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
    send({ params: { version: plan.version, charset }, file, key })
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
      <PlannedRows rows={plan.rows} facts={facts} />
    </>
  );
}

export function SheetImport<Stored>(props: Props<Stored>) {
  const [upload, setUpload] = useState<Upload>();
  const fields = { file: fileField(t.setup.sheetFile, '.csv,.txt,.xlsx'), charset: charsetField() };
  /** A copy, since a browser refuses to send a file that has been saved again since it was chosen. */
  async function choose({ file, charset }: Omit<Upload, 'key'>) {
    const copy = await file.arrayBuffer().then(
      (bytes) => new File([bytes], file.name),
      () => file,
    );
    setUpload({ file: copy, charset, key: webTransport.newKey() });
  }
  return (
    <Card title={props.title}>
      <p className="quiet">{props.format}</p>
      <Filters fields={fields} onChange={(chosen) => void choose(chosen)} />
      {upload && <Preview key={upload.key} {...props} upload={upload} fields={fields} />}
    </Card>
  );
}
