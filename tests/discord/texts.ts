// Awkward text, and how Discord would read it.
import * as fc from 'fast-check';

export const EMOJI = ['👨‍👩‍👧‍👦', '🕯️', '👍🏽', '🇳🇿'];
const MARKUP = ['**', '_', '~~', '||', '`', '\\', '> ', '# ', '-# ', '- ', '1. ', '[a](https://example.com)'];
const MENTIONS = ['@everyone', '<@1>', '<@&1>', '<#1>', '<t:1:R>'];

const run = fc
  .tuple(fc.constantFrom(...EMOJI, ...MARKUP, ...MENTIONS, 'spoon', '燭', ' ', '\n'), fc.constantFrom(1, 1, 2, 30, 700))
  .map(([piece, times]) => piece.repeat(times));

export const awkwardText = fc
  .array(run, { maxLength: 6 })
  .map((runs) => runs.join(''))
  .filter((text) => text.trim() !== '');

const ESCAPE = /\\([^\w\s]|_)/g;

/** The characters that a reader sees, spacing aside. */
export const shown = (markdown) => markdown.replace(ESCAPE, '$1').replace(/\s/g, '');

/** The first thing that Discord would take as formatting, a link or a mention. */
export const liveMarkup = (markdown) =>
  markdown.replace(ESCAPE, 'x').match(/[\\*_~`|[\]<@]|:\/\/|^ *(>|#+ |-# |- |\d+\. )/m)?.[0];
