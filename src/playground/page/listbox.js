// The list under a combobox. Focus stays on the combobox, which tells screen readers which entry is active.
import { element } from './dom.js';

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {string} [description]
 * @property {Node | string} [icon]
 * @property {() => void} pick
 */

let listsMade = 0;

export class Listbox {
  element;
  #owner;
  /** @type {Entry[]} */
  #entries = [];
  #activeIndex = -1;

  /**
   * @param {HTMLElement} owner
   * @param {string} label
   */
  constructor(owner, label) {
    const id = `listbox-${++listsMade}`;
    this.#owner = owner;
    this.element = element('div', { id, role: 'listbox', ariaLabel: label, hidden: true, tabIndex: -1 });
    this.element.onmousedown = (event) => event.preventDefault();
    owner.setAttribute('aria-controls', id);
    owner.ariaExpanded = 'false';
  }

  get isOpen() {
    return !this.element.hidden;
  }

  get active() {
    return this.isOpen ? this.#entries[this.#activeIndex] : undefined;
  }

  /** @param {Entry[]} entries */
  fill(entries) {
    this.#entries = entries;
    this.element.replaceChildren(...entries.map((entry, index) => this.#option(entry, index)));
  }

  /** @param {number} activeIndex -1 leaves no entry active. */
  open(activeIndex) {
    this.element.hidden = false;
    this.#owner.ariaExpanded = 'true';
    this.#moveTo(activeIndex);
  }

  close() {
    this.element.hidden = true;
    this.#owner.ariaExpanded = 'false';
    this.#activate(-1);
  }

  /** @param {1 | -1} step */
  move(step) {
    const count = this.#entries.length;
    this.#moveTo(this.#activeIndex < 0 && step < 0 ? count - 1 : (this.#activeIndex + step + count) % count);
  }

  /** @param {number} index */
  #moveTo(index) {
    this.#activate(index);
    this.element.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {number} index */
  #activate(index) {
    this.#activeIndex = index;
    const active = this.element.children[index];
    for (const option of this.element.children) option.ariaSelected = String(option === active);
    if (active) this.#owner.setAttribute('aria-activedescendant', active.id);
    else this.#owner.removeAttribute('aria-activedescendant');
  }

  /**
   * @param {Entry} entry
   * @param {number} index
   */
  #option({ label, description, icon, pick }, index) {
    return element(
      'div',
      { id: `${this.element.id}-${index}`, role: 'option', onclick: pick, onpointermove: () => this.#activate(index) },
      icon && element('span', { className: 'emoji', ariaHidden: 'true' }, icon),
      element('span', 'words', element('span', 'label', label), description && element('small', {}, description)),
    );
  }
}
