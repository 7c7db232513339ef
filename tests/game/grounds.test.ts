import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseCast, chooseInGrounds, pursue, strollTo } from '../../simulation/grounds.ts';
import { chartOf } from '../../src/content/chart.ts';
import { loadShipped } from '../../src/content/load.ts';
import { apply } from '../../src/game/core/language.ts';
import { equip } from '../../src/game/fight/body.ts';
import { did, tallyOf } from '../../src/game/goals/deeds.ts';
import { inLarder } from '../../src/game/grounds/larder.ts';
import { marksOf } from '../../src/game/world/bedrooms.ts';
import { isTipsy } from '../../src/game/world/guests.ts';
import { draw } from '../../src/pictures/index.ts';
import { screenOf } from '../../src/screens/index.ts';
import { contentWith, controlsOf, innWith } from '../support/talk.ts';
import { dump } from '../support/wander.ts';

const shipped = loadShipped();
const NEVER = { feather: 0, light: 0, middling: 0, heavy: 0 };

/** `loot` replaces the tables of that name. */
function grounds({ loot = {}, ...balance } = {}, seed = 1) {
  const content = contentWith({}, balance);
  return innWith({ ...content, loot: new Map([...content.loot, ...Object.entries(loot)]) }, seed);
}
function at(who, patch) {
  who.act((turn) => apply(turn, { gather: patch }));
  return who.view;
}
const larder = (who) => who.act((turn) => inLarder(turn).map(({ item }) => item));
const tally = (who, deed) => who.act((turn) => tallyOf(turn, deed));
const newsOf = (reports) => reports.flatMap(({ news }) => news);

describe('fishing', () => {
  test('a fish is only a shadow until it is landed, and then goes to the larder', () => {
    using inn = grounds({ loot: { river: { pike: 1 } }, grounds: { puff: 1 }, fishing: { snaps: NEVER } });
    const seen = JSON.stringify([at(inn.ann, 'river'), screenOf(inn.ann.do('cast-1'))]);
    expect(seen).not.toMatch(/pike|piranha/);
    pursue(inn.ann.seat);
    expect([larder(inn.ann), tally(inn.ann, 'fish:pike'), tally(inn.ann, 'collect:pike')]).toEqual([['pike'], 1, 1]);
  });

  test('junk lies still and comes straight up, to the sack, then the larder, then the ground', () => {
    using inn = grounds({ loot: { river: { 'old-boot': 1 } }, sack: { holds: 1 }, grounds: { puff: 3, larder: 1 } });
    expect(at(inn.ann, 'river').shadows.every(({ still }) => still)).toBe(true);
    const landed = newsOf(pursue(inn.ann.seat)).filter(({ type }) => type === 'landed');
    expect([landed.map((each) => each.in), tally(inn.ann, 'fish')]).toEqual([['sack', 'larder', 'ground'], 0]);
  });

  test('a run doubles the odds, and letting it go tires the fish', () => {
    using inn = grounds({ loot: { river: { pike: 1 } }, fishing: { runs: 100 } });
    at(inn.ann, 'river');
    expect(inn.ann.do('cast-1').view.line.heave.risk.fails).toBe(36);
    const { line } = inn.ann.do('ease').view;
    expect([line.heave.risk.fails, line.yards, line.pulls]).toEqual([14, 10, 3]);
    // It runs again, and there is no longer time to let it.
    expect(inn.ann.do('ease').view.line.ease).toBeUndefined();
  });

  test('walking off neither rerolls the water nor loses the fish', () => {
    using inn = grounds({ loot: { river: { pike: 1, perch: 1, minnows: 1 } } });
    for (const move of ['cast-1', 'ease']) {
      const before = at(inn.ann, 'river');
      inn.ann.go('sack');
      expect(at(inn.ann, 'river')).toEqual(before);
      inn.ann.do(move);
    }
  });
});

