// Every example in the manual for dialog authors, run as the manual says.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AUTOMATIC_FLAGS, condition, effects } from '../../src/content/schema/language.ts';
import { shipped } from '../../src/package-root.ts';
import { run, write } from './packs.ts';

const page = readFileSync(shipped('docs', 'dialogs.md'), 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 'gs'))].map(([, body]) => body);
const examples = new Map(blocks('toml').map((text) => [text.match(/^# (.*)/)[1], text]));
const runs = blocks('console').map((block) => {
  const [command, ...shown] = block.split('\n');
  return [command.replace('$ npm start -- check ', '').split(' '), shown.join('\n')];
});

test.each(runs)('check %s prints what the manual shows', (files, shown) => {
  const { out, err } = run(...files.map((file) => write(examples.get(file), file)));
  expect([out, err].filter(Boolean).join('\n')).toBe(shown);
});

test('every example is run', () => {
  expect(new Set(runs.flatMap(([files]) => files))).toEqual(new Set(examples.keys()));
});

test('every condition, effect and automatic flag is in it', () => {
  const words = [...Object.keys({ ...condition.shape, ...effects.shape }), ...Object.values(AUTOMATIC_FLAGS).flat()];
  expect(words.filter((word) => !new RegExp(`\`${word}[\` ]`).test(page))).toEqual([]);
});
