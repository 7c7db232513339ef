// One message on the page. Its article stays put, and an edit swaps what is inside.
/** @import { Action, Outcome, PageMessage, View } from '../page-protocol.ts' */
import { draw } from './components.js';
import { avatar, element } from './dom.js';
import { timestamp } from './timestamps.js';

/** @typedef {(action: Action) => Promise<Outcome>} Act */

export class MessageView {
  element = element('article', { className: 'message', tabIndex: -1 });
  #failure = element('p', { className: 'failure', role: 'alert' });
  #id;
  #act;

  /**
   * @param {string} id
   * @param {Act} act
   */
  constructor(id, act) {
    this.#id = id;
    this.#act = act;
  }

  /**
   * Draws a version of the message off the page, and waits for its pictures, so that showing it cannot flicker.
   * @param {PageMessage} message
   * @param {View} view
   */
  async prepare(message, view) {
    const context = { names: view, files: message.files, use: this.#use.bind(this) };
    const body = message.loading
      ? [element('p', 'thinking', `${view.botName} is thinking…`)]
      : message.components.map((component) => draw(component, context));
    const version = element(
      'div',
      message.private ? 'version private' : 'version',
      usedLine(message, view),
      element('img', { className: 'author-avatar', src: 'candle.svg', alt: '' }),
      authorLine(message, view),
      element('div', 'body stack', ...body),
      message.private && this.#privateLine(),
    );
    await Promise.allSettled(Array.from(version.querySelectorAll('img'), (image) => image.decode()));
    return version;
  }

  /**
   * Shows a prepared version. Focus passes to the control of the same name, or else to the one in the same place.
   * @param {HTMLElement} version
   */
  show(version) {
    const before = this.#controls();
    const focused = before.find((control) => control === document.activeElement);
    this.#failure.textContent = '';
    version.querySelector('.body')?.after(this.#failure);
    this.element.replaceChildren(version);
    if (!focused) return;

    const after = this.#controls();
    const namesake = after.find((control) => nameOf(control) === nameOf(focused));
    const neighbour = after[before.indexOf(focused)] ?? after.at(-1);
    (namesake ?? neighbour ?? this.element).focus({ preventScroll: true });
  }

  /** Its words and the alt text of its pictures, for a screen reader. */
  get spoken() {
    const parts = this.element.querySelectorAll('.body :is(h3, h4, h5, p, li, pre, .text small, img)');
    return Array.from(parts, (part) => part.getAttribute('alt') ?? part.textContent).join('\n');
  }

  #controls() {
    return [...this.element.querySelectorAll('button')].filter((button) => !button.disabled && button.closest('.body'));
  }

  /**
   * A waiting control is marked busy and not disabled, which would throw the focus off it.
   * @param {HTMLElement} control
   * @param {string} customId
   * @param {string} [value]
   */
  async #use(control, customId, value) {
    if (this.element.ariaBusy) return;
    this.element.ariaBusy = 'true';
    this.#failure.textContent = '';
    control.classList.add('pending');
    const { error } = await this.#act({ kind: 'control', messageId: this.#id, customId, value });
    control.classList.remove('pending');
    this.element.ariaBusy = null;
    if (!error) return;
    this.#failure.textContent = 'This interaction failed';
    this.#failure.scrollIntoView({ block: 'nearest' });
  }

  #privateLine() {
    const onclick = () => this.#act({ kind: 'dismiss', messageId: this.#id });
    const dismiss = element('button', { type: 'button', onclick }, 'Dismiss message');
    return element('p', 'only-you', 'Only you can see this · ', dismiss);
  }
}

/**
 * A label's numbers change from one screen to the next, as in "Tug · 15% wakes", while it stays the same control.
 * @param {HTMLElement} control
 */
function nameOf(control) {
  return (control.ariaLabel ?? control.textContent).replaceAll(/\d+/g, '');
}

/**
 * @param {PageMessage} message
 * @param {View} view
 */
function usedLine({ used }, { users }) {
  const user = users.find(({ id }) => id === used?.userId);
  if (!used || !user) return undefined;
  const command = element('span', 'mention', `/${used.command}`);
  return element('p', 'used', avatar(user, users), element('b', {}, user.name), ' used ', command);
}

/**
 * @param {PageMessage} message
 * @param {View} view
 */
function authorLine({ createdAt, edited }, { botName }) {
  const date = new Date(createdAt);
  const isToday = date.toDateString() === new Date().toDateString();
  return element(
    'p',
    'author',
    element('b', {}, botName),
    element('span', 'app-tag', 'APP'),
    timestamp(date, isToday ? 't' : 'd'),
    edited && element('span', 'edited', '(edited)'),
  );
}
