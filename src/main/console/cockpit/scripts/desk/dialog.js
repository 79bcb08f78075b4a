// Asks for a few values and sends them. The server does the checking, and its refusal is shown in place.
import { newKey } from './api.js';
import { button, changed, fault, fill, h } from './dom.js';
import { offsetOf, t, word } from './words.js';

/** With more fields than this, a dialog has several columns, so that it needs no scrolling. */
const LONG_FORM = 10;
const CONFIRM = t('确定', 'Confirm');

const blankAsAbsent = (text) => (text.trim() === '' ? undefined : text);

function field(name, label, control, read = () => blankAsAbsent(control.value)) {
  control.name = name;
  return { name, label, read, element: h('label', {}, h('span', {}, label), control) };
}

export const text = (name, label, value, attributes) =>
  field(name, label, h('input', { class: 'form-control', value, ...attributes }));

export function lines(name, label, value, parse, attributes) {
  const control = h('textarea', { class: 'form-control', rows: 6, required: true, ...attributes }, value);
  return field(name, label, control, () => parse(control.value.split('\n').filter((line) => line.trim())));
}

export const reason = (name = 'reason', label = t('理由', 'Reason')) =>
  field(name, label, h('textarea', { class: 'form-control', rows: 2, required: true, maxlength: 500 }));

/** Each option is a code, or [value, label]. */
export function choice(name, label, options, value) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, word(option)]));
  return field(name, label, h('select', { class: 'form-control' },
    pairs.map(([code, shown]) => h('option', { value: code, selected: code === value }, shown))));
}

export function flag(name, label, checked) {
  const control = h('input', { type: 'checkbox', checked });
  return field(name, label, control, () => control.checked);
}

/** Several of [value, label]. */
export function ticks(name, label, options, chosen = []) {
  const boxes = options.map(([value, shown]) => ({ value, ...flag(name, shown, chosen.includes(value)) }));
  const read = () => boxes.filter((box) => box.read()).map(({ value }) => value);
  return { name, label, read, element: h('fieldset', {}, h('legend', {}, label), boxes.map(({ element }) => element)) };
}

export function inHundredths(label, typed) {
  const parts = typed.normalize('NFKC').replace('。', '.').replace(/[\s¥元%]/g, '').match(/^(\d+)(?:\.(\d{1,2}))?$/);
  if (!parts) throw new Error(t(`${label}：须为数字，最多两位小数`, `${label}: must be a number with at most two decimals`));
  return Number(parts[1]) * 100 + Number((parts[2] ?? '').padEnd(2, '0'));
}

/** Typed with two decimals and sent in hundredths: yuan as fen, or a percentage as basis points. */
export function hundredths(name, label, value) {
  const control = h('input', { class: 'form-control', inputmode: 'decimal', required: true, value: value == null ? null : (value / 100).toFixed(2) });
  return field(name, label, control, () => inHundredths(label, control.value));
}

export const [MINUTE, HOUR] = [60, 3600];

/** Typed in a larger unit than it is sent in, such as minutes for seconds. */
export function inUnits(name, label, value, unit) {
  const control = h('input', { class: 'form-control', inputmode: 'decimal', required: true, value: value == null ? null : Number((value / unit).toFixed(2)) });
  // Rounding must not change a value that nobody touched.
  const untouched = () => value != null && control.value === control.defaultValue;
  return field(name, label, control, () => (untouched() ? value : Math.round((inHundredths(label, control.value) * unit) / 100)));
}

export const kilometres = (name, label, meters) => inUnits(name, label, meters, 1000);

/** Such a field is left out unless someone has changed it, so that it cannot overwrite a colleague's change. */
export function ifChanged(field) {
  const initial = JSON.stringify(field.read?.());
  const touched = () => JSON.stringify(field.read()) !== initial;
  return field.read ? { ...field, read: () => (touched() ? field.read() : undefined), emptied: () => touched() && field.read() === undefined } : field;
}

/** Names a refused field as the form does. */
function inFormsWords(error, fields) {
  const labelOf = ({ field: path }) => fields.find(({ name }) => name === path.split(/[.[]/)[0])?.label;
  return error.errors?.length > 0 && error.errors.every(labelOf) ? new Error(error.errors.map((each) => `${labelOf(each)}: ${each.message}`).join('; ')) : error;
}

export const heading = (label) => ({ element: h('h3', {}, label) });

/** In the zone of `like`, a time that Baton has written. */
export function moment(name, label, like) {
  const control = h('input', { class: 'form-control', type: 'datetime-local', required: true });
  return field(name, label, control, () => `${control.value}:00${offsetOf(like)}`);
}

/** Opens a dialog, unless a double click has opened one already. It closes when the page changes. */
function open(style, ...content) {
  const dialog = h('dialog', { class: style, onclose: () => dialog.remove() }, content);
  if (!document.querySelector('dialog.desk')) {
    addEventListener('hashchange', () => dialog.close(), { once: true });
    document.body.append(dialog);
    dialog.showModal();
  }
  return dialog;
}

/** A dialog that only shows something. */
export function show(title, ...content) {
  const dialog = open('desk', h('h2', {}, title), content, h('div', { class: 'tools' }, button(t('返回', 'Back'), () => dialog.close())));
  return dialog;
}

/**
 * One key for each dialog, so that a second click or a retry after a lost answer does nothing twice.
 * `foresee` draws what the typed values would lead to. They cannot be sent until it has.
 * It may rename the button through its second argument. `send` may return what to do once the dialog has closed.
 */
export function ask(title, about, fields, send, foresee) {
  const key = newKey();
  const [outlook, problem] = [h('div', { class: 'outlook' }), h('div')];
  const confirm = h('button', { class: 'btn btn-sm btn-primary' }, CONFIRM);
  const values = () => Object.fromEntries(fields.filter(({ read }) => read).map(({ name, read }) => [name, read()]));
  let latest = 0;
  async function oninput(event) {
    if (!foresee || event?.target.name === 'reason') return;
    const turn = ++latest;
    confirm.disabled = true;
    let label = CONFIRM;
    const [drawn, failed] = await Promise.resolve().then(values).then((typed) => foresee(typed, (other) => (label = other)))
      .then((view) => [view, false], (error) => [fault(inFormsWords(error, fields)), true]);
    if (turn !== latest) return;
    // A form that has just opened is not at fault for being empty.
    fill(outlook, (event || !dialog.querySelector(':invalid') || !failed) && drawn);
    fill(confirm, label);
    confirm.disabled = failed;
  }
  async function onsubmit(event) {
    event.preventDefault();
    confirm.disabled = true;
    try {
      const next = await send(values(), key);
      dialog.close();
      dialog.remove();
      if (typeof next === 'function') next();
      changed();
    } catch (error) {
      fill(problem, fault(inFormsWords(error, fields)));
      confirm.disabled = false;
    }
  }
  const dialog = open(fields.length > LONG_FORM ? 'desk wide' : 'desk',
    h('form', { onsubmit, oninput },
      h('h2', {}, title),
      [about].flat().filter(Boolean).map((line) => h('p', { class: 'quiet' }, line)),
      fields.map(({ element }) => element),
      outlook,
      problem,
      h('div', { class: 'tools' },
        button(t('返回', 'Back'), () => dialog.close()),
        confirm)));
  oninput();
}
