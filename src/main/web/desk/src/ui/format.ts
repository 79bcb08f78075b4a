// How the desk shows money, distances and times.
import { t } from '../texts';

export const yuan = (fen: number | null | undefined) =>
  fen == null ? '' : `${fen < 0 ? '−' : ''}¥${(Math.abs(fen) / 100).toFixed(2)}`;

export const signedYuan = (fen: number) => (fen > 0 ? `+${yuan(fen)}` : yuan(fen));

export const km = (meters: number | null | undefined) =>
  meters == null ? '' : `${(meters / 1000).toFixed(1)} ${t.common.km}`;

export const percentage = (basisPoints: number) => `${basisPoints / 100}%`;

export const yesOrNo = (value: boolean) => (value ? t.common.yes : t.common.no);

/** Leaves out whatever is missing. */
export const joined = (...parts: (string | false | 0 | null | undefined)[]) => parts.filter(Boolean).join(' · ');

/** Baton writes times in the operator's zone, which is the one to show whatever the browser's is. */
export const time = (at: string | null | undefined) => (at ? `${at.slice(5, 10)} ${at.slice(11, 19)}` : '');

export const offsetOf = (at: string) => /[+-]\d\d:\d\d$/.exec(at)?.[0] ?? 'Z';

/** For a stored time, which is in UTC. It is shown in the zone of `like`, a time that Baton has written. */
export function timeLike(at: string, like: string) {
  const shift = -Date.parse(`1970-01-01T00:00:00${offsetOf(like)}`);
  return time(new Date(Date.parse(at) + shift).toISOString());
}

export function duration(seconds: number | null | undefined) {
  if (seconds == null) return '';
  if (seconds < 60) return t.common.seconds(Math.max(0, Math.round(seconds)));
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? t.common.minutes(minutes) : t.common.hours(Math.round(minutes / 60));
}

/** A number of the API, by the unit that ends its name. */
export function withUnit(name: string, value: number) {
  if (name.endsWith('Fen')) return yuan(value);
  if (name.endsWith('Seconds')) return duration(value);
  if (name.endsWith('Meters')) return value < 1000 ? `${value} ${t.common.metres}` : km(value);
  return name.endsWith('Bps') ? percentage(value) : String(value);
}
