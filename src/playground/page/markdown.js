// Discord's dialect of markdown, as DOM nodes. It is not CommonMark: every line break counts, and `__` underlines.
/** @import { View } from '../page-protocol.ts' */
import { element } from './dom.js';
import { timestamp } from './timestamps.js';

/** @typedef {Pick<View, 'users' | 'channels'>} Names What mentions refer to. */
/** @typedef {[pattern: RegExp, render: (groups: string[], names: Names) => Node | string]} Rule */

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @returns {Rule[1]}
 */
function wrapIn(tag) {
  return ([text = ''], names) => element(tag, {}, ...inline(text, names));
}

/** @param {string} text */
function mention(text) {
  return element('span', 'mention', text);
}

/**
 * @param {string} href
 * @param {...(Node | string)} label
 */
function link(href, ...label) {
  return element('a', { href, target: '_blank', rel: 'noreferrer' }, ...label);
}

/** @type {Rule[]} At each position the first rule that matches wins, and the last always does. */
const INLINE_RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, ([character = '']) => character],
  [/(`+)(.+?)\1(?!`)/sy, ([, code]) => element('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrapIn('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrapIn('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrapIn('em')],
  [/\b_((?:__|\\.|[^\\_])+?)_\b/sy, wrapIn('em')],
  [/~~(.+?)~~/sy, wrapIn('s')],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    ([seconds, style = 'f']) => timestamp(new Date(Number(seconds) * 1000), style),
  ],
  [/<#(\d+)>/y, ([id], { channels }) => mention(`#${channels.find((each) => each.id === id)?.name ?? 'unknown'}`)],
  [/<@!?(\d+)>/y, ([id], { users }) => mention(`@${users.find((each) => each.id === id)?.name ?? 'unknown-user'}`)],
  [/<(\/[-\w ]+):\d+>/y, ([command = '']) => mention(command)],
  [
    /\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([label = '', url = ''], names) => link(url, ...inline(label, names)),
  ],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, ([url = '']) => link(url, url)],
  [/([\p{L}\p{N}]+|.)/suy, ([text = '']) => text],
];

/** @type {Rule[]} Each starts at the beginning of a line. */
const BLOCK_RULES = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, ([code]) => element('pre', {}, code)],
  [/>>> (.*)/sy, ([text = ''], names) => element('blockquote', {}, ...markdown(text, names))],
  [
    /((?:> .*\n?)+)/y,
    ([lines = ''], names) => element('blockquote', {}, ...markdown(lines.replaceAll(/^> /gm, '').trimEnd(), names)),
  ],
  // The page's own headings take the first two levels.
  [/# +(.+)\n*/y, wrapIn('h3')],
  [/## +(.+)\n*/y, wrapIn('h4')],
  [/### +(.+)\n*/y, wrapIn('h5')],
  [/-# +(.+)\n?/y, wrapIn('small')],
  [/((?: *[-*] .+\n?)+)/y, ([lines = ''], names) => element('ul', {}, ...listItems(lines, names))],
  [
    /((?: *\d+\. .+\n?)+)/y,
    ([lines = ''], names) => element('ol', { start: Number.parseInt(lines, 10) }, ...listItems(lines, names)),
  ],
  // A paragraph runs on until a line that starts another kind of block.
  [/(.*?)(?:\n(?=```|>>> |> |#{1,3} |-# | *[-*] | *\d+\. )|$)/sy, wrapIn('p')],
];

/**
 * @param {string} lines
 * @param {Names} names
 */
function listItems(lines, names) {
  return Array.from(lines.matchAll(/^ *\S+ (.+)/gm), ([, text = '']) => element('li', {}, ...inline(text, names)));
}

/**
 * @param {Rule[]} rules
 * @param {string} text
 * @param {Names} names
 */
function parse(rules, text, names) {
  const nodes = [];
  for (let position = 0; position < text.length; ) {
    for (const [pattern, render] of rules) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      position += match[0].length;
      nodes.push(render(match.slice(1), names));
      break;
    }
  }
  return nodes;
}

/** @type {(text: string, names: Names) => (Node | string)[]} */
const inline = (text, names) => parse(INLINE_RULES, text, names);

/** @type {(text: string, names: Names) => (Node | string)[]} */
export const markdown = (text, names) => parse(BLOCK_RULES, text, names);
