import { describe, expect, test } from 'vitest';
import { DOWNSTAIRS } from '../../src/content/content.ts';
import { describeLying } from '../../src/game/core/items.ts';
import { holds } from '../../src/game/core/language.ts';
import { lyingOn, MOST_ON_THE_GROUND } from '../../src/game/house/ground.ts';
import { take } from '../../src/game/keeping/grants.ts';
import { canPassOn, sackHasRoom } from '../../src/game/loot/handling.ts';
import { pickingCost } from '../../src/game/loot/using.ts';
import { screenOf } from '../../src/screens/index.ts';
import { bedroom } from '../support/bedroom.ts';
import { leavesOf } from '../support/leaves.ts';
import { CERTAIN, rob } from '../support/robbery.ts';
import { entry, force, hold, innOf, item, wear } from '../support/shopper.ts';
import { contentWith, innWith } from '../support/talk.ts';

const items = {
  deed: item('deed', { story: true }),
  flag: item('flag', { lying: { name: 'heap of bunting', icon: 'wool' } }),
  token: item('token', { use: { verb: 'Cash', text: 'Done.', effects: { coins: 7 } } }),
};
const content = contentWith({ pack: { items } }, CERTAIN);
const many = (id, count) => Array(count).fill(id);
const ground = (inn) =>
  inn.tend((world) => lyingOn(world, DOWNSTAIRS).map((thing) => describeLying(world, thing).name));

test('like things stack, sort, and page with nothing dropped', () => {
  using inn = innWith(content);
  const { ann } = inn;
  ann.give('cork', 'pocket-watch', 'cork');
  expect(ann.go('sack').things.map(({ item, count }) => [item.id, count])).toEqual([
    ['cork', 2],
    ['pocket-watch', 1],
  ]);
  expect(ann.do('sort-value').view.things[0].item.id).toBe('pocket-watch');
  const kinds = [...content.items.keys()].slice(0, 45);
  ann.give(...kinds);
  const seen = [ann.view, ann.do('page-2').view, ann.do('page-3').view].flatMap((view) => view.things);
  expect(seen.map(({ item }) => item.id)).toEqual(expect.arrayContaining(kinds));
  leavesOf(screenOf(ann.seat.look()));
});

test('the usual thing is one click, and a bundle that was given opens into something', () => {
  using inn = innWith(content);
  inn.ann.give('cudgel', 'tied-pouch', 'love-letter', 'token', 'cork');
  const usual = inn.ann.go('sack').things.flatMap((thing) => thing.usual ?? []);
  expect(usual.map(({ verb }) => verb)).toEqual(['equip', 'untie', 'read', 'use']);
  const news = usual.flatMap(({ id }) => inn.ann.do(id).news);
  expect(news.find(({ type }) => type === 'untied').contents).not.toEqual([]);
  expect(inn.ann.coins()).toBe(7);
  expect(inn.audit()).toEqual([]);
});

describe('dropping', () => {
  test('leaves one, some or all in the world, with their own look, up to a limit', () => {
    using inn = innWith(content);
    inn.ann.give(...many('flag', 6));
    const { drop } = hold(inn.ann, 'flag');
    expect(drop.map(({ count }) => count)).toEqual([1, 3, 6]);
    inn.ann.do(drop[1].id);
    expect(ground(inn)).toEqual(many('heap of bunting', 3));
    inn.ann.give(...many('cork', 20));
    inn.ann.do(hold(inn.ann, 'cork').drop.at(-1).id);
    expect(ground(inn)).toHaveLength(MOST_ON_THE_GROUND);
    expect(inn.audit()).toEqual([]);
  });

  test.each([0, -1, 1.5, 1e21])('%d of something costs nothing', (count) => {
    using inn = innWith(content);
    const [cork] = inn.ann.give('cork');
    hold(inn.ann, 'cork');
    expect(force(inn.ann, `drop-${cork.id}-${count}`).refused).toBe('gone');
    expect(inn.ann.sack()).toEqual(['cork']);
  });
});

test('a story item takes no room, and cannot be dropped, packed, sold or banked', () => {
  using inn = innWith(content);
  inn.ann.give('deed', 'drawstring-bag', ...many('cork', 8));
  expect(inn.ann.act(sackHasRoom)).toBe(true);
  expect(hold(inn.ann, 'deed')).toMatchObject({ drop: [], pack: [] });
  expect(entry(inn.ann.go('fence'), 'deed').sell).toBeUndefined();
  inn.ann.do(inn.ann.go('bank').depositAll.id);
  expect(inn.ann.sack()).toEqual(['deed']);
});

