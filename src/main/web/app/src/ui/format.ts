import type { Schemas } from '@baton/client';
import { localTime, now } from '../api/profile';
import { t } from '../texts';

export const DAY_MS = 86_400_000;

export const yuan = (fen: number) => `${fen < 0 ? '−' : ''}¥${(Math.abs(fen) / 100).toFixed(2)}`;

export const distance = (meters: number) =>
  meters < 1000 ? t.common.metres(Math.round(meters / 10) * 10) : t.common.kilometres((meters / 1000).toFixed(1));

export const joined = (...parts: (string | false | 0 | null | undefined)[]) => parts.filter(Boolean).join(' · ');

/** The day is left out if it is today. */
export function when(at: string | number) {
  const [day = '', time = ''] = localTime(new Date(at).getTime()).split('T');
  if (localTime(now()).startsWith(day)) return time;
  return `${localTime(now() + DAY_MS).startsWith(day) ? t.common.tomorrow : day.slice(5)} ${time}`;
}

export function minutesAndSeconds(ms: number) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Reads 3.5, ３．５ and ¥3.50 as 350. Undefined for anything else. */
export function inHundredths(typed: string) {
  const [, whole, decimals = ''] =
    /^(\d{1,7})(?:\.(\d{0,2}))?$/.exec(
      typed
        .normalize('NFKC')
        .replace('。', '.')
        .replace(/[\s¥元]/g, ''),
    ) ?? [];
  return whole === undefined ? undefined : Number(whole) * 100 + Number(decimals.padEnd(2, '0'));
}

export function numberIn(typed: string, label: string) {
  const hundredths = inHundredths(typed);
  if (hundredths === undefined) throw new Error(t.common.needsANumber(label));
  return hundredths;
}

export function countIn(typed: string, label: string) {
  if (!/^\d{1,7}$/.test(bare(typed))) throw new Error(t.common.needsACount(label));
  return Number(bare(typed));
}

/** An amount as a field shows it. */
export const asTyped = (fen?: number) => (fen === undefined ? '' : (fen / 100).toFixed(2));

export function textIn(typed: string, label: string) {
  if (!typed.trim()) throw new Error(t.common.needsAText(label));
  return typed.trim();
}

export function metersBetween(one: Schemas['Position'], other: Schemas['Position']) {
  const metersInADegree = 111_195;
  return metersInADegree * Math.hypot(one.lat - other.lat, (one.lng - other.lng) * Math.cos((one.lat * Math.PI) / 180));
}

/** For comparing what people type, whatever its case, width and spaces. */
export const bare = (text: string) => text.normalize('NFKC').replace(/\s/g, '').toUpperCase();
