import { phonesLanguage, phonesStorage } from '../platform/network';
import { en } from './en';
import { zh } from './zh';

const STORED = 'baton.app.language';

export let language: 'zh' | 'en' = (phonesStorage.getItem(STORED) ?? phonesLanguage()).startsWith('en') ? 'en' : 'zh';

/** Read it when a screen is drawn, since a mini-program cannot load itself anew to change its language. */
export let t = language === 'zh' ? zh : en;

export function switchLanguage() {
  language = language === 'zh' ? 'en' : 'zh';
  t = language === 'zh' ? zh : en;
  phonesStorage.setItem(STORED, language);
}

export const word = (code: string) => (t.codes as Record<string, string | undefined>)[code] ?? code;
