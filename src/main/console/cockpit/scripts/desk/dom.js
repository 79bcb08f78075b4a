// Builds elements. Text always goes in as a text node, so nothing that anyone typed becomes markup.
import { get } from './api.js';
import { t, word } from './words.js';

const REFRESH_MS = 3000;
const AIMING_MS = 6000;
const CHANGED = 'desk-changed';

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...present(children));
  return element;
}

export const fill = (element, ...children) => element.replaceChildren(...present(children));

/** For a card that may open outside the window. */
export function reveal(element, ...children) {
  fill(element, children);
  element.scrollIntoView({ block: 'nearest' });
}

/** A click that must read something first, and cannot, says so beside its button. */
export function button(label, act, style = 'default') {
  const element = h('button', { type: 'button', class: `btn btn-sm btn-${style}`, onclick }, label);
  const problem = h('span', { class: 'refused', role: 'alert' });
  async function onclick() {
    problem.remove();
    try {
      await act();
    } catch (error) {
      fill(problem, ' ', error.message);
      element.after(problem);
    }
  }
  return element;
}

export const badge = (code) => h('span', { class: 'badge-of', 'data-code': code }, word(code));

export const fault = (error) => h('p', { class: 'fault', role: 'alert' }, error.message);

export const card = (title, tools, ...body) =>
  h('section', { class: 'card' }, h('header', {}, h('h2', {}, title), h('div', { class: 'tools' }, tools)), body);

/** Each column is [title, cell, class]. */
export function table(columns, rows, whenEmpty = t('暂无', 'None')) {
  if (rows.length === 0) return h('p', { class: 'quiet' }, whenEmpty);
  const head = h('tr', {}, columns.map(([title, , style]) => h('th', { class: style }, title)));
  const body = rows.map((row) => h('tr', {}, columns.map(([, cell, style]) => h('td', { class: style }, cell(row)))));
  return h('table', {}, h('thead', {}, head), h('tbody', {}, body));
}

/** Stands in for content that is still being read. */
export function awaited(content) {
  const view = h('div');
  Promise.resolve(content).catch(fault).then((ready) => fill(view, ready));
  return view;
}

/** Makes every live view read again now. */
export const changed = () => document.querySelectorAll('.desk .live').forEach((view) => view.dispatchEvent(new Event(CHANGED)));

/** A view that follows the server while it is on the page. It is drawn only on a change, and not while someone aims at a row. */
export function live(read, draw, { alsoHidden = false } = {}) {
  const [warning, content] = [h('div'), h('div')];
  const view = h('div', { class: 'live' }, warning, content);
  let shown;
  let latest = 0;
  let aimedAt = 0;
  view.addEventListener('pointermove', (event) => (aimedAt = event.target.closest('tr') ? Date.now() : 0));
  view.addEventListener('pointerleave', () => (aimedAt = 0));
  async function refresh(asked) {
    const turn = ++latest;
    try {
      const data = await read();
      const state = JSON.stringify([data, new Date().getMinutes()]);
      if (turn !== latest || (!asked && Date.now() - aimedAt < AIMING_MS)) return;
      if (state !== shown) fill(content, draw(data));
      shown = state;
      fill(warning);
    } catch (error) {
      fill(warning, fault(error));
    }
  }
  async function follow() {
    if (alsoHidden || !document.hidden || !shown) await refresh();
    setTimeout(() => view.isConnected && follow(), REFRESH_MS);
  }
  view.addEventListener(CHANGED, refresh);
  follow();
  return view;
}

/** A list that grows by a page at a click. */
export function paged(path, draw) {
  const view = h('div', { class: 'live' });
  async function load(earlier, after) {
    try {
      const page = await get(`${path}${path.includes('?') ? '&' : '?'}after=${encodeURIComponent(after)}`);
      const items = [...earlier, ...page.items];
      fill(view, draw(items), page.next && button(t('更多', 'More'), () => load(items, page.next)));
    } catch (error) {
      fill(view, fault(error));
    }
  }
  view.addEventListener(CHANGED, () => load([], ''));
  load([], '');
  return view;
}
