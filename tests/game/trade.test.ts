import { afterEach, beforeEach, expect, test } from 'vitest';
import { addContainer, sackOf } from '../../src/game/core/containers.ts';
import { destroy, mint, pay } from '../../src/game/core/ledger.ts';
import { tallyOf } from '../../src/game/goals/deeds.ts';
import { deleteData } from '../../src/game/keeping/erasing.ts';
import { callOff, openTrade } from '../../src/game/trade/asking.ts';
import { PURSE_CEILING } from '../../src/store/schema/core.ts';
import { MINUTE } from '../support/talk.ts';
import { idOf, innOfTraders, trader } from './keeping-inn.ts';

let inn: ReturnType<typeof innOfTraders>;
let [ann, bob, cat] = [];

beforeEach(() => {
  inn = innOfTraders();
  ({ ann, bob, cat } = inn);
  ann.give('cheese');
  bob.earn(20);
});

afterEach(() => {
  expect(inn.audit()).toEqual([]);
  inn[Symbol.dispose]();
});

/** Ann's cheese for 10 of Bob's coins, which Bob has confirmed. */
function agree() {
  ann.ask(bob);
  ann.pick('offer-');
  bob.ask(ann, 10);
  bob.pick('confirm-');
}

const holdings = () => [ann, bob].map((who) => [who.sack(), who.coins()]);
const BEFORE = [
  [['cheese'], 0],
  [[], 20],
];

test('the second confirmation makes the exchange, and counts for both', () => {
  agree();
  expect(holdings()).toEqual(BEFORE);
  ann.pick('confirm-');
  expect([ann.sack(), ann.coins(), bob.sack(), bob.coins()]).toEqual([[], 10, ['cheese'], 10]);
  expect([ann, bob].map((who) => who.act((turn) => tallyOf(turn, 'trade')))).toEqual([1, 1]);
});

test('a change undoes every confirmation, and one of older terms is refused', () => {
  agree();
  const late = ann.view.moves.confirm;
  bob.do('coins-0');
  expect(ann.seat.make(late).refused).toBe('terms-changed');
  expect(ann.pick('confirm-').view.terms.stage).toBe('open');
  expect(holdings()).toEqual(BEFORE);
  bob.pick('confirm-');
  expect(bob.text()).toContain('A gift');
});

test('whoever loses the race between confirming and calling off pays nothing, and is told', () => {
  agree();
  const late = ann.view.moves.confirm;
  bob.do('call-off');
  expect(ann.seat.make(late)).toMatchObject({ refused: 'gone', view: { terms: { stage: 'cancelled' } } });
  expect(holdings()).toEqual(BEFORE);
  agree();
  const { id } = ann.pick('confirm-').view.terms;
  expect(bob.attempt((turn) => callOff(turn, id)).view).toMatchObject({ terms: { stage: 'done' } });
});

test('coins that were spent after confirming change the terms', () => {
  agree();
  bob.act((turn) => pay(turn, bob.id, -15, 'purchase'));
  const { view, news } = ann.pick('confirm-');
  expect(news).toContainEqual({ type: 'offer-shrank' });
  expect(view.terms.sides).toMatchObject([{ confirmed: false }, { coins: 5, confirmed: false }]);
});

test('a bundle keeps its secret, and is struck out if what is inside has changed', () => {
  const watch = cat.act((turn) => {
    const [bundle] = [...turn.content.items].find(([, item]) => item.bundle);
    const inside = addContainer(turn, { role: 'inside', thingId: mint(turn, bundle, sackOf(turn), 'arrival').id });
    return mint(turn, 'pocket-watch', inside, 'arrival');
  });
  cat.ask(bob);
  cat.pick('offer-');
  expect(JSON.stringify(cat.pick('confirm-').view)).not.toContain('pocket');
  cat.act((turn) => destroy(turn, watch, 'discard'));
  expect(bob.ask(cat).view.terms.sides[0]).toMatchObject({ lots: [], confirmed: false });
});

test.each([
  ['their-sack-full', () => bob.give(...Array(10).fill('socks'))],
  ['purse-full', () => ann.earn(PURSE_CEILING)],
  ['partner-busy', () => bob.seat.goTo('landing') && bob.pick('enter-')],
])('%s is refused by name, and nothing moves', (reason, mishap) => {
  agree();
  mishap();
  const before = holdings();
  expect(ann.pick('confirm-').refused).toBe(reason);
  expect(holdings()).toEqual(before);
});

test('two full sacks can still swap', () => {
  ann.give(...Array(9).fill('socks'));
  bob.give(...Array(10).fill('turnip'));
  agree();
  bob.pick('offer-');
  bob.pick('confirm-');
  expect(ann.pick('confirm-').view.terms.stage).toBe('done');
});

test.each([
  [-1, 'bad-quantity'],
  [0.5, 'bad-quantity'],
  [21, 'beyond-means'],
])('an offer of %s coins is refused, and asks nobody', (coins, reason) => {
  expect(bob.ask(ann, coins).refused).toBe(reason);
  expect(ann.seat.look().trade).toBeUndefined();
});

test('a request holds up nothing of its target, is nobody else’s business, and lapses', () => {
  const { revision } = bob.seat.look();
  const { id } = ann.ask(bob).view.terms;
  expect(bob.seat.look()).toMatchObject({ revision, view: { kind: 'kitchen' }, trade: { id } });
  expect(bob.ask(cat).refused).toBeUndefined();
  for (const call of [openTrade, callOff]) expect(cat.attempt((turn) => call(turn, id)).refused).toBe('not-your-trade');
  inn.now += 15 * MINUTE;
  expect(bob.attempt((turn) => openTrade(turn, id)).view).toMatchObject({ terms: { stage: 'lapsed' } });
});

test('nobody can be flooded with requests', () => {
  const { id } = ann.ask(bob).view.terms;
  bob.attempt((turn) => callOff(turn, id));
  expect(ann.ask(bob).refused).toBe('turned-down');
  const tries = Array.from({ length: 6 }, () => cat.ask(ann).refused ?? cat.do('call-off').refused);
  expect(tries).toEqual([...Array(5).fill(undefined), 'pestering']);
  expect([4, 5, 6, 7].map((n) => trader(inn, n).ask(bob).refused).at(-1)).toBe('besieged');
  inn.now += 61 * MINUTE;
  expect(ann.ask(bob).refused).toBeUndefined();
});

test('neither the prologue’s loot nor what it fetches can be offered', () => {
  const newcomer = trader(inn, 4);
  newcomer.act((turn) => Object.assign(turn.player, { prologue: 'welcome' }));
  newcomer.do('rob');
  newcomer.pick('bag-');
  newcomer.pick('take-');
  newcomer.do('kitchen');
  newcomer.earn(40);
  expect(newcomer.ask(bob).view.moves).toMatchObject({ things: [], kept: { things: 1, coins: 33 } });
  expect(newcomer.ask(bob, 8).refused).toBe('beyond-means');
});

test('someone who deletes their data and comes back can give nothing for a week', () => {
  inn.tend((world) => deleteData(world, idOf(2)));
  bob = trader(inn, 2);
  bob.earn(20);
  expect(bob.ask(ann, 1).refused).toBe('beyond-means');
  inn.now += 7 * 24 * 60 * MINUTE;
  expect(bob.ask(ann, 20).refused).toBeUndefined();
});
