import type { Schemas } from '@baton/client';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { baton } from '../api/baton';
import { ONCE, readEverythingAgain, routeQuery } from '../api/queries';
import { choice, type Fields, inSection, optionalText, tick, wholeNumber } from '../form/fields';
import { FieldFault } from '../form/values';
import { t } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { joined } from '../ui/format';
import { Badge } from '../ui/labels';
import { PagedTable } from '../ui/PagedTable';
import { AddButton, EditButton, type Editor, ENABLED_COLUMN, ID_COLUMN, idOf, useDefaults } from './records';
import type { Target } from './saving';

type Printer = Schemas['Printer'];
type Change = Schemas['PrinterChange'];
type Driver = Schemas['PrinterDriverDescription'];

const PROOFS: Record<Printer['proof'], string> = {
  PROCESS_ID: t.setup.proofByProcessId,
  PAPER_SENSOR: t.setup.proofByPaperSensor,
  NONE: t.setup.noProof,
};

const printerTarget = (id: string, printerId: string): Target<Printer, Change> => ({
  path: `/merchants/${id}/printers/${printerId}`,
  read: () => baton.read('/merchants/{id}/printers/{printerId}', { id, printerId }),
  put: (body, how) => baton.put('/merchants/{id}/printers/{printerId}', { params: { id, printerId }, body, ...how }),
});

const printerEditor = (
  merchantId: string,
  drivers: Driver[],
  usual: Schemas['PrinterDefaults'],
): Editor<Printer, Change> => ({
  noun: t.common.printer,
  idHint: t.setup.printerIdHint,
  target: (printerId) => printerTarget(merchantId, printerId),
  fields: (old): Fields<Change> => ({
    // The installed drivers may be more than the types know.
    driver: choice(
      t.setup.driver,
      drivers.map(({ name, title }) => [name as Printer['driver'], title]),
      old?.driver,
    ),
    columns: wholeNumber(t.setup.columns, old?.columns ?? usual.columns, t.setup.columnsHint),
    cancelSlips: tick(t.setup.cancelSlips, old?.cancelSlips ?? usual.cancelSlips),
    enabled: tick(t.setup.enabled, old?.enabled ?? true),
    host: inSection(t.setup.aNetworkPrinter, optionalText(t.setup.host, old?.host)),
    port: wholeNumber(t.setup.port, old?.port ?? usual.port),
    proof: choice(t.setup.printerProof, Object.entries(PROOFS) as [Printer['proof'], string][], old?.proof),
    serial: inSection(t.setup.aCloudPrinter, optionalText(t.setup.serial, old?.serial)),
    key: optionalText(t.setup.printerKey, '', { hint: t.setup.printerKeyHint }),
  }),
  check({ driver, host, serial }, changed) {
    const address = drivers.find(({ name }) => name === driver)?.address;
    if (host && changed.includes('host') && address !== 'HOST') throw new FieldFault('host', t.setup.usesNoHost);
    if (serial && changed.includes('serial') && address !== 'SERIAL')
      throw new FieldFault('serial', t.setup.usesNoSerial);
  },
});

/** Follows a test ticket until its printer has answered, and offers the proof that it gave. */
function TestTicket({ taskId }: { taskId: string }) {
  const { merchantId, printerId, status, explanation, proof } = useSuspenseQuery({
    ...routeQuery('/print-tasks/{taskId}', { taskId }),
    refetchInterval: 1000,
  }).data;
  const { read, put } = printerTarget(merchantId, printerId);
  const { record, version } = useSuspenseQuery({ queryKey: ['printer', merchantId, printerId], queryFn: read }).data;
  return (
    <Card title={joined(t.setup.testTicket, printerId)}>
      <p>
        <Badge code={status} /> {explanation}
      </p>
      {proof && (
        <p>
          {t.setup.bestProof(PROOFS[proof])}{' '}
          {record.proof === proof ? (
            t.setup.proofIsSet
          ) : (
            <>
              {proof === 'NONE' && t.setup.checkThePaper}{' '}
              <Button primary onClick={() => put({ proof }, { version }).finally(readEverythingAgain)}>
                {t.setup.useIt}
              </Button>
            </>
          )}
        </p>
      )}
    </Card>
  );
}

export function Printers({ merchant: { id: merchantId, name } }: { merchant: Schemas['Merchant'] }) {
  const drivers = useSuspenseQuery({ ...routeQuery('/printer-drivers'), ...ONCE }).data.items;
  const editor = printerEditor(merchantId, drivers, useDefaults().printer);
  const states = useQuery(routeQuery('/printers', { merchantId, limit: 200 })).data?.items;
  const [test, setTest] = useState<string>();
  const driverOf = ({ driver }: Printer) => drivers.find((each) => each.name === driver);

  const printATest = async (printerId: string) =>
    setTest((await baton.post('/printers/{printerId}/tests', { params: { printerId, merchantId } })).taskId);
  function stateOf({ id }: Printer) {
    const now = states?.find(({ printerId }) => printerId === id);
    return (
      now && (
        <>
          <Badge code={`PRINTER_${now.state}`} /> {now.waiting > 0 && t.setup.ticketsWaiting(now.waiting)}
        </>
      )
    );
  }
  return (
    <>
      <Card title={joined(t.setup.printers, name)} tools={<AddButton editor={editor} />}>
        <PagedTable
          route="/merchants/{id}/printers"
          params={{ id: merchantId }}
          keyOf={idOf}
          columns={[
            ID_COLUMN,
            [t.setup.driver, (printer) => driverOf(printer)?.title ?? printer.driver],
            [
              t.setup.address,
              (printer) =>
                ({ HOST: `${printer.host}:${printer.port}`, SERIAL: printer.serial, NONE: '' })[
                  driverOf(printer)?.address ?? 'NONE'
                ],
            ],
            [t.setup.columns, ({ columns }) => columns, 'number'],
            ENABLED_COLUMN,
            [t.common.status, stateOf],
            [
              '',
              ({ id, enabled }) => (
                <>
                  {enabled && <Button onClick={() => printATest(id)}>{t.setup.printATest}</Button>}
                  <EditButton editor={editor} id={id} />
                </>
              ),
              'actions',
            ],
          ]}
        />
      </Card>
      {test && (
        <Boundary>
          <TestTicket taskId={test} />
        </Boundary>
      )}
    </>
  );
}