test("the prologue's loot cannot be passed on, even in a bag", () => {
  using inn = innOf();
  const { ann } = inn;
  ann.act((turn) => Object.assign(turn.player, { prologue: 'welcome' }));
  const first = (verb) => ann.seat.look().offers.find(({ id }) => id.startsWith(verb)).id;
  ann.do('rob');
  ann.do(first('bag'));
  ann.do(first('take'), 'kitchen');
  const [loot] = ann.sack();
  const [bag] = ann.give('drawstring-bag');
  expect(ann.act((turn) => canPassOn(turn, bag))).toBe(true);
  const { drop, pack } = hold(ann, loot);
  ann.do(pack[0].id);
  expect([drop, ann.act((turn) => canPassOn(turn, bag))]).toEqual([[], false]);
});

describe('a bag', () => {
  test('holds so many in one place, where they still count as carried', () => {
    using inn = innWith(content);
    const { ann } = inn;
    const [bag] = ann.give('drawstring-bag', ...many('cork', 5), 'cheese');
    ann.do(hold(ann, 'cork').pack[0].id);
    expect(ann.view.count).toBe(3);
    expect(hold(ann, 'cheese').pack).toEqual([]);
    expect(ann.act((turn) => holds(turn, { has: many('cork', 5) }))).toBe(true);
    expect(entry(ann.go('fence'), 'drawstring-bag').sell).toBeUndefined();
    ann.go('sack');
    const { unpack } = ann.do(ann.do(`open-${bag.id}`).view.things[0].pick.id).view.inHand;
    expect(ann.do(unpack.id, 'close').view.count).toBe(7);
    expect(inn.audit()).toEqual([]);
  });

  test('goes in a bag, but never in itself, and no deeper', () => {
    using inn = innWith(content);
    const [a, b, c] = inn.ann.give(...many('drawstring-bag', 3));
    inn.ann.go('sack');
    inn.ann.do(`pick-${a.id}`);
    expect(force(inn.ann, `pack-${a.id}-${a.id}-1`).refused).toBe('gone');
    inn.ann.do(`pack-${a.id}-${b.id}-1`);
    expect(inn.ann.do(`pick-${b.id}`).view.inHand.pack).toEqual([]);
    expect(inn.ann.do(`pick-${c.id}`).view.inHand.pack).toHaveLength(1);
  });

  test('spills when it is taken away, open or not', () => {
    using inn = innWith(content);
    const [bag] = inn.ann.give('drawstring-bag', 'cork');
    inn.ann.do(hold(inn.ann, 'cork').pack[0].id, `open-${bag.id}`);
    inn.ann.act((turn) => take(turn, 'drawstring-bag', 1));
    expect(inn.ann.view).toMatchObject({ bag: undefined, things: [{ item: { id: 'cork' } }] });
  });
});

describe('equipment', () => {
  const numbers = (who) => who.act((turn) => turn.content.balance);

  test('counts for its wearer alone, and a whole set for more', () => {
    using inn = innWith(content);
    const plain = numbers(inn.ann);
    wear(inn.ann, 'flour-sack', 'midnight-cloak', 'midnight-hood');
    expect(numbers(inn.ann)).toMatchObject({ sack: { holds: plain.sack.holds + 2 }, hold: plain.hold });
    expect(inn.ann.act((turn) => pickingCost(turn, false))).toBeUndefined();
    wear(inn.ann, 'midnight-boots', 'bent-picks');
    expect(numbers(inn.ann).hold.sleep).toBe(plain.hold.sleep + 3);
    expect(inn.ann.act((turn) => pickingCost(turn, false))).toEqual(plain.picks.cost);
    expect(numbers(inn.bob)).toEqual(plain);
  });

  test('lowers the odds that a control quotes', () => {
    using thief = bedroom(() => {}, {
      balance: {
        noise: { dog: 1, watchman: 2 },
        moves: {
          enter: { beats: 1, sleep: [0, 0], noise: [0, 0] },
          blanket: { beats: 1, sleep: [0, 0], noise: [0, 5] },
        },
      },
    });
    const odds = () => thief.offer('blanket').risk.watchman;
    const barefoot = odds();
    thief.act((turn) => Object.assign(turn.player, { gear: 'felt-slippers' }));
    expect(odds()).toBeLessThan(barefoot);
  });

  test('what is used lasts one outing, and a second is not wasted', () => {
    using inn = innWith(content);
    const plain = numbers(inn.ann).moves.twist;
    inn.ann.give('goose-grease', 'goose-grease');
    inn.ann.do(hold(inn.ann, 'goose-grease').actions[0].id);
    expect(numbers(inn.ann).moves.twist).not.toEqual(plain);
    expect(hold(inn.ann, 'goose-grease')).toMatchObject({ actions: [], hindrance: { inForce: true } });
    rob(inn.ann);
    expect(numbers(inn.ann).moves.twist).toEqual(plain);
  });
});
