import type { Schemas } from '@baton/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { merchant } from '../../api/people';
import { Box } from '../../platform/controls';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { joined } from '../../ui/format';
import { Card, Hint, Tag } from '../../ui/parts';

function Printer({ printer: { printerId, state, waiting } }: { printer: Schemas['PrinterState'] }) {
  const [taskId, setTaskId] = useState<string>();
  const test = useQuery({
    queryKey: ['MERCHANT', 'test', taskId],
    queryFn: taskId ? () => merchant.get('/print-tasks/{taskId}', { taskId }) : skipToken,
    refetchInterval: (query) => query.state.data?.status === 'PENDING' && 1500,
  }).data;
  const print = async () =>
    setTaskId((await merchant.post('/printers/{printerId}/tests', { params: { printerId } })).taskId);
  return (
    <Box className="entry row wrapping">
      <Box className="grow">
        {printerId}{' '}
        <Tag tone={state === 'OK' ? 'brand' : state === 'UNKNOWN' ? 'grey' : 'warm'}>{word(`PRINTER_${state}`)}</Tag>
        <Hint>
          {joined(
            waiting && t.merchant.ticketsWaiting(waiting),
            test && `${t.merchant.test}: ${word(`TICKET_${test.status}`)}`,
            test?.explanation,
          )}
        </Hint>
      </Box>
      <Action look="small" onPress={print}>
        {t.merchant.test}
      </Action>
    </Box>
  );
}

export function Printers() {
  const printers = useQuery({ ...merchant.query('/printers', {}), refetchInterval: 5000 }).data?.items;
  return (
    printers && (
      <Card title={t.merchant.printers}>
        {printers.length === 0 && <Hint>{t.merchant.noPrinters}</Hint>}
        {printers.map((printer) => (
          <Printer key={printer.printerId} printer={printer} />
        ))}
      </Card>
    )
  );
}
