import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply } from '../../src/game/core/language.ts';
import { bankrupt, savingsOf } from '../../src/game/core/ledger.ts';
import { tallyOf } from '../../src/game/goals/deeds.ts';
import { screenOf } from '../../src/screens/index.ts';
import { PURSE_CEILING } from '../../src/store/schema/core.ts';
import { leavesOf } from '../support/leaves.ts';
import { CERTAIN, plant } from '../support/robbery.ts';
import { entry, force, innOf, item, stash } from '../support/shopper.ts';
import { contentWith, controlsOf, innWith } from '../support/talk.ts';

const items = {
  trinket: item('trinket', { value: 20 }),
  fluff: item('fluff', { value: 1 }),
  herb: item('herb', { value: 1 }),
};
const recipes = { test: { makes: 'fluff', needs: { herb: 1 } } };
const content = contentWith({ pack: { items, recipes } }, { ...CERTAIN, bank: { holds: 30 } });
const many = (id, count) => Array(count).fill(id);
const renown = (inn) => inn.tend((world) => world.inn.renown);

describe('the fence', () => {
  test('buys one, all of a kind, or the junk that has no use', () => {
    using inn = innWith(content);
    const { ann } = inn;
    ann.give(...many('trinket', 3), 'fluff', 'fluff', 'herb');
    ann.do(entry(ann.go('fence'), 'trinket').sell.id, 'sell-junk');
    expect(ann.coins()).toBe(22);
    ann.do(entry(ann.view, 'trinket').sellAll.id);
    expect([ann.coins(), renown(inn), ann.act((turn) => tallyOf(turn, 'sell'))]).toEqual([62, 62, 62]);
    expect(ann.sack()).toEqual(['herb']);
  });

  test('asks before buying what is precious or useful, and can leave it out', () => {
    using inn = innWith(content);
    const { ann } = inn;
    ann.give('crystal-ball', 'cudgel', 'herb', 'goose-grease', 'trinket');
    expect(ann.do(entry(ann.go('fence'), 'crystal-ball').sell.id).view.kind).toBe('bargain');
    const { things, keep } = ann.do('back', 'sell-all').view;
    expect(things.map(({ qualm }) => qualm)).toEqual(['precious', 'gear', 'ingredient', 'usable', undefined]);
    expect(ann.coins()).toBe(0);
    expect(ann.do(keep.id).view).toMatchObject({ kind: 'fence', coins: 20 });
  });

  test('pays less for a prize, and the bank refuses it, until it has cooled', () => {
    using inn = innWith(content);
    const { ann } = inn;
    const { enter } = ann.go('landing').doors.find((door) => door.enter);
    ann.act((turn) => plant(turn, Number(enter.id.split('-')[1]), { odds: 1 }));
    ann.do(enter.id);
    if (ann.offer('pillow')) ann.do('pillow');
    ann.do('take-pillow', 'kitchen');
    const terms = () => [ann.go('fence').things[0].sell.coins, ann.go('bank').sack[0].objection];
    inn.turnTo('day');
    expect(terms()).toEqual([11, 'hot']);
    inn.turnTo('day');
    expect(terms()).toEqual([15, undefined]);
  });

  test('haggles at the odds quoted, once a day, and the sale is made either way', () => {
    using inn = innWith(content);
    const { ann } = inn;
    const paid = new Set();
    for (let day = 0; day < 12; day++) {
      ann.give(...many('trinket', 5));
      const before = ann.go('fence').coins;
      paid.add(ann.do('haggle', 'haggle-leave').view.coins - before);
      expect(ann.sack()).toEqual([]);
      ann.give('trinket');
      expect(ann.view.haggle).toBeUndefined();
      ann.do('sell-all');
      inn.turnTo('day');
    }
    expect(paid).toEqual(new Set([130, 75]));
  });

  test('sells nothing into a full purse, or that has gone since it was shown', () => {
    using inn = innWith(content);
    const { ann } = inn;
    ann.give('crystal-ball', 'trinket');
    ann.go('fence');
    const { accept } = ann.do('sell-all').view;
    ann.act((turn) => apply(turn, { take: ['trinket'] }));
    expect(force(ann, accept.id).refused).toBe('gone');
    ann.earn(PURSE_CEILING);
    expect(force(ann, ann.view.accept.id).refused).toBe('purse-full');
    expect(ann.sack()).toEqual(['crystal-ball']);
  });
});