describe('foraging', () => {
  test('only the first pick takes puff, and each raises the odds', () => {
    using inn = grounds({ loot: { hedge: { nettle: 1 } } });
    const odds = ({ sprigs }) =>
      sprigs
        .map(({ pick }) => [pick.risk.fails, pick.puff])
        .slice(0, 2)
        .flat();
    expect(odds(at(inn.ann, 'hedge'))).toEqual([0, 2, 5, 2]);
    expect(odds(inn.ann.do('pick-1').view)).toEqual([13, 0, 18, 0]);
    inn.ann.do('keep');
    expect([larder(inn.ann), tally(inn.ann, 'forage:nettle')]).toEqual([['nettle'], 1]);
  });

  test('a spill loses the apron', () => {
    using inn = grounds({ foraging: { perPick: 100 } });
    at(inn.ann, 'hedge');
    expect(inn.ann.do('pick-1', 'pick-2').news[0]).toMatchObject({ type: 'spilled', lost: [expect.any(String)] });
    expect([inn.ann.view.apron, larder(inn.ann)]).toEqual([[], []]);
  });
});

describe('cooking', () => {
  function eelPie(inn) {
    inn.ann.give('eel', 'leek');
    inn.ann.go('cooking');
    inn.ann.do('recipe-eel-pie');
    return inn.ann;
  }

  test('just right makes two portions, and less makes one', () => {
    using inn = grounds({ cooking: { roar: [6, 6] } });
    eelPie(inn).do('roar', 'roar');
    expect(larder(inn.ann)).toEqual(['eel-pie', 'eel-pie']);
    eelPie(inn).do('roar', 'dish-up');
    expect([larder(inn.ann).length, inn.ann.sack(), tally(inn.ann, 'cook:eel-pie')]).toEqual([3, [], 2]);
  });

  test('the larder gives up one of a kind, or all of it', () => {
    using inn = grounds({ cooking: { roar: [6, 6] } });
    eelPie(inn).do('roar', 'roar');
    expect(inn.ann.view.larder[0].take.map(({ count }) => count)).toEqual([1, 2]);
    inn.ann.do('take-eel-pie-2');
    expect([larder(inn.ann), inn.ann.sack().length]).toEqual([[], 2]);
  });

  test('the odds of burning are the share of the fire that would overshoot, and the pot waits', () => {
    using inn = grounds({ cooking: { simmer: [7, 7] } });
    eelPie(inn).do('simmer', 'back');
    expect(inn.ann.go('cooking').pot).toMatchObject({ heat: 7, simmer: undefined, roar: { risk: { fails: 40 } } });
  });

  test('a recipe says where to look, unless that is a secret', () => {
    using inn = grounds();
    expect(inn.ann.go('cooking').recipes.map(({ item }) => item.name)).not.toContain('twice-poached salmon');
    inn.ann.act((turn) => apply(turn, { set: ['found-pool'] }));
    const { chosen, pot } = inn.ann.do('recipe-poached-salmon').view;
    expect([chosen.needs.map(({ foundAt }) => foundAt), pot]).toEqual([[undefined, 'the kitchen garden'], undefined]);
  });

  test('a guest takes one dish a day, and a strong one makes them drunk', () => {
    using inn = grounds();
    inn.ann.give('tench-in-port', 'tench-in-port');
    inn.ann.go('common-room');
    inn.ann.do('serve', 'plate-tench-in-port');
    const mark = () => inn.ann.act((turn) => ({ ...marksOf(turn)[0], drunk: isTipsy(turn, marksOf(turn)[0]) }));
    const patron = () => inn.ann.view.patrons.find(({ name }) => name === mark().name);
    inn.ann.do(patron().serve.id);
    expect(mark()).toMatchObject({ drunk: true, supper: { sleep: 4 } });
    expect([patron().trust, patron().serve, tally(inn.ann, 'dish:tench-in-port')]).toEqual([1, undefined, 1]);
  });
});

