import { notifyManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { queries } from '../api/queries';
import { Fault } from './Fault';

const onAnyReading = (update: () => void) => queries.getQueryCache().subscribe(notifyManager.batchCalls(update));

/** What is on the page stays there when it cannot be read again, so the page must say that it is old. */
export function StaleWarning() {
  const error = useSyncExternalStore(
    onAnyReading,
    () =>
      queries.getQueryCache().find({
        queryKey: [],
        exact: false,
        type: 'active',
        predicate: ({ state }) => state.data !== undefined && state.error !== null,
      })?.state.error,
  );
  return (
    error && (
      <div className="stale">
        <Fault error={error} />
      </div>
    )
  );
}
