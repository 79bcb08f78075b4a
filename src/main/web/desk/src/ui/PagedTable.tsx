import type { Item, ListRoute, Params, ParamsArgument } from '@baton/client';
import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { baton } from '../api/baton';
import { t } from '../texts';
import { Button } from './Button';
import { Table, type TableProps } from './Table';

interface Props<R extends ListRoute> extends Omit<TableProps<Item<R>>, 'rows'> {
  route: R;
  params: Params<'get', R>;
}

/** A list of the API that grows by a page at a click. When it is read again, it keeps its length. */
export function PagedTable<R extends ListRoute>({ route, params, ...table }: Props<R>) {
  const { data, hasNextPage, fetchNextPage } = useSuspenseInfiniteQuery({
    queryKey: ['pages', route, params],
    queryFn: ({ pageParam }) =>
      baton.get(route, ...([{ ...params, after: pageParam }] as ParamsArgument<R>)) as Promise<{
        items: Item<R>[];
        next: string | null;
      }>,
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  return (
    <>
      <Table {...table} rows={data.pages.flatMap(({ items }) => items)} />
      {hasNextPage && <Button onClick={() => fetchNextPage({ throwOnError: true })}>{t.common.more}</Button>}
    </>
  );
}
