import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layer } from '../../src/content/layer.ts';
import { ContentError, loadShipped, shippedPack } from '../../src/content/load.ts';
import { readSource } from '../../src/content/source.ts';
import { shipped } from '../../src/package-root.ts';
import { OWL, problems, run, write } from './packs.ts';

test('with no files, the shipped content is counted', () => {
  expect(run()).toEqual({ code: 0, out: expect.stringContaining(`${loadShipped().items.size} items`), err: '' });
});

test('files are layered in order, and may use each other', () => {
  const { code, out } = run(write(`${OWL}[loot.birds]\nowl = 1`, 'a.toml'), write('[loot.birds]\nowl = 2', 'b.toml'));
  expect(code).toBe(0);
  expect(out.split('\n')).toEqual([
    'a.toml has no problems.',
    '  adds items.owl',
    '  adds loot.birds',
    'b.toml has no problems.',
    '  replaces loot.birds (in a.toml)',
  ]);
});

test('an entry replaces the whole entry, and leaves the shared content alone', () => {
  const { content } = layer([shippedPack(), [readSource(write('[loot.dust]\ncork = 1'))]]);
  expect(content.loot.get('dust')).toEqual({ cork: 1 });
  expect(loadShipped().loot.get('dust')).toHaveProperty('socks');
});

test('two shipped files may not share an id', () => {
  const load = () => layer([[...shippedPack(), readSource(write('\n[loot.dust]\ncork = 1'), 'mine.toml')]]);
  expect(load).toThrow(ContentError);
  expect(load).toThrow(/mine.toml:2: loot.dust: content.*toml has this too/);
});

test('what the game itself names must be there', () => {
  const load = () => layer([[readSource(write('[loot.dust]\ncork = 1'))]]);
  for (const entry of ['balance', 'looks', 'prologue', 'people.fence', 'containers.under-bed']) {
    expect(load).toThrow(`content: ${entry}: the game needs this`);
  }
});

test('every problem is listed once, in order, with its line and its value', () => {
  const owl = OWL.replace('look', 'lokk')
    .replace('medium', 'meduim')
    .replace('36', '-1')
    .replace(/weight.*/, '');
  expect(problems(`[loot.birds]\nowl = 1\ncrok = 1\n${owl}[item.hat]`)).toEqual([
    'pack.toml:3: loot.birds.crok: there is no "crok" in items; did you mean "cork"?',
    'pack.toml:4: items.owl.weight: this is missing',
    'pack.toml:6: items.owl.lokk: there is no such key; did you mean "look"?',
    expect.stringMatching(/^pack.toml:9: items.owl.size: .*\(found "meduim"\); did you mean "medium"\?$/),
    'pack.toml:11: items.owl.value: this must be at least 0 (found -1)',
    'pack.toml:12: item: there is no such key; did you mean "items"?',
  ]);
});

test('a problem inside a list has the line of its element', () => {
  const text = readFileSync(shipped('content', 'prologue.toml'), 'utf8').replace('item = "socks"', 'itme = "socks"');
  const line = text.split('\n').findIndex((each) => each.includes('itme')) + 1;
  expect(problems(text)).toEqual([
    `pack.toml:${line}: prologue.pile[3].itme: there is no such key; did you mean "item"?`,
  ]);
});

test.each(['1.5', '1001', 'nan', 'inf', '"36"', 'true'])('a value of %s is refused by name', (value) => {
  expect(problems(OWL.replace('36', value))).toEqual([
    expect.stringContaining('pack.toml:8: items.owl.value: this must'),
  ]);
});

test.each([
  ['a section', '[__proto__]\na = 1', '__proto__: there is no such key'],
  ['an id', OWL.replace('items.owl', 'items.__proto__'), 'items.__proto__: an id is'],
  ['a key', `${OWL}__proto__ = 1`, 'items.owl.__proto__: there is no such key'],
  ['loot', '[loot.birds]\ncork = 1\n__proto__ = 1', 'loot.birds.__proto__: an id is'],
])('__proto__ as %s is refused, not dropped', (_, text, cause) => {
  expect(problems(text)).toEqual([expect.stringContaining(cause)]);
});

test('the example in the manual prints what the manual says', () => {
  const page = readFileSync(shipped('docs', 'content.md'), 'utf8');
  const [pack, out, err] = page.matchAll(/```\w+\n(.*?)\n```/gs).map(([, block]) => block);
  expect(run(write(pack, 'naturalist.toml'))).toEqual({ code: 0, out, err: '' });
  const misspelt = pack.replace('colour', 'color').replace('turnip', 'turnpi');
  expect(run(write(misspelt, 'naturalist.toml'))).toEqual({ code: 1, out: '', err });
});
