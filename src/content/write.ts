// Writes entries as a person would: short tables inline, and texts of several lines, such as maps, as they look.
// smol-toml's own writer gives each table a heading, and puts a whole map on one line.

export type Table = Record<string, unknown>;

const WIDTH = 120;

/** An entry by its name in every pack, such as `items.cork` or `looks`. */
export function writeEntry(name: string, entry: Table): string {
  return section(`[${name}]`, name, entry);
}

function section(heading: string, path: string, table: Table): string {
  const [lines, later] = [[heading], [] as string[]];
  for (const [key, value] of definedIn(table)) {
    const [line, inner] = [`${keyOf(key)} = ${inline(value)}`, `${path}.${keyOf(key)}`];
    if (typeof value === 'string' && value.includes('\n')) lines.push(`${keyOf(key)} = ${block(value)}`);
    else if (line.length <= WIDTH || typeof value !== 'object') lines.push(line);
    else if (isTable(value)) later.push(section(`[${inner}]`, inner, value));
    else if (key === 'nodes') later.push(...(value as Table[]).map((node) => section(`[[${inner}]]`, inner, node)));
    else lines.push(`${keyOf(key)} = [`, ...(value as unknown[]).map((each) => `  ${inline(each)},`), ']');
  }
  return [`${lines.join('\n')}\n`, ...later].join('\n');
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isTable(value)) return typeof value === 'string' ? `"${escaped(value)}"` : String(value);
  const pairs = definedIn(value).map(([key, each]) => `${keyOf(key)} = ${inline(each)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function block(text: string): string {
  return `"""\n${text.split('\n').map(escaped).join('\n')}"""`;
}

/** TOML has JSON's escapes, and wants one more. */
function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1).replaceAll('\x7f', '\\u007f');
}

function keyOf(key: string): string {
  return /^[\w-]+$/.test(key) ? key : `"${escaped(key)}"`;
}

function definedIn(table: Table): [string, unknown][] {
  return Object.entries(table).filter(([, value]) => value !== undefined);
}

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && !Array.isArray(value);
}
