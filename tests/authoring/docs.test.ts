import { readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { GENERATED } from '../../scripts/reference.ts';
import { review } from '../../src/authoring/review.ts';
import { shippedPack } from '../../src/content/load.ts';
import { shipped } from '../../src/package-root.ts';
import { owl } from './desk.ts';

test.each(Object.entries(GENERATED))('docs/%s is up to date (npm run reference)', (file, text) => {
  expect(readFileSync(shipped('docs', file), 'utf8') === text).toBe(true);
});

test('the JSON Schema takes every shipped file, and not a misspelt key', () => {
  const schema = z.fromJSONSchema(JSON.parse(GENERATED['pack.schema.json']));
  expect(shippedPack().flatMap(({ file, data }) => (schema.safeParse(data).success ? [] : [file]))).toEqual([]);
  expect(schema.safeParse(parse(owl().replace('look', 'lok'))).success).toBe(false);
});

test('each step of the tutorial can be uploaded, and they add up to the example', () => {
  const steps = readFileSync(shipped('docs', 'authoring.md'), 'utf8').matchAll(/```toml\n(.*?)```/gs);
  const upload = (own, text) => {
    const { texts, problems } = review({ own, file: { name: 'step.toml', bytes: Buffer.from(text) } });
    expect(problems).toBeUndefined();
    return new Map(texts);
  };
  const built = steps.reduce((own, [, text]) => upload(own, text), new Map());
  expect(built).toEqual(upload(new Map(), readFileSync(shipped('examples', 'beekeeper.toml'))));
});