test('fights and casts share the puff, which each player gets back at dusk', () => {
  using inn = grounds({ grounds: { puff: 3 } });
  at(inn.ann, 'wine-bins');
  pursue(inn.ann.seat);
  expect(at(inn.ann, 'wine-bins').foes[0].challenge).toBeUndefined();
  at(inn.ann, 'river');
  pursue(inn.ann.seat);
  expect([chooseCast(inn.ann.view), at(inn.bob, 'river').puff.left]).toEqual([undefined, 3]);
  inn.turnTo('day');
  expect(at(inn.ann, 'river').puff.left).toBe(0);
  inn.turnTo('evening');
  expect(at(inn.ann, 'river').puff.left).toBe(3);
});

test('mishaps come as often as they are quoted, and no patch pays like stealing', () => {
  using inn = grounds({ grounds: { puff: 40, larder: 1000 } });
  const count = { quoted: 0, came: 0 };
  for (const id of ['millers-pool', 'flood', 'hedge', 'yews']) {
    inn.turnTo('evening');
    at(inn.ann, id);
    const reports = pursue(inn.ann.seat, (view) => {
      const move = chooseInGrounds(view);
      count.quoted += (move?.risk.fails ?? 0) / 100;
      return move;
    });
    count.came += newsOf(reports).filter(({ type }) => type === 'spilled' || type === 'line-snapped').length;
    const got = newsOf(reports).flatMap((event) => event.kept ?? (event.type === 'landed' ? [event] : []));
    expect(got.reduce((sum, { item }) => sum + item.value, 0) / reports.length, id).toBeLessThan(2.8);
  }
  expect(Math.abs(count.came - count.quoted)).toBeLessThan(3 * Math.sqrt(count.quoted));
});

describe('secrets', () => {
  const uses = (who, ...steps) => strollTo(who.seat, ...steps).view.uses.map(({ text }) => text);

  test('Mrs Gudgeon tells an angler of the pool', () => {
    using inn = grounds();
    expect(uses(inn.ann, 'Out to the yard', 'the willow')).toEqual([]);
    inn.ann.act((turn) => did(turn, 'fish', 'perch', 3));
    strollTo(inn.ann.seat, 'Out to the yard', 'the jetty', 'Talk to Mrs Gudgeon');
    inn.ann.say('Where do the big ones go?');
    expect(strollTo(inn.ann.seat, 'Out to the yard', 'the willow', 'Part the branches').view.name).toMatch(/pool/);
  });

  test('the chalk marks and an eel bring up the Vintner', () => {
    using inn = grounds();
    inn.ann.give('eel');
    expect(uses(inn.ann, 'Down to the cellar', 'the sump')).toEqual([]);
    strollTo(inn.ann.seat, 'Down to the cellar', 'the chalk marks', 'Read them');
    const { foes } = strollTo(inn.ann.seat, 'Down to the cellar', 'the sump', 'Dangle an eel').view;
    expect([foes[0].name, inn.ann.sack()]).toEqual(['the Vintner', []]);
  });

  test('the sexton’s cake wakes the First Guest, at night', () => {
    using inn = grounds();
    const grave = ['Out to the yard', 'the lych-gate', 'through', 'the nameless grave'];
    inn.ann.give('soul-cake');
    inn.ann.act((turn) => did(turn, 'win', 'skeleton'));
    expect(uses(inn.ann, ...grave)).toEqual([]);
    inn.ann.talk('sexton');
    inn.ann.say('Who is in the nameless grave?');
    inn.turnTo('day');
    expect(uses(inn.ann, ...grave)).toEqual([]);
    inn.turnTo('night');
    expect(strollTo(inn.ann.seat, ...grave, "Call 'Room service!'").view.foes[0].name).toBe('the First Guest');
  });
});

