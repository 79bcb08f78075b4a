import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Person } from '../api/people';
import { t } from '../texts';
import { Action } from '../ui/Action';
import { Empty, Loaded } from '../ui/parts';

interface Props<Item> {
  person: Person;
  name: string;
  read: (paging: { after: string; limit: number }) => Promise<{ items: Item[]; next: string | null }>;
  empty: string;
  children: (item: Item) => ReactNode;
}

/** A list of the API that grows by a page at a tap. */
export function Pages<Item>({ person, name, read, empty, children }: Props<Item>) {
  const query = useInfiniteQuery({
    queryKey: [person.role, person.id(), 'pages', name],
    queryFn: ({ pageParam: after }) => read({ after, limit: 20 }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  return (
    <Loaded query={query}>
      {({ pages }) => (
        <>
          {pages[0]?.items.length === 0 && <Empty>{empty}</Empty>}
          {pages.flatMap(({ items }) => items).map(children)}
          {query.hasNextPage && (
            <Action look="plain" onPress={() => query.fetchNextPage({ throwOnError: true })}>
              {t.common.more}
            </Action>
          )}
        </>
      )}
    </Loaded>
  );
}
