import * as fc from 'fast-check';
import { stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { layer } from '../../src/content/layer.ts';
import { shippedPack } from '../../src/content/load.ts';
import { idFromName } from '../../src/content/lone-dialog.ts';
import { id } from '../../src/content/schema/basics.ts';
import { readSource } from '../../src/content/source.ts';
import { act, branch, lines, menu, OWL, option, problems, run, script, spoken, warnings, write } from './packs.ts';

const lone = (...nodes) => stringify(script(nodes));
const gamble = (next_node_id) => ({ gamble: { fails: 50, next_node_id } });
const OPEN = { open: 'fence' };

test.each([
  ['Old Tom (1).TOML', 'old-tom-1'],
  ["Zoë's Café.toml", 'zoes-cafe'],
  ['Søren.toml', 'soren'],
  ['01 intro.toml', 'dialog-01-intro'],
  ['老汤姆.toml', 'dialog-e6ed8cd5'],
])('the file %s is the dialog %s', (name, expected) => {
  expect(run(write(lone(lines(0)), name)).out).toContain(`adds dialogs.${expected}`);
});

test('any name gives a valid id, and names in other scripts stay apart', async () => {
  const names = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ maxLength: 90, size: 'max' }));
  await fc.assert(
    fc.property(names, (name) => id.safeParse(idFromName(`${name}.toml`)).success),
    { seed: 1, numRuns: 1000 },
  );
  expect(idFromName('老汤姆 1.toml')).not.toBe(idFromName('小明 1.toml'));
});

test('two shipped files may not be the same dialog', () => {
  const files = ['Old Tib.toml', 'old-tib.toml'].map((name) => readSource(write(lone(lines(0)), name), name));
  expect(() => layer([[...shippedPack(), ...files]])).toThrow(
    'old-tib.toml: Old Tib.toml has the dialog "old-tib" too',
  );
});

test.each([
  ['a dangling target', [lines('greet', 'gret')], 'node "greet": nodes[0].next_node_id: there is no node "gret"; did'],
  ['a dangling case', [branch(0, 7, -1)], 'node 0: nodes[0].cases[0].next_node_id: there is no node 7'],
  ['a dangling gamble', [menu(0, option(-1, gamble(7)))], 'options[0].gamble.next_node_id: there is no node 7'],
  ['a misspelt end', [lines(0, 'End')], 'did you mean "end"?'],
  ['a quoted -1', [lines(0, '-1')], 'write -1 without quotes'],
  ['one id twice', [lines(1, 1), lines('1')], 'node "1": nodes[1].id: nodes[0] has the id "1" too'],
  ['a node called end', [lines(0), lines('end')], 'nodes[1].id: "end" stands for the end'],
  ['a node numbered -1', [lines(0), lines(-1)], 'nodes[1].id: -1 stands for the end'],
  ['an unknown type', [lines(0, 1), lines(1, -1, { type: 'lines' })], '(found "lines"); did you mean "Lines"?'],
  ["another type's key", [{ ...menu(0, option()), text: 'Hm.' }], 'the keys here are type, id, options'],
  [
    'a key deep in a condition',
    [branch(0, -1, -1, { not: { any: [{ flg: 'a' }] } })],
    'any[0].flg: there is no such key; did you mean "flag"?',
  ],
  ['a number for a text', [lines(0, -1, { text: 5 })], 'nodes[0].text: this must be a text in quotes (found 5)'],
  ['a misspelt way out', [menu(0, option(0, { effects: { opne: 'fence' } }))], 'did you mean "open"?'],
  ['twin responses', [menu(0, option(), option())], 'options[1].text: options[0] has this text too'],
  ['a lock with no condition', [menu(0, option(-1, { locked: 'No.' }))], 'options[0].locked: this needs a "when"'],
  [
    'a silent loop with a way out',
    [branch(0, 1, -1), act(1, 0)],
    'node 0: nodes[0]: the loop through 0, 1 never waits',
  ],
  ['a silent loop with none', [act(0, 0)], 'the loop through 0 never waits'],
  [
    'a trap',
    [menu(0, option(), option(1)), lines(1, 2), lines(2, 3), menu(3, option(2))],
    'node 2: nodes[2]: the loop through 2, 3 can reach no end',
  ],
])('%s is one problem', (_, nodes, cause) => {
  expect(problems(lone(...nodes))).toEqual([expect.stringContaining(cause)]);
});