test('short cuts do not pile up strolls', () => {
  using inn = grounds();
  strollTo(inn.ann.seat, 'Out to the yard', 'through', 'the kitchen', 'Down to the cellar');
  expect(inn.ann.do('back').view.kind).toBe('kitchen');
});

test('the scythe unties more quietly', () => {
  using inn = grounds();
  const [scythe] = inn.ann.give('scythe');
  inn.ann.act((turn) => equip(turn, scythe));
  expect(inn.ann.act((turn) => turn.content.balance.moves.untie.noise[0])).toBe(0);
});

test('random play keeps the books, fits a phone, and changes nothing by looking', async () => {
  const patches = [...shipped.patches.keys()];
  const steps = fc.array(fc.noBias(fc.nat()), { minLength: 150, maxLength: 150 });
  const property = fc.property(fc.noBias(fc.nat()), steps, (seed, whims) => {
    using inn = grounds({ grounds: { puff: 80, larder: 6 } }, seed);
    const { seat } = inn.ann;
    const before = dump(inn);
    inn.ann.peek('cooking');
    expect(dump(inn)).toBe(before);
    inn.ann.give('eel', 'leek', 'chamomile', 'honeycomb');
    for (const whim of whims) {
      if (seat.look().view.kind === 'kitchen' && whim % 4 === 0) seat.goTo('cooking');
      else if (!['fishing', 'foraging', 'hunting', 'cooking', 'fight'].includes(seat.report.view.kind))
        at(inn.ann, patches[whim % patches.length]);
      const screen = screenOf(seat.look());
      if (seat.report.view.kind !== 'fight')
        expect(controlsOf(screen).filter(({ label }) => label.length > 34)).toEqual([]);
      if (whim % 20 === 0) expect(draw(screen.picture.scene).length).toBeLessThanOrEqual(80_000);
      expect(seat.make(seat.report.offers[(whim >> 2) % seat.report.offers.length]).refused).toBeUndefined();
    }
    expect(inn.audit()).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 2, endOnFailure: true });
});

describe('the content', () => {
  const priceOf = (item) => shipped.items.get(item).value;

  test('has its fish, plants and stars, and everything on those shelves can be had', () => {
    const tables = [...shipped.patches.values()].flatMap(({ loot }) => Object.keys(shipped.loot.get(loot) ?? {}));
    const sources = new Set([...tables, ...shipped.recipes.values().map(({ makes }) => makes)]);
    for (const shelf of ['fish', 'plants', 'dishes']) {
      const ids = [...shipped.items].filter(([, item]) => item.shelf === shelf).map(([id]) => id);
      expect([ids.length >= 12, ids.filter((id) => !sources.has(id))]).toEqual([true, []]);
    }
    expect(['yard', 'cellar', 'graveyard'].map((map) => chartOf(shipped, map).stars.length)).toEqual([5, 5, 5]);
  });

  test('has no dish that is worth cooking for sale', () => {
    for (const [id, { makes, needs }] of shipped.recipes) {
      const cost = Object.entries(needs).reduce((sum, [item, count]) => sum + priceOf(item) * count, 0);
      expect(priceOf(makes) * shipped.balance.cooking.portions, id).toBeLessThanOrEqual(cost);
    }
  });

  const haunt = (foe, puff) => ({ patches: { a: { kind: 'hunting', name: 'a', text: 'A.', foes: [{ foe, puff }] } } });
  test.each([
    [haunt('skelton', 1), /did you mean "skeleton"/],
    [haunt('skeleton', 99), /only 10 puff/],
    [{ recipes: { a: { makes: 'eel', needs: {} } } }, /at least one ingredient/],
    [{ recipes: { a: { makes: 'eel', needs: { eel: 1 } } } }, /that it makes/],
    [{ recipes: { a: { makes: 'trunk', needs: { eel: 1 } } } }, /holds other things/],
  ])('refuses a faulty pack (%#)', (pack, message) => {
    expect(() => contentWith({ pack })).toThrow(message);
  });
});
