// Small pieces that many screens share.
import { Refusal } from '@baton/client';
import { type ReactNode, useEffect, useState } from 'react';
import { sentenceOf } from '../api/people';
import { now } from '../api/profile';
import { Box, Press, Words } from '../platform/controls';
import { callPhone } from '../platform/device';
import { t } from '../texts';

export const Card = ({
  title,
  aside,
  className = '',
  children,
}: {
  title?: string;
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}) => (
  <Box className={`card ${className}`}>
    {title && (
      <Box className="row">
        <Box className="heading grow">{title}</Box>
        {aside}
      </Box>
    )}
    {children}
  </Box>
);

export const Hint = ({ children }: { children: ReactNode }) => <Box className="hint">{children}</Box>;

export const Fault = ({ children }: { children: ReactNode }) => (
  <Box className="fault" role="alert">
    {children}
  </Box>
);

export const Empty = ({ children }: { children: ReactNode }) => <Box className="empty">{children}</Box>;

export const Tag = ({ tone = 'brand', children }: { tone?: 'brand' | 'warm' | 'grey'; children: ReactNode }) => (
  <Words className={`tag ${tone}`}>{children}</Words>
);

/** A name and its value. Without a value there is no line. */
export const Line = ({ name, children }: { name: string; children: ReactNode }) =>
  children ? (
    <Box className="line">
      <Box className="name">{name}</Box>
      <Box className="value">{children}</Box>
    </Box>
  ) : null;

export const MenuItem = ({ note, onPress, children }: { note?: string; onPress: () => unknown; children: string }) => (
  <Press className="menu-item" onPress={() => void onPress()}>
    <Box className="grow">{children}</Box>
    <Words className="hint">{note} ›</Words>
  </Press>
);

export const Journey = ({ from, to }: { from: string | undefined; to: string | undefined }) => (
  <Box className="journey">
    <Box className="stop from">{from}</Box>
    <Box className="stop to">{to}</Box>
  </Box>
);

export const CallButton = ({ phone }: { phone: string }) => (
  <Press className="button small" onPress={() => callPhone(phone)}>
    {t.common.call}
  </Press>
);

/** Draws its content anew each second. */
export function Ticking({ children }: { children: (now: number) => ReactNode }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <>{children(now())}</>;
}

/** Shows what has been read, or else that it is on its way or why it is not. */
export function Loaded<Data>({
  query: { data, error, refetch },
  children,
}: {
  query: { data?: Data; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}) {
  if (data !== undefined && !(error instanceof Refusal && !error.isTemporary)) return <>{children(data)}</>;
  if (!error) return <Box className="empty loading">{t.common.loading}</Box>;
  return (
    <Card>
      <Fault>{sentenceOf(error)}</Fault>
      <Press className="button" onPress={() => void refetch()}>
        {t.common.tryAgain}
      </Press>
    </Card>
  );
}
