import { en } from './en';
import { zh } from './zh';

const STORED = 'baton.language';

export const language = (localStorage.getItem(STORED) ?? navigator.language).startsWith('zh') ? 'zh' : 'en';

export const t = language === 'zh' ? zh : en;

export function switchLanguage() {
  localStorage.setItem(STORED, language === 'zh' ? 'en' : 'zh');
  location.reload();
}

export const lookUp = (catalogue: Record<string, string>, key: string) =>
  Object.hasOwn(catalogue, key) ? catalogue[key] : undefined;

/** A code that has no word, such as an outcome that an operator has drawn, is shown as it is. */
export const word = (code: string) => lookUp(t.codes, code) ?? code;

/** Baton's refusals are written for developers too, and may name codes. */
export const inWords = (sentence: string) =>
  sentence.replace(/(?<![\w-])[A-Z][A-Z_]{2,}(?![\w-])/g, (code) => {
    const said = lookUp(t.codes, code);
    return said ? `“${said}”` : code;
  });

/** A field of the API, as a log shows it. */
export const fieldName = (name: string) => lookUp(t.fields, name) ?? name;
