// Draws Components V2.
/** @import { Button, Component, Container, FileDisplay, Picture, Select } from '../shapes.ts' */
/** @import { PageMessage } from '../page-protocol.ts' */
/** @import { Names } from './markdown.js' */
import { element } from './dom.js';
import { sizeInWords } from './files.js';
import { markdown } from './markdown.js';
import { menu } from './menu.js';

/**
 * @typedef {object} Context
 * @property {Names} names
 * @property {PageMessage['files']} files
 * @property {(control: HTMLElement, customId: string, value?: string) => void} use
 */

/** Discord's numbers for the types of component. */
const Type = /** @type {const} */ ({
  Row: 1,
  Button: 2,
  Select: 3,
  Section: 9,
  Text: 10,
  Thumbnail: 11,
  Gallery: 12,
  File: 13,
  Separator: 14,
  Container: 17,
});

const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger', 5: 'secondary link' };

/**
 * @param {Component} component
 * @param {Context} context
 * @returns {HTMLElement}
 */
export function draw(component, context) {
  const children = 'components' in component ? component.components.map((child) => draw(child, context)) : [];
  switch (component.type) {
    case Type.Row:
      return element('div', 'row', ...children);
    case Type.Button:
      return button(component, context);
    case Type.Select:
      return select(component, context);
    case Type.Section:
      return element('div', 'section', element('div', 'stack', ...children), draw(component.accessory, context));
    case Type.Text:
      return element('div', 'text', ...markdown(component.content, context.names));
    case Type.Thumbnail:
      return element('div', 'thumbnail', picture(component, context));
    case Type.Gallery:
      return element('div', 'gallery', ...component.items.map((item) => picture(item, context)));
    case Type.File:
      return download(component, context);
    case Type.Separator:
      return element('hr', `spacing-${component.spacing ?? 1} ${component.divider === false ? 'blank' : ''}`);
    case Type.Container:
      return container(component, children);
  }
}

/**
 * @param {Container} container
 * @param {HTMLElement[]} children
 */
function container({ accent_color: accent }, children) {
  const box = element('div', 'container stack', ...children);
  if (typeof accent === 'number') box.style.setProperty('--accent', `#${accent.toString(16).padStart(6, '0')}`);
  return box;
}

/**
 * The page loads nothing from elsewhere, so a picture that was not uploaded shows only its alt text.
 * @param {Picture} picture
 * @param {Context} context
 */
function picture({ media, description }, { files }) {
  return element('img', { src: files[media.url]?.path ?? '', alt: description ?? '' });
}

/**
 * @param {FileDisplay} display
 * @param {Context} context
 */
function download({ file }, { files }) {
  const { name = '', path = '', size = 0 } = files[file.url] ?? {};
  return element(
    'p',
    'file',
    element('a', { href: path, download: name }, name),
    element('small', {}, sizeInWords(size)),
  );
}

/**
 * @param {Button} button
 * @param {Context} context
 */
function button({ style, label, emoji, custom_id: customId = '', url, disabled = false }, { use }) {
  const className = `button ${BUTTON_STYLES[style]}`;
  const face = [
    emoji &&
      element('span', { className: label ? 'emoji' : 'emoji label', ariaHidden: label ? 'true' : null }, emoji.name),
    label && element('span', 'label', label),
  ];
  if (url && !disabled) return element('a', { className, href: url, target: '_blank', rel: 'noreferrer' }, ...face);
  const control = element('button', { className, type: 'button', disabled }, ...face);
  control.onclick = () => use(control, customId);
  return control;
}

/**
 * @param {Select} select
 * @param {Context} context
 */
function select({ custom_id: customId, placeholder = 'Make a selection', options, disabled }, { use }) {
  const chosen = options.find((option) => option.default);
  const control = menu({
    label: placeholder,
    face: [element('span', chosen ? 'label' : 'label placeholder', chosen?.label ?? placeholder)],
    disabled,
    entries: options.map(({ label, description, emoji, value }) => ({
      label,
      description,
      icon: emoji?.name,
      pick: () => use(control, customId, value),
    })),
  });
  return control;
}
