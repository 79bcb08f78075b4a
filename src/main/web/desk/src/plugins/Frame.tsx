// What every page of the desk has around it: the sections, the search box, the ring and the language.
import { useQuery } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useEffect, useRef } from 'react';
import { baton } from '../api/baton';
import { followPushes } from '../api/push';
import { sessionQuery } from '../api/queries';
import { RingButton } from '../dispatch/Ring';
import { textOf } from '../form/fields';
import { searchLink } from '../orders/SearchPage';
import { language, switchLanguage, t } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';

import { rememberPlace } from '../ui/focus';
import { Tabs } from '../ui/labels';
import { StaleWarning } from '../ui/StaleWarning';

/** One match opens at once. */
async function find(q: string) {
  const { items } = await baton.get('/desk/orders', { q, limit: 2 }).catch(() => ({ items: [] }));
  const only = items.length === 1 && items[0];
  location.hash = only ? `#/desk/orders/${encodeURIComponent(only.orderNo)}` : searchLink({ q });
}

function Search() {
  const hint = t.common.searchHint;
  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    void find(textOf(new FormData(event.currentTarget), 'find'));
  }
  return (
    <form role="search" onSubmit={onSubmit}>
      <input type="search" name="find" className="form-control" placeholder={hint} aria-label={hint} />
      <button className="btn btn-primary">{t.common.find}</button>
    </form>
  );
}

function Sections() {
  const isAdmin = useQuery(sessionQuery).data?.isAdmin;
  const link = (href: string, label: string, within = href) => ({
    href,
    label,
    current: location.hash.startsWith(within),
  });
  return (
    <Tabs
      links={[
        link('#/dashboard', t.common.dispatch),
        link('#/desk/orders', t.common.orders),
        link('#/desk/review/errand', t.common.review),
        ...(isAdmin ? [link('#/desk/setup/campuses', t.common.setup, '#/desk/setup')] : []),
      ]}
    />
  );
}

export function Frame({ children }: { children: ReactNode }) {
  const page = useRef<HTMLDivElement>(null);
  useEffect(followPushes, []);
  // Cockpit leaves the focus nowhere when the page changes, and then neither Tab nor Page Down starts here.
  useEffect(() => page.current?.focus(), []);
  return (
    <div
      className="desk page"
      lang={language}
      ref={page}
      tabIndex={-1}
      onFocusCapture={({ target }) => rememberPlace(target, () => page.current)}
    >
      <div className="bar">
        <Sections />
        <Search />
        <div className="tools">
          <Boundary>
            <RingButton />
          </Boundary>
          <Button onClick={switchLanguage}>{t.common.otherLanguage}</Button>
        </div>
      </div>
      <StaleWarning />
      <Boundary>{children}</Boundary>
    </div>
  );
}
