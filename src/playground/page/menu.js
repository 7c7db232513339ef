// A drop-down menu, as Discord draws a select.
/** @import { Entry } from './listbox.js' */
import { element } from './dom.js';
import { Listbox } from './listbox.js';

const TALLEST_LIST = 340;
const MARGIN = 12;

/**
 * @param {object} options
 * @param {string} options.label Its name for screen readers.
 * @param {(Node | string)[]} options.face What it shows while closed.
 * @param {Entry[]} options.entries
 * @param {boolean} [options.disabled]
 */
export function menu({ label, face, entries, disabled = false }) {
  const trigger = element('button', { type: 'button', role: 'combobox', ariaLabel: label, disabled }, ...face);
  const list = new Listbox(trigger, label);
  const whole = element('div', 'menu', trigger, list.element);

  list.fill(
    entries.map((entry) => ({
      ...entry,
      pick() {
        list.close();
        entry.pick();
      },
    })),
  );

  /** Opens downwards if it fits there, and otherwise towards the side with more room. */
  function open() {
    const { top, bottom } = trigger.getBoundingClientRect();
    const frame = (trigger.closest('#scroller') ?? document.body).getBoundingClientRect();
    const [above, below] = [top - frame.top - MARGIN, frame.bottom - bottom - MARGIN];
    const upwards = below < TALLEST_LIST && above > below;
    whole.classList.toggle('upwards', upwards);
    list.element.style.maxHeight = `${Math.min(TALLEST_LIST, upwards ? above : below)}px`;
    // Safari does not focus a button that is clicked.
    trigger.focus();
    list.open(0);
  }

  trigger.onblur = () => list.close();
  // Enter and Space arrive here too, as clicks with a count of zero.
  trigger.onclick = ({ detail: clickCount }) => {
    if (!list.isOpen) open();
    else if (clickCount === 0) list.active?.pick();
    else list.close();
  };
  trigger.onkeydown = (event) => {
    if (event.key === 'Escape') list.close();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    if (list.isOpen) list.move(event.key === 'ArrowDown' ? 1 : -1);
    else open();
  };
  return whole;
}
