import { ComponentType } from 'discord.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../src/discord/codes.ts';
import { translate } from '../../src/discord/translate.ts';
import { HAZARDS } from '../../src/game/core/offers.ts';
import { componentsSchema, flatten, textsIn } from '../../src/playground/stand-in/components.ts';
import { t } from '../../src/screens/text.ts';
import { awkwardText, shown } from './texts.ts';

const risk = Object.fromEntries(HAZARDS.map((hazard, i) => [hazard, 100 - i]));
const owner = { playerId: '18446744073709551615', revision: 123_456 };
const draw = () => Buffer.of();

const control = fc.record({
  label: awkwardText,
  description: fc.oneof(awkwardText, fc.constantFrom('', undefined)),
  action: fc.nat(200).map((n) => ({ id: `take:${n}`, risk })),
});
const controls = fc.array(control, { maxLength: 60, size: 'max' });
const menu = fc.record({ placeholder: awkwardText, options: controls });
const screens = fc.record({
  tone: fc.constant('calm'),
  owner: fc.constant(owner),
  title: awkwardText.map((text) => t`${text}`),
  picture: fc.record({ alt: awkwardText }),
  texts: fc.array(awkwardText),
  menus: fc.tuple(menu, menu),
  rows: fc.tuple(controls, controls),
});

const codesIn = (components) =>
  flatten(components).flatMap((part) => {
    if (part.type === ComponentType.Button) return [part.custom_id];
    return part.options?.map(({ value }) => value) ?? [];
  });

/** Each leaf that a player reaches by turning forward. */
function leavesOf(screen, leaf = 0) {
  const { components } = translate(screen, draw, leaf);
  const more = codesIn(components).some((code) => decode(code).leaf === leaf + 1);
  return [components, ...(more ? leavesOf(screen, leaf + 1) : [])];
}

function expectWithinLimits(components) {
  expect(componentsSchema.safeParse(components).error?.issues).toBeUndefined();
  expect(flatten(components).length).toBeLessThanOrEqual(40);
  const ids = flatten(components).flatMap((part) => part.custom_id ?? []);
  expect(new Set(ids).size).toBe(ids.length);
  const text = textsIn(components).join('');
  expect(text.length).toBeLessThanOrEqual(4000);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(10_000);
}

test("any screen is paged within Discord's limits, with nothing dropped", async () => {
  const paged = fc.property(screens, ({ texts, ...screen }) => {
    const leaves = leavesOf({ ...screen, lines: texts.map((text) => t`${text}`) });
    for (const leaf of leaves) expectWithinLimits(leaf);

    // Text that runs out before the controls do stays on its last page.
    const read = leaves.map((leaf) => shown(textsIn(leaf)[1] ?? ''));
    const written = texts.join('').replace(/\s/g, '');
    expect(read.join('').slice(0, written.length)).toBe(written);

    const offered = [...screen.menus.flatMap(({ options }) => options), ...screen.rows.flat()];
    const reached = leaves.flatMap(codesIn).flatMap((code) => decode(code).claim?.id ?? []);
    expect(new Set(reached)).toEqual(new Set(offered.map(({ action }) => action.id)));
  });
  await fc.assert(paged, { seed: 1, numRuns: 60, endOnFailure: true });
});

test('a control brings back its player, revision and quoted risk', () => {
  const rows = [[{ label: 'Tug', action: { id: 'tug:7', risk } }]];
  const { components } = translate({ tone: 'calm', title: t`Bag`, lines: [], rows, owner }, draw);
  expect(codesIn(components).map(decode)).toEqual([
    { playerId: owner.playerId, claim: { id: 'tug:7', revision: owner.revision, risk } },
  ]);
});

test('a leaf that is no longer there shows the last', () => {
  const screen = { tone: 'calm', title: t`Bag`, lines: [t`${'a'.repeat(3000)}`, t`The end`], rows: [] };
  expect(textsIn(translate(screen, draw, 9).components)).toEqual(['### Bag', 'The end']);
});
