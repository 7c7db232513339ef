// Text as Discord's markdown, and how to cut it to a length.
import type { Span, Text } from '../screens/text.ts';

const graphemes = new Intl.Segmenter();

/** Emphasis, code, links and mentions anywhere; headings and lists at the start of a line. */
const MARKUP = /[\\*_~`|[\]<>@]|(?<=^\s*)[#-]|(?<=^\s*\d+)\.(?=\s)|:(?=\/\/)/gm;

/** What was harmless inside a line, and would be a heading or a list at the top of a page. */
const OPENING_MARKUP = /^[#-]|(?<=^\d+)\.(?=\s)/;

function render(span: Span): string {
  if ('markup' in span) return span.markup;
  if ('plain' in span) return span.plain.replace(MARKUP, '\\$&');
  if ('member' in span) return `<@${span.member}>`;
  if ('date' in span) return `<t:${Math.ceil(span.date / 1000)}:D>`;
  return 'moment' in span ? `<t:${Math.ceil(span.moment / 1000)}:R>` : `<#${span.channel}>`;
}

export function markdown({ spans }: Text): string {
  return spans.map(render).join('').trim();
}

/** The start of `text`, less a last half of a surrogate pair or of an escape. */
function cutAt(text: string, end: number): string {
  return text
    .slice(0, end)
    .replace(/\p{Surrogate}$/u, '')
    .replace(/\\+$/, (run) => run.slice(run.length % 2));
}

/** The longest start of `text` within `limit`. A character is split only if it is too long by itself. */
function head(text: string, limit: number): string {
  return cutAt(text, graphemes.segment(text).containing(limit)?.index ?? limit) || cutAt(text, limit);
}

export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${head(text, limit - 1)}…`;
}

/** Packs lines into pages of at most `limit`, dropping nothing. A line is broken only if it would not fit alone. */
export function paginate(lines: string[], limit: number): string[] {
  const pages: string[] = [];
  for (const line of lines) {
    const last = pages.at(-1);
    if (last !== undefined && last.length + line.length < limit) {
      pages[pages.length - 1] = `${last}\n${line}`;
      continue;
    }
    for (let rest = line.trim(); rest !== ''; ) {
      const space = rest.lastIndexOf(' ', limit - 1);
      const piece = rest.length <= limit ? rest : space > limit / 2 ? rest.slice(0, space + 1) : head(rest, limit);
      pages.push(piece);
      rest = rest.slice(piece.length).trimStart().replace(OPENING_MARKUP, '\\$&');
    }
  }
  return pages;
}
