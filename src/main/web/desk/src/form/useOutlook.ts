import { NoAnswer } from '@baton/client';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { ONCE } from '../api/queries';
import type { Fields } from './fields';
import { valuesOf } from './values';

const TYPING_MS = 150;

/** What the typed values would lead to. */
export interface Outlook<Send> {
  view: ReactNode;
  /** Another name and another action for the button, where these values need them. */
  instead?: { label: string; send: Send };
}

/** Follows what is typed, apart from the reason. `settled` says that the outlook is that of the present values. */
export function useOutlook<Values, Send>(
  fields: Fields<Values>,
  typed: FormData | undefined,
  foresee?: (values: Omit<Values, 'reason'>) => Outlook<Send> | Promise<Outlook<Send>>,
) {
  const entries = typed && [...typed].filter(([name]) => name !== 'reason');
  const { data, error, isSuccess, isPlaceholderData } = useQuery({
    queryKey: ['outlook', useId(), entries],
    queryFn:
      foresee && typed
        ? async ({ signal }) => {
            await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
            signal.throwIfAborted();
            return foresee(valuesOf<Omit<Values, 'reason'>>({ ...fields, reason: undefined }, typed));
          }
        : skipToken,
    ...ONCE,
    gcTime: 0,
    structuralSharing: false,
    placeholderData: keepPreviousData,
    // A lost connection must not leave the button off for good.
    refetchInterval: ({ state }) => state.error instanceof NoAnswer && 3000,
  });
  return { outlook: error ? undefined : data, error, settled: !foresee || (isSuccess && !isPlaceholderData) };
}
