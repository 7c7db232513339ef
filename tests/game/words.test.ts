import { expect, test } from 'vitest';
import { a } from '../../src/screens/words.ts';

test.each([
  'a pair of socks',
  'an inkwell',
  "a unicorn's horn",
  'an unfinished poem',
  'a spyglass',
  "a saint's last word",
  'a presentation lens',
  'some duelling pistols',
  'some yards of bandage',
  'some untaxed tea',
])('says %s', (phrase) => {
  expect(a(phrase.replace(/^\w+ /, ''))).toBe(phrase);
});

test.each(['five wedding rings', "Jack's daybook"])('gives %s no article', (name) => {
  expect(a(name)).toBe(name);
});
