// The voice that tells a courier of an offer, and a shop of an order.
import { kept } from '../api/store';
import { playClip, silence } from '../platform/device';
import { baseUrl } from '../platform/network';
import { language } from '../texts';

/** True while the browser keeps the page silent, which it does until someone has tapped it. */
export const isKeptSilent = kept<boolean>('kept-silent');

let hush: ReturnType<typeof setTimeout> | undefined;

/** Without a time, it repeats until it is silenced. */
export async function announce(clip: 'offer' | 'order', forMs?: number) {
  clearTimeout(hush);
  if (forMs) hush = setTimeout(silence, forMs);
  isKeptSilent.set(!(await playClip(`${baseUrl}/app/${clip}-${language}.mp3`)));
}