describe('a shop', () => {
  function browse(who, shop, ware) {
    who.go('fence');
    return who.do(`shop-${shop}`, `ware-${ware}`).view.chosen;
  }

  test('has a stock for each player, renewed at dawn, which wins no renown when sold on', () => {
    using inn = innWith(content);
    for (const who of [inn.ann, inn.bob]) {
      who.earn(100);
      expect(who.do(browse(who, 'chandler', 'goose-grease').buy.at(-1).id).view.chosen.obstacle).toBe('stock');
      expect([who.coins(), who.sack()]).toEqual([64, many('goose-grease', 3)]);
    }
    inn.turnTo('day');
    expect(browse(inn.ann, 'chandler', 'goose-grease').left).toBe(3);
    inn.ann.do(inn.ann.go('fence').things[0].sellAll.id);
    expect([inn.ann.coins(), renown(inn)]).toEqual([73, 0]);
  });

  test('says when the purse is short or the sack full, and can fit gear all the same', () => {
    using inn = innWith(content);
    const { ann } = inn;
    browse(ann, 'chandler', 'goose-grease');
    expect(ann.text()).toContain('12 coins short');
    ann.earn(300);
    ann.give(...many('fluff', 10));
    expect(ann.text()).toContain('no room');
    expect(force(ann, 'buy-12-1').refused).toBe('gone');
    ann.do(browse(ann, 'chandler', 'flour-sack').wear.id);
    expect(ann.go('sack')).toMatchObject({ holds: 12, coins: 50 });
  });

  test('charges more for each candle until dawn', () => {
    using inn = innWith(content);
    inn.ann.earn(200);
    inn.ann.act((turn) => apply(turn, { shop: 'chandler' }));
    const { held } = inn.ann.view.candle;
    expect(inn.ann.do('candle-60', 'candle-90').view.candle).toEqual({ price: 120, held: held + 2, buy: undefined });
    inn.turnTo('day');
    expect(inn.ann.view.candle.price).toBe(60);
  });

  test('lets its customer out if the content loses it', () => {
    using inn = innWith(content);
    browse(inn.ann, 'chandler', 'goose-grease');
    inn.restart({ ...content, shops: new Map() });
    expect(inn.ann.text()).toContain('Closed down');
    expect(inn.ann.do('fence').view.kind).toBe('fence');
  });
});

describe('the bank', () => {
  test('keeps coins on the books', () => {
    using inn = innWith(content);
    inn.ann.earn(250);
    inn.ann.go('bank');
    expect(inn.ann.do('coins-in-250', 'coins-out-100').view).toMatchObject({ coins: 100, savings: 150 });
    expect(inn.audit()).toEqual([]);
    inn.tend(({ db }) => db.$client.exec('update accounts set coins = coins + 1'));
    expect(inn.audit()).toEqual(['bank:1 holds 151 coins, and the ledger says 150']);
    expect(inn.ann.act((turn) => [bankrupt(turn, '1', 'admin'), savingsOf(turn, '1')])[1]).toBe(0);
  });

  test('takes goods up to its limit, and gives back what the sack has room for', () => {
    using inn = innWith(content);
    const { ann } = inn;
    ann.give(...many('fluff', 20), ...many('trinket', 12));
    expect(ann.do(ann.go('bank').depositAll.id).view).toMatchObject({ count: 30, depositAll: undefined });
    expect(ann.do('withdraw-fluff-8').view).toMatchObject({ count: 22, sackFull: true });
    expect(force(ann, 'withdraw-fluff-1').refused).toBe('gone');
    expect(inn.audit()).toEqual([]);
  });
});

test('any dealings at all keep the books, fit a phone, and are never refused', async () => {
  const stock = [
    'drawstring-bag',
    'carpet-bag',
    'tied-pouch',
    'cudgel',
    'goose-grease',
    'crystal-ball',
    'cork',
    'cork',
  ];
  const steps = fc.array(fc.noBias(fc.nat()), { minLength: 200, maxLength: 200 });
  const property = fc.property(steps, (choices) => {
    using inn = innOf();
    const { ann } = inn;
    ann.earn(3000);
    stash(ann, 'ruby-ring', { coolsOn: 9 });
    for (const [i, choice] of choices.entries()) {
      if (i % 50 === 0) ann.give(...stock);
      if (i % 10 === 0) ann.go(['sack', 'sack', 'fence', 'bank'][choice % 4]);
      const screen = screenOf(ann.seat.look());
      const moves = controlsOf(screen).filter(({ action }) => action.id !== 'back');
      for (const { label } of screen.rows.flat().filter(Boolean)) expect(label.length, label).toBeLessThanOrEqual(34);
      expect(leavesOf(screen)[0].text).not.toMatch(/undefined|NaN/);
      expect(ann.seat.make(moves[choice % moves.length].action).refused).toBeUndefined();
    }
    expect(inn.audit()).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 3, endOnFailure: true });
});