test.each([
  [
    'names no node',
    `entry_node_id = "gret"\n${stringify({ nodes: [lines('greet')] })}`,
    ':1: entry_node_id: there is no node "gret"; did you mean "greet"?',
  ],
  ['is the end', `entry_node_id = -1\n${stringify({ nodes: [lines(0)] })}`, 'ends the dialog before it begins'],
  ['is missing', stringify({ nodes: [lines(0)] }), 'pack.toml: entry_node_id: this is missing'],
  ['has no nodes', 'entry_node_id = 0', 'pack.toml: nodes: this is missing'],
  ['shares its file with a section', lone(lines(0)) + OWL, 'items: this file is one dialog'],
])('an entry that %s is one problem', (_, text, cause) => {
  expect(problems(text)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['an id as a number and as a text', [lines(0, '1'), lines(1, 'end')]],
  ['a loop left by opening the fence', [menu(0, option(0, { effects: OPEN }))]],
  ['a node that opens the fence', [act(0, 0, OPEN)]],
  ['a loop left by a failed gamble', [menu(0, option(0, gamble(-1)))]],
  ['one text under two conditions', [menu(0, option(), option(-1, { when: { day: 2 } }))]],
])('%s is sound', (_, nodes) => {
  expect(warnings(spoken(...nodes))).toEqual([]);
});

test('in a pack, a problem has the whole path', () => {
  expect(problems(spoken(lines(0, 7)))).toEqual([
    expect.stringMatching(/^pack.toml:\d+: node 0: dialogs.tib.nodes\[0\].next_node_id: there is no node 7$/),
  ]);
});

test.each([
  [8, []],
  [9, [expect.stringContaining('nest at most 8 deep')]],
  [20_000, [expect.stringContaining('nest at most 8 deep')]],
])('a condition %i deep', (depth, expected) => {
  const when = `when.${'not.'.repeat(depth - 1)}day = 2`;
  expect(problems(spoken(menu(0, option(), option(0))).replace('text = "To 0."', `$&\n${when}`))).toEqual(expected);
});

test('the longest dialog is checked, whether sound, one loop or all errors', () => {
  const chain = (node) => lone(...Array.from({ length: 20_000 }, (_, index) => node(index, (index + 1) % 20_000)));
  expect(run(write(chain((at, next) => lines(at, next || -1)))).code).toBe(0);
  expect(problems(chain(act))).toEqual([expect.stringContaining('and 19992 more never waits')]);
  expect(problems(chain((at) => lines(`node-${at}`, `nod-${at}`)))).toHaveLength(20_000);
});

const base = shippedPack();
const refusal = (data) => {
  try {
    layer([base, [{ file: 'tib.toml', text: '', data }]]);
    return '';
  } catch (error) {
    if (error.name !== 'ContentError') throw error;
    return error.message;
  }
};

test('a dialog is accepted exactly when it always waits and can always end', async () => {
  const target = fc.integer({ min: -1, max: 5 });
  const shapes = fc.array(fc.tuple(fc.constantFrom('lines', 'menu', 'branch', 'act'), target, target), {
    minLength: 6,
    maxLength: 6,
  });
  const make = {
    lines: (at, a) => lines(at, a),
    menu: (at, a, b) => menu(at, option(a), option(b, { text: 'Or.' })),
    branch,
    act: (at, a) => act(at, a),
  };
  const agrees = fc.property(shapes, (nodes) => {
    const next = (at) => (at < 0 ? [at] : nodes[at].slice(1, /menu|branch/.test(nodes[at][0]) ? 3 : 2));
    const silent = (at) => at >= 0 && /branch|act/.test(nodes[at][0]);
    // What is left after as many steps as there are nodes, from every node that is allowed.
    const walk = (from, allowed) => nodes.reduce((here) => [...new Set(here.filter(allowed).flatMap(next))], from);
    const ids = [...nodes.keys()];
    const spins = walk(ids, silent).some(silent);
    const traps = ids.some((at) => !walk([at], () => true).includes(-1));
    const said = refusal(script(nodes.map(([kind, a, b], at) => make[kind](at, a, b))));
    expect([said !== '', said.includes('never waits')]).toEqual([spins || traps, spins]);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 200 });
});

test('any value anywhere in a dialog is accepted or refused, and never crashes the checker', () => {
  const sound = script([
    branch(0, 1, 2, { any: [{ not: { flag: ['npc:visited'] } }] }),
    lines(1, 2, { text: ['Hm.'], effects: { give: ['cork'], set: 'a', gazette: 'Hm.' } }),
    menu(2, option(-1, { when: { has: 'cork' }, locked: 'No.', effects: OPEN, ...gamble(0) })),
  ]);
  const slots = (table) =>
    Object.entries(table).flatMap(([key, value]) => [[table, key], ...(typeof value === 'object' ? slots(value) : [])]);
  const odd = [undefined, 1.5, -1, '', 'x', [], [[]], [1], [{}], { id: {} }, new Date(0)];
  for (const slot of slots(sound).keys()) {
    for (const value of odd) {
      const data = structuredClone(sound);
      const [table, key] = slots(data)[slot];
      if (value !== undefined) table[key] = value;
      else if (Array.isArray(table)) table.pop();
      else delete table[key];
      expect(refusal(data)).not.toMatch(/undefined|Invalid input/);
    }
  }
});
