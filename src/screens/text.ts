// Text as data. What is written in a template is markup, and what is put into one stays plain, whoever typed it.

export type Span =
  | { markup: string }
  | { plain: string }
  | { moment: number }
  | { channel: string }
  | { member: string }
  | { date: number };

export interface Text {
  spans: Span[];
}

type Insert = Text | string | number | false | undefined;

function spansOf(insert: Insert): Span[] {
  if (insert === undefined || insert === false) return [];
  return typeof insert === 'object' ? insert.spans : [{ plain: String(insert) }];
}

export function t(markup: TemplateStringsArray, ...inserts: Insert[]): Text {
  return { spans: markup.flatMap((written, i) => [{ markup: written }, ...spansOf(inserts[i])]) };
}

/** Leaves out what is absent. Nothing at all gives `undefined`, which is no line. */
export function joined(inserts: Insert[], separator: string): Text | undefined {
  const present = inserts.filter((insert) => insert !== undefined && insert !== false);
  if (present.length === 0) return undefined;
  return { spans: present.flatMap((insert, i) => [{ markup: i > 0 ? separator : '' }, ...spansOf(insert)]) };
}

/** Reads as "in 5 minutes", and keeps itself up to date. */
export function moment(at: number): Text {
  return Number.isFinite(at) ? { spans: [{ moment: at }] } : t`once the clock runs again`;
}

export function date(at: number): Text {
  return { spans: [{ date: at }] };
}

/** Shows their name, and pings nobody. */
export function member(id: string): Text {
  return { spans: [{ member: id }] };
}

export function channel(id: string): Text {
  return { spans: [{ channel: id }] };
}
