// `npm run reference`: writes the content reference and the JSON Schema, both from the schemas that check a pack.
import { writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { COLLECTIONS } from '../src/content/content.ts';
import { jsonSchema } from '../src/content/json-schema.ts';
import { shipped } from '../src/package-root.ts';

type Node = z.core.JSONSchema.JSONSchema;

const INTRODUCTION = `# Content reference

Every key of a pack, with what it may be. [Content](content.md) says what they mean. \`npm run reference\` writes this page
and [\`pack.schema.json\`](pack.schema.json) from the schemas in [\`src/content/schema/\`](../src/content/schema).

In a key, \`[]\` is each entry of a list, and \`*\` is a name of your choosing. Keys in *italics* are optional.
`;

const root = jsonSchema() as Node;

function resolved(given: unknown): Node {
  const { $ref, allOf, ...own } = given as Node;
  const inner = $ref ? (root.definitions as Record<string, Node>)[$ref.split('/').at(-1) as string] : allOf?.[0];
  return inner ? { ...resolved(inner), ...own } : own;
}

/** Conditions and effects have sections of their own. */
const shared = new Map<string, Node>();

function sharedAs(node: Node): string | undefined {
  const name = node.properties?.innSuspicion
    ? 'Condition'
    : node.properties?.gazette && node.properties.give
      ? 'Effects'
      : '';
  if (name && !shared.has(name)) shared.set(name, node);
  return name || undefined;
}

function between(least: number | undefined, most: number | undefined): string {
  return least === undefined || most === undefined || most > 1e9 ? '' : ` ${least} to ${most}`;
}

function describe(given: unknown): string {
  const node = resolved(given);
  const name = sharedAs(node);
  const values = node.enum ?? ('const' in node ? [node.const] : undefined);
  if (name) return `[${name.toLowerCase()}](#${name.toLowerCase()})`;
  if (values) return values.map((value) => `\`${JSON.stringify(value)}\``).join(', ');
  if (node.oneOf) return 'table, by its `type`';
  if (node.anyOf) {
    const [one, other] = node.anyOf.map(describe);
    return other?.startsWith('list') ? `${one}, or a list of them` : node.anyOf.map(describe).join(', or ');
  }
  if (node.type === 'array') {
    if (Array.isArray(node.items)) return `[${node.items.map(describe).join(', ')}]`;
    return `list of${between(node.minItems ?? 0, node.maxItems) || ' any number'}: ${describe(node.items)}`;
  }
  if (node.type === 'integer') return `whole number${between(node.minimum, node.maximum)}`;
  if (node.type === 'number') return `number${between(node.minimum, node.maximum)}`;
  if (node.type !== 'string') return node.type === 'boolean' ? '`true`, `false`' : 'table';
  if (node.pattern?.startsWith('^#')) return 'colour';
  if (node.pattern?.startsWith('^[a-z]')) return 'id';
  return `text${node.maxLength ? ` of up to ${node.maxLength}` : ''}`;
}

function* rowsIn(node: Node, path: string): Generator<string> {
  for (const variant of node.oneOf ?? []) {
    const table = resolved(variant);
    yield* rowsIn(table, `${path}(${resolved(table.properties?.type ?? {}).const}).`);
  }
  const { items, additionalProperties: any } = node;
  const each = items && !Array.isArray(items) && resolved(items);
  if (each && !sharedAs(each)) yield* rowsIn(each, path.replace(/\.$/, '[].'));
  for (const [key, given] of Object.entries({ ...node.properties, ...(any && { '*': any }) })) {
    const inner = resolved(given);
    const italic = key === '*' || node.required?.includes(key) ? '' : '*';
    const usual = inner.default === undefined ? '' : `; \`${JSON.stringify(inner.default)}\` if left out`;
    yield `| ${italic}\`${path}${key}\`${italic} | ${describe(inner)}${usual} |`;
    if (!sharedAs(inner)) yield* rowsIn(inner, `${path}${key}.`);
  }
}

function section(heading: string, node: Node): string {
  return [`## ${heading}`, '', '| Key | Value |', '|---|---|', ...rowsIn(node, ''), ''].join('\n');
}

function reference(): string {
  const sections = Object.entries(resolved(root.anyOf?.[0]).properties ?? {}).map(([name, given]) => {
    const node = resolved(given);
    return name in COLLECTIONS
      ? section(`\`${name}.ID\``, resolved(node.additionalProperties))
      : section(`\`${name}\``, node);
  });
  return [INTRODUCTION, ...sections, ...[...shared].map(([name, node]) => section(name, node))].join('\n');
}

export const GENERATED = { 'reference.md': reference(), 'pack.schema.json': `${JSON.stringify(root)}\n` };

if (import.meta.main) for (const [file, text] of Object.entries(GENERATED)) writeFileSync(shipped('docs', file), text);
