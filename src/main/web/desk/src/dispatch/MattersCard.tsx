import type { Schemas } from '@baton/client';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { baton } from '../api/baton';
import { routeQuery, SELDOM } from '../api/queries';
import { MattersTable } from '../matters/MattersTable';
import { keyOfMatter } from '../matters/story';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { joined } from '../ui/format';
import { Age, OrderLink } from '../ui/labels';
import type { MatterSelection } from './overview';

const FINDINGS_SHOWN = 20;

/** One line while all is well. */
function AuditLine() {
  const { data } = useQuery({ ...routeQuery('/desk/audit'), ...SELDOM });
  if (!data) return null;
  const age = (
    <>
      {' '}
      · <Age since={data.at} />
    </>
  );
  return data.findings.length === 0 ? (
    <p className="quiet audit">
      {t.dispatch.auditIsContent}
      {age}
    </p>
  ) : (
    <details className="fault audit">
      <summary>
        {t.dispatch.auditFound(data.findings.length)}
        {age}
      </summary>
      {data.findings.slice(0, FINDINGS_SHOWN).map(({ orderNo, detail }, index) => (
        <p key={index}>
          {orderNo && <OrderLink orderNo={orderNo} />} {detail}
        </p>
      ))}
    </details>
  );
}

/** The pages after the first, as the reader scrolls. They are read apart, so that they never delay the urgent ones. */
function useLaterMatters(selection: MatterSelection, exist: boolean) {
  const end = useRef<HTMLDivElement>(null);
  const [reached, setReached] = useState<MatterSelection>();
  const { data, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    queryKey: ['later matters', selection],
    queryFn: async ({ pageParam: page }) => (await baton.get('/desk/overview', { ...selection, page })).attention,
    initialPageParam: 2,
    getNextPageParam: ({ more, page }) => (more ? page + 1 : undefined),
    enabled: exist && reached === selection,
    refetchInterval: 60_000,
  });
  useEffect(() => {
    const nearTheEnd = new IntersectionObserver(
      ([entry]) => {
        if (!exist || !entry?.isIntersecting) return;
        setReached(selection);
        if (hasNextPage && !isFetching) void fetchNextPage();
      },
      { root: end.current?.closest('.page'), rootMargin: '0px 0px 2000px' },
    );
    if (end.current) nearTheEnd.observe(end.current);
    return () => nearTheEnd.disconnect();
  }, [selection, exist, hasNextPage, isFetching, fetchNextPage]);
  return {
    end,
    pages: exist && reached === selection ? data?.pages : undefined,
    more: exist && (!data || hasNextPage),
  };
}

interface Props {
  matters: Schemas['Matters'];
  selection: MatterSelection;
  onKind: (kind: string | undefined) => void;
  tools: ReactNode;
}

export function MattersCard({ matters, selection, onKind, tools }: Props) {
  const { end, pages, more } = useLaterMatters(selection, matters.more);
  // A matter that has moved up is on two pages until the later ones are read again.
  const rows = useMemo(() => {
    const all = [matters.items, ...(pages ?? []).map(({ items }) => items)].flat();
    const first = new Map(all.toReversed().map((matter) => [keyOfMatter(matter), matter]));
    return all.filter((matter) => first.get(keyOfMatter(matter)) === matter);
  }, [matters.items, pages]);
  const total = matters.kinds.reduce((sum, { count }) => sum + count, 0);
  const chip = (kind: string | undefined, label: string, count: number) => (
    <Button key={label} pressed={kind === selection.kind} onClick={() => onKind(kind)}>{`${label} ${count}`}</Button>
  );
  return (
    <Card title={joined(t.common.needsAPerson, String(total))} tools={tools}>
      {total > 0 && (
        <p className="tools chips">
          {chip(undefined, t.common.all, total)}
          {matters.kinds.map(({ kind, count }) => chip(kind, word(kind), count))}
        </p>
      )}
      <MattersTable matters={rows} campusId={selection.campusId ?? undefined} />
      <div ref={end} className="quiet">
        {more && t.common.reading}
      </div>
      <AuditLine />
    </Card>
  );
}
