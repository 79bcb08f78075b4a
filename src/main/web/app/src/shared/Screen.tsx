// What every page has around it.
import { NoAnswer } from '@baton/client';
import { notifyManager, QueryClientProvider } from '@tanstack/react-query';
import { type CSSProperties, type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { lastRole, type Person, queries } from '../api/people';
import { useProfileQuery } from '../api/profile';
import { followPushes } from '../api/pushes';
import { useStore } from '../api/store';
import { Box, Press, TitleBar, Words } from '../platform/controls';
import { t } from '../texts';
import { goBack, replacePage } from '../ui/navigation';
import { News, showNews } from '../ui/news';
import { Loaded } from '../ui/parts';
import { shortNumber } from './orders';
import { SignIn } from './SignIn';

/** Black or white, whichever can be read on the operator's colour. */
function inkOn(colour: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 160 ? '#111827' : '#ffffff';
}

function Branded({ children }: { children: () => ReactNode }) {
  const style = (colour: string) =>
    ({
      '--brand': colour,
      '--on-brand': inkOn(colour),
      '--brand-text': inkOn(colour) === '#ffffff' ? colour : '#111827',
      '--tint': `${colour}1f`,
    }) as CSSProperties;
  return (
    <Loaded query={useProfileQuery()}>
      {({ colour }) => (
        <Box className="app" style={style(colour)}>
          {children()}
        </Box>
      )}
    </Loaded>
  );
}

/** A page that needs no session. */
export const openToAll = (Content: () => ReactNode) =>
  function Page() {
    return (
      <QueryClientProvider client={queries}>
        <Branded>{() => <Content />}</Branded>
      </QueryClientProvider>
    );
  };

let following: { who: string; stop: () => void } | undefined;

/** It outlasts the page, and ends when someone else uses the phone. */
function follow(person: Person, id: string, alongside?: () => () => void) {
  const who = `${person.role} ${id}`;
  if (following?.who === who) return;
  following?.stop();
  const stops = id
    ? [
        followPushes(person, (text, orderNo) => showNews(orderNo ? text.replace(orderNo, shortNumber(orderNo)) : text)),
        alongside?.(),
      ]
    : [];
  following = { who, stop: () => stops.forEach((stop) => stop?.()) };
}

/** A page for someone who is signed in. `alongside` runs for as long as they are, and returns how to stop. */
export const pageFor = (person: Person, Content: () => ReactNode, alongside?: () => () => void) =>
  openToAll(function SignedIn() {
    useStore();
    const id = person.id();
    useEffect(() => follow(person, id, alongside), [id]);
    return id ? <Content key={id} /> : <SignIn person={person} />;
  });

const onAnyReading = (update: () => void) => queries.getQueryCache().subscribe(notifyManager.batchCalls(update));

const isOffline = () =>
  queries
    .getQueryCache()
    .findAll({ type: 'active' })
    .some(({ state }) => state.error instanceof NoAnswer);

export interface Tab {
  page: string;
  label: string;
  count?: number;
}

interface Props {
  title: string;
  /** A main page has the tabs, and any other a way back. */
  tabs?: { all: Tab[]; current: string };
  /** Stays under the thumb. */
  footer?: ReactNode;
  /** Fills a tablet. */
  wide?: boolean;
  children: ReactNode;
}

export function Screen({ title, tabs, footer, wide, children }: Props) {
  const offline = useSyncExternalStore(onAnyReading, isOffline);
  return (
    <Box className={`screen ${wide ? 'wide' : ''}`}>
      <TitleBar
        title={title}
        backLabel={t.common.back}
        onBack={tabs ? undefined : () => void goBack(lastRole.get() ?? 'CUSTOMER')}
      />
      {offline && (
        <Box className="offline" role="status">
          {t.common.offline}
        </Box>
      )}
      <Box className="content">{children}</Box>
      {footer && <Box className="footer">{footer}</Box>}
      {tabs && (
        <Box className="tabs">
          {tabs.all.map(({ page, label, count }) => (
            <Press
              key={page}
              className={`tab ${page === tabs.current ? 'current' : ''}`}
              pressed={page === tabs.current}
              onPress={() => page === tabs.current || void replacePage(page)}
            >
              {label}
              {count ? <Words className="bubble">{count}</Words> : null}
            </Press>
          ))}
        </Box>
      )}
      <News />
    </Box>
  );
}
