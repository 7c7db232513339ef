// A modal, as a dialog. The server checks what was filled in, so that its rules are written once.
/** @import { Outcome, PageFile, View } from '../page-protocol.ts' */
/** @import { Input, Labelled, Modal } from '../shapes.ts' */
/** @import { Act } from './message.js' */
import { element } from './dom.js';
import { checkSize, readFiles } from './files.js';
import { markdown } from './markdown.js';

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** Discord's numbers for the types of component, and for the style of a text of many lines. */
const Type = /** @type {const} */ ({ Select: 3, TextInput: 4, Text: 10, FileUpload: 19 });
const PARAGRAPH = 2;

/**
 * @param {Modal} modal
 * @param {View} view
 * @param {Act} act
 */
export function showForm({ title, components }, view, act) {
  const parts = components.map((part, index) =>
    part.type === Type.Text ? element('div', 'text', ...markdown(part.content, view)) : field(part, `field-${index}`),
  );
  const dialog = element('dialog', { ariaLabel: title });
  const failure = element('p', { className: 'failure', role: 'alert' });
  const form = element(
    'form',
    { noValidate: true, autocomplete: 'off' },
    element('h2', {}, title),
    element('div', 'fields', ...parts),
    failure,
    element(
      'footer',
      {},
      element('button', { type: 'button', className: 'button secondary', onclick: () => dialog.close() }, 'Cancel'),
      element('button', { type: 'submit', className: 'button primary' }, 'Submit'),
    ),
  );
  dialog.append(form);
  dialog.onclose = () => dialog.remove();

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = 'true';
    failure.textContent = '';
    const { error } = await submit(form, view, act).catch(({ message }) => ({ error: message }));
    form.ariaBusy = null;
    if (error) failure.textContent = error;
    else dialog.close();
  };
  document.querySelector('dialog')?.remove();
  document.body.append(dialog);
  dialog.showModal();
  controlsIn(form)[0]?.focus();
}

/** @param {HTMLFormElement} form */
function controlsIn(form) {
  return /** @type {Control[]} */ ([...form.querySelectorAll('[data-custom-id]')]);
}

/**
 * @param {HTMLFormElement} form
 * @param {View} view
 * @param {Act} act
 * @returns {Promise<Outcome>}
 */
async function submit(form, { uploadLimit }, act) {
  const controls = controlsIn(form);
  checkSize(
    controls.flatMap((control) => [...(('files' in control && control.files) || [])]),
    uploadLimit,
  );
  const entries = await Array.fromAsync(controls, async (control) => ({
    customId: control.dataset.customId ?? '',
    entry: await entryOf(control),
  }));
  return act({ kind: 'submit', entries });
}

/**
 * @param {Control} control
 * @returns {Promise<string | string[] | PageFile[]>}
 */
async function entryOf(control) {
  if ('selectedOptions' in control) return Array.from(control.selectedOptions, ({ value }) => value).filter(Boolean);
  return 'files' in control && control.files ? readFiles(control.files) : control.value;
}

/**
 * @param {Labelled} labelled
 * @param {string} id
 */
function field({ label, description, component: input }, id) {
  const control = Object.assign(controlFor(input), { id, ariaRequired: String(input.required) });
  control.dataset.customId = input.custom_id;
  const hint = description ? element('small', {}, description) : undefined;
  if (hint) control.ariaDescribedByElements = [hint];
  const name = element('label', { htmlFor: id, className: input.required ? 'required' : '' }, label);
  return element('div', 'labelled', name, hint, control);
}

/**
 * @param {Input} input
 * @returns {Control}
 */
function controlFor(input) {
  if (input.type === Type.FileUpload) return element('input', { type: 'file', multiple: input.max_values > 1 });
  if (input.type === Type.TextInput) {
    const common = { value: input.value, placeholder: input.placeholder ?? '', maxLength: input.max_length };
    return input.style === PARAGRAPH ? element('textarea', { ...common, rows: 4 }) : element('input', common);
  }
  const multiple = input.max_values > 1;
  const options = input.options.map(({ label, value, description, emoji, default: selected = false }) => {
    const words = [emoji?.name, label, description && `· ${description}`].filter(Boolean).join(' ');
    const option = element('option', { value, defaultSelected: selected }, words);
    option.dataset.label = label;
    return option;
  });
  const nothing = !multiple && element('option', { value: '' }, input.placeholder ?? 'Make a selection');
  return element('select', { multiple }, nothing, ...options);
}
