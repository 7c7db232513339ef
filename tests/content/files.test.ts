import { join } from 'node:path';
import { expect, test } from 'vitest';
import { layer } from '../../src/content/layer.ts';
import { shippedPack } from '../../src/content/load.ts';
import { readSource } from '../../src/content/source.ts';
import { folder, OWL, problems, run, write } from './packs.ts';

const LETTER = `${OWL}text = """\n“Café,” it says.\nThat’s all."""\n`;

test.each([
  ['as it is', LETTER],
  ['with a byte-order mark', `\uFEFF${LETTER}`],
  ['with CRLF', LETTER.replaceAll('\n', '\r\n')],
  ['with tabs', LETTER.replaceAll(' = ', '\t=\t')],
])('a file loads the same %s', (_, text) => {
  const { content } = layer([shippedPack(), [readSource(write(text, 'Old Tom (1).TOML'))]]);
  expect(content.items.get('owl').text).toBe('“Café,” it says.\nThat’s all.');
});

test.each([
  ['Latin-1', Buffer.from(OWL.replace('seen', 'café'), 'latin1'), 'pack.toml: this file is not UTF-8'],
  ['UTF-16', Buffer.from(`\uFEFF${OWL}`, 'utf16le'), 'pack.toml: this file is not UTF-8'],
  ['curly delimiters', OWL.replace('"cloth"', '“cloth”'), 'pack.toml:5: curly quotes'],
  ['one curly delimiter', OWL.replace('"cloth"', '"cloth”'), 'pack.toml:5: curly quotes'],
  ['another mistake beside curly prose', OWL.replace('"cloth"', '"“cloth”" 1'), 'pack.toml:5: this is not valid TOML'],
  ['a no-break space', OWL.replace('size = ', 'size\u00a0= '), 'pack.toml:6: this line has a no-break space'],
  ['CR alone', OWL.replaceAll('\n', '\r'), 'pack.toml:1: lines cannot end with CR alone'],
  ['an empty file', '', 'pack.toml: this file is empty'],
  ['nothing but a heading', '# To do\n[items]\n', 'pack.toml: this file is empty'],
  ['a code block', `\`\`\`toml\n${OWL}\`\`\``, 'pack.toml:1: this is the fence of a Markdown code block'],
  ['JSON', '{ "items": {} }', 'pack.toml:1: this is not valid TOML'],
  ['one id twice', OWL + OWL, 'pack.toml:9: this is not valid TOML'],
  ['a date that never was', OWL.replace('36', '2023-02-30'), 'items.owl.value: this must be a number'],
  ['a huge file', OWL.padEnd(4 * 1024 * 1024 + 1), 'pack.toml: this file is over the limit of 4 MB'],
])('%s is refused with the cause', (_, bytes, cause) => {
  expect(problems(bytes)).toEqual([expect.stringContaining(cause)]);
});

test('a missing file and a folder are both reported', () => {
  const { code, err } = run(join(folder, 'absent.toml'), folder);
  expect(code).toBe(1);
  expect(err).toContain('absent.toml: this file cannot be read: no such file');
  expect(err).toContain('this is a folder');
});

test('an id is not called unknown while the file that may have it cannot be parsed', () => {
  const { err } = run(write(`${OWL}?`, 'a.toml'), write('[loot.birds]\nowl = 1', 'b.toml'));
  expect(err).toMatch(/^The content has 1 problem:\na.toml:9:/);
});
