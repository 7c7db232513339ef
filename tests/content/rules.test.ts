import { expect, test } from 'vitest';
import { loadShipped } from '../../src/content/load.ts';
import { balanceWith, changed, problems } from './packs.ts';

const { archetypes, people } = loadShipped();
const pedlar = (changes) => changed('archetypes.pedlar', changes);
const bag = (changes) => pedlar({ luggage: [{ ...archetypes.get('pedlar').luggage[0], ...changes }] });
const prize = (item, place) => pedlar({ prizes: [{ item, place, odds: 5 }] });
const face = (changes) => changed('people.fence', { face: { ...people.get('fence').face, ...changes } });
const bundle = (loot, count) => changed('items.tied-pouch', { bundle: { verb: 'Untie', loot, count } });
const pile = (item, x) => changed('prologue', { pile: [{ item, x, y: 100 }] });

test.each([
  ['material', changed('items.cork', { material: 'wod' }), 'wood'],
  ['icon', changed('items.cork', { icon: 'spon' }), 'spoon'],
  ['container', changed('items.trunk', { container: 'trunc' }), 'trunk'],
  ['key', changed('containers.strongbox', { key: 'strongbox-kee' }), 'strongbox-key'],
  ['loot table', bag({ cover: 'clothe' }), 'clothes'],
  ['trait', pedlar({ traits: { drunc: 5 } }), 'drunk'],
  ['prize', prize('gold-igot', 'fist'), 'gold-ingot'],
  ['archetype', changed('prologue', { archetype: 'peddlar' }), 'pedlar'],
  ['head', face({ head: 'greyBun' }), 'grayBun'],
  ['beard', face({ beard: 'mustache3' }), 'moustache3'],
])('an unknown %s is refused with its near miss', (_, pack, meant) => {
  expect(problems(pack)).toEqual([expect.stringMatching(`^pack.toml:\\d+: .*; did you mean "${meant}"\\?$`)]);
});

test.each([
  ['a bag that does not open', bag({ bag: 'cork' }), 'a bag must be a container without a key'],
  ['a locked bag', bag({ bag: 'strongbox' }), 'a bag must be a container without a key'],
  ['an unlocked strongbox', pedlar({ strongbox: { chance: 5, item: 'trunk' } }), 'a container with a key'],
  ['a prize in no strongbox', prize('gold-ingot', 'strongbox'), 'the archetype has none'],
  ['a prize that opens', prize('tied-pouch', 'luggage'), 'a prize cannot be'],
  ['a key that opens', changed('containers.strongbox', { key: 'casket' }), 'a key cannot be'],
  ['a bundle in a fist', pedlar({ fist: { chance: 5, loot: 'provisions' } }), '"knotted-handkerchief" is a bundle'],
  ['a container in a bundle', bundle('stock', [1, 1]), 'a bundle cannot hold a container'],
  ['a bundle that is a container', changed('items.sealed-letter', { container: 'trunk' }), 'bundle and container'],
  ['a locked box as loot', '[loot.dust]\nstrongbox = 1', 'nobody would have its key'],
  ['a locked box in the prologue', pile('strongbox', 100), 'nobody would have its key'],
  ['a locked bed', changed('containers.under-bed', { key: 'cork' }), 'cannot be locked'],
  ['a cycle', '[loot.pouch]\ntied-pouch = 1', 'own kind, but this allows tied-pouch (loot.pouch) > tied-pouch'],
  ['four deep', '[loot.casket]\ntied-pouch = 1\n[loot.pouch]\nsealed-letter = 1', 'nest at most 3 deep'],
  ['an overfull bag', bag({ goodsCount: [1, 8], coverCount: [1, 3] }), 'at most 10 things, but this allows 11'],
  ['an overfull box', changed('containers.casket', { fill: { loot: 'casket', count: [1, 11] } }), 'at most 10'],
  ['an overfull floor', pedlar({ underBed: { loot: 'dust', count: [1, 11] } }), 'at most 10'],
  ['an empty bundle', bundle('pouch', [0, 2]), 'a bundle holds 1 to 4 things (found [0,2])'],
  ['an overfull bundle', bundle('pouch', [1, 5]), 'a bundle holds 1 to 4 things'],
  ['a thing outside the prologue', pile('cork', 501), 'pile[0].x: a pile'],
  ['a name on two lines', changed('items.cork', { name: 'old\ncork' }), 'must be on one line'],
  ['an early watchman', balanceWith('noise', { dog: 30, watchman: 30 }), 'the dog stirs before the watchman'],
  ['a sleeper who always stirs', balanceWith('sleep', { stirring: 900 }), 'balance.sleep.stirring'],
  ['a candle too short to enter by', balanceWith('candles', { beats: 1 }), 'balance.moves.enter'],
])('%s is refused', (_, pack, cause) => {
  expect(problems(pack)).toContainEqual(expect.stringContaining(cause));
});

test('three deep, and ten in a pile, are allowed', () => {
  expect(problems(`${bag({ goodsCount: [7, 7], coverCount: [3, 3] })}\n[loot.casket]\ntied-pouch = 1`)).toEqual([]);
});
