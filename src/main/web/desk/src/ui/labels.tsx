// Small pieces of text that many pages show in the same way.
import { Fragment, type ReactNode, useSyncExternalStore } from 'react';
import { t, word } from '../texts';
import { duration } from './format';

/** The styles colour it by its code. */
export const Badge = ({ code, children }: { code: string; children?: string }) => (
  <span className="badge-of" data-code={code}>
    {children ?? word(code)}
  </span>
);

export const OrderLink = ({ orderNo }: { orderNo: string }) => (
  <a href={`#/desk/orders/${encodeURIComponent(orderNo)}`}>{orderNo}</a>
);

export const Fact = ({ name, children }: { name: string; children: ReactNode }) => (
  <span className="fact">
    <i>{name}</i> {children}
  </span>
);

/** Names and values, without those that have no value. */
export const Details = ({ rows }: { rows: [name: string, value: ReactNode][] }) => (
  <dl>
    {rows
      .filter(([, value]) => value)
      .map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
  </dl>
);

export const Tabs = ({ links }: { links: { href: string; label: string; current: boolean }[] }) => (
  <nav>
    {links.map(({ href, label, current }) => (
      <a key={href} href={href} aria-current={current ? 'page' : undefined}>
        {label}
      </a>
    ))}
  </nav>
);

const TICK_MS = 20_000;

function everyTick(update: () => void) {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
}

/** How long ago, kept up to date. */
export function Age({ since }: { since: string }) {
  return useSyncExternalStore(everyTick, () => {
    const seconds = (Date.now() - Date.parse(since)) / 1000;
    return seconds < 60 ? t.common.justNow : duration(seconds);
  });
}
