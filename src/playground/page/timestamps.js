// Discord's `<t:seconds:style>`, in the reader's own time zone.
import { element } from './dom.js';

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

const relativeFormat = new Intl.RelativeTimeFormat('en');

/** @param {Date} date */
function fromNow(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return relativeFormat.format(Math.round(seconds / size), unit);
}

/**
 * @param {Date} date
 * @param {string} style One of Discord's letters. `R` is relative, and keeps counting.
 */
export function timestamp(date, style) {
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString(undefined, STYLES.F) };
  if (style === 'R') return element('time', { ...properties, className: 'relative' }, fromNow(date));
  return element('time', properties, date.toLocaleString(undefined, STYLES[style]));
}

export function tickTimestamps() {
  for (const time of document.querySelectorAll('time')) {
    if (!time.matches('.relative')) continue;
    const text = fromNow(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
