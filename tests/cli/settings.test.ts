import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/cli/settings.ts';
import { shipped } from '../../src/package-root.ts';
import { scratch } from '../store/scratch.ts';

function read(contents, env = {}) {
  const file = join(scratch(), '.env');
  writeFileSync(file, contents);
  return readSettings(env, file);
}

test('the example file changes no default', () => {
  const defaults = read('');
  expect(defaults).toMatchObject({ token: undefined, port: 7427, folders: { inns: resolve('data/inns') } });
  expect(readSettings({}, shipped('.env.example'))).toEqual(defaults);
});

test('the environment wins over the file, unless it is empty', () => {
  expect(read('PORT=1\nDISCORD_TOKEN=abc', { PORT: '2', DISCORD_TOKEN: ' ' })).toMatchObject({ port: 2, token: 'abc' });
});

test.each(['PORT=-1', 'PORT=65536', 'PORT=1.5', 'DISCORD_API_URL=ws://127.0.0.1', 'DATA_DIR=~/inn', 'DATA_DIR=“inn”'])(
  '%s is refused by name',
  (line) => expect(() => read(line)).toThrow(line.split('=')[0]),
);

test('every bad setting is named at once, and the token is not repeated', () => {
  expect(() => read('DISCORD_TOKEN=se cret\nPORT=x')).toThrow(/^DISCORD_TOKEN (?!.*cret).*\nPORT /);
});

test.each([
  ['', undefined],
  ['SHARD_COUNT=3', { ids: [0, 1, 2], count: 3 }],
  ['SHARD_IDS=3, 1\nSHARD_COUNT=4', { ids: [3, 1], count: 4 }],
])('%j gives its shards', (lines, shards) => expect(read(lines).shards).toEqual(shards));

test.each([
  ...['0', '-1', '1.5', 'auto', '99999999999'].map((count) => [`SHARD_COUNT=${count}`, /^SHARD_COUNT must/]),
  ...['-1', '0-1', '0,', '0,0', '2', 'one'].map((ids) => [`SHARD_IDS=${ids}\nSHARD_COUNT=2`, /^SHARD_IDS /]),
  ['SHARD_IDS=0', /SHARD_IDS needs SHARD_COUNT/],
])('%j is refused by name', (lines, sentence) => expect(() => read(lines)).toThrow(sentence));
