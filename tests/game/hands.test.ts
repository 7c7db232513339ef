// Hired hands, each doing what their profile says.
import { expect, test } from 'vitest';
import { chooserFor, goStealing } from '../../simulation/outings.ts';
import { loadShipped } from '../../src/content/load.ts';
import { changeHealth } from '../../src/game/fight/body.ts';
import { CALM, stateFor } from '../../src/game/hands/mind.ts';
import { marksOf } from '../../src/game/world/bedrooms.ts';
import { hallContent, raidOn } from '../support/crew.ts';
import { contentWith, innWith, servant } from '../support/talk.ts';

const { hands } = loadShipped();
const statesIn = (situation) =>
  Object.fromEntries([...hands].map(([id, hand]) => [id, stateFor({ ...CALM, ...situation }, hand)]));
const said = (raid, hand, kind) =>
  raid.stored().common.log.some(({ event }) => hands.get(hand).lines[kind].includes(event.text));

test.each([
  [
    { loot: 8, apart: true },
    { magpie: 'collect', captain: 'collect', dobbin: 'follow', nanny: 'follow' },
  ],
  [{ foes: 1 }, { tremble: 'flee', captain: 'flee', dobbin: 'follow', nanny: 'follow', knuckles: 'follow' }],
  [
    { foes: 1, cornered: true },
    { knuckles: 'fight', captain: 'fight', dobbin: 'fight', tremble: 'flee' },
  ],
  [
    { foes: 1, cornered: true, wounds: 0.6 },
    { knuckles: 'fight', dobbin: 'fight', captain: 'flee', nanny: 'flee' },
  ],
])('the weights of %j', (situation, states) => {
  expect(statesIn(situation)).toMatchObject(states);
});

test('upstairs, the greedy one makes a detour to a room of her own, and the loyal one follows', () => {
  using inn = innWith();
  const { ann } = inn;
  ann.go('hiring');
  ann.do('hire-dobbin', 'hire-magpie');
  expect(ann.offer('hire-nanny')).toBeUndefined();
  const { room, enter } = ann.go('landing').doors[0];
  const [, dobbin, magpie] = ann.do(enter.id, 'hold').view.crew.seats;
  expect([dobbin.room, magpie.room === room, magpie.hand.state]).toEqual([room, false, 'collect']);
  const marks = ann.act(marksOf).map(({ id }) => id);
  ann.do('kitchen');
  expect(ann.act(marksOf).filter(({ id }) => marks.includes(id))).toEqual([]);
});

function withDogStirred() {
  const raid = raidOn(['picklock'], { hands: ['tremble', 'dobbin'] });
  raid.crew[0].act((turn) => Object.assign(turn.player, { party: 'tremble dobbin' }));
  raid.setNoise(raid.crew[0].view.noise.dog + 5);
  raid.crew[0].do('hold');
  return raid;
}

test('when the dog stirs, the coward dithers and runs, losing his share and his place, and the loyal one stays', () => {
  using raid = withDogStirred();
  const [ann] = raid.crew;
  expect(ann.text()).toContain('Tobias Tremble is about to bolt');
  ann.do('hold');
  expect([raid.seatOf('tremble').fate, raid.seatOf('dobbin').fate]).toEqual(['deserted', undefined]);
  ann.do('kitchen');
  expect([raid.seatOf('tremble').share, ann.go('landing').party]).toEqual([undefined, ['Honest Dobbin']]);
});

test('a deserter who is struck is hurt, and stays', () => {
  using raid = withDogStirred();
  const [ann] = raid.crew;
  expect(ann.offer('strike-dobbin')).toBeUndefined();
  ann.do('strike-tremble', 'hold', 'hold');
  expect(raid.seatOf('tremble').fate).toBeUndefined();
  expect(servant(raid, '1.tremble').act(({ player }) => player.wounds)).toBeGreaterThan(0);
});

function finding(hand, items, options) {
  const raid = raidOn(['lookout'], { hands: [hand], ...options });
  raid.furnish(1, ({ put, trunk }) => {
    const bag = trunk();
    for (const [i, item] of items.entries()) put(item, bag, { x: 80 + (i % 3) * 160, y: i < 3 ? 90 : 290 });
  });
  return raid;
}

test('a hand wields a better weapon, and leaves a worse one for the haul', () => {
  using raid = finding('knuckles', ['cudgel', 'stout-umbrella']);
  raid.crew[0].do('hold', 'hold', 'hold', 'kitchen');
  expect(servant(raid, '1.knuckles').act(({ player }) => player.gear)).toBe('cudgel');
  expect(raid.stored().common.haul.items).toEqual(['stout-umbrella']);
});

test.each([
  ['magpie', true],
  ['dobbin', false],
])('%s pockets some of the loot: %s', (hand, pockets) => {
  using raid = finding(hand, Array(6).fill('silver-spoon'), { content: hallContent({ sleep: { full: 99 } }) });
  raid.crew[0].do(...Array(10).fill('hold'), 'kitchen');
  expect(raid.stored().common.haul.items.filter((item) => item === 'silver-spoon').length < 6).toBe(pockets);
});

test.each([
  ['nanny', ['jam']],
  ['captain', []],
])('%s gives a wounded employer %j', (hand, food) => {
  using raid = finding(hand, ['pocket-watch']);
  const [ann] = raid.crew;
  ann.act((turn) => changeHealth(turn, -5));
  ann.do(raid.door(1), 'hold');
  expect([ann.sack(), said(raid, hand, 'share')]).toEqual([food, food.length > 0]);
});

test('a soother keeps to her employer, and keeps their sleeper under', () => {
  using raid = raidOn(['picklock'], { hands: ['nanny'] });
  const [ann] = raid.crew;
  for (const room of [2, 1])
    expect(ann.do(raid.door(room), 'hold').view.sleeper.soothed && ann.do('landing')).toBeTruthy();
});

test('a hand hauls out the chest that their employer has roped', () => {
  using raid = raidOn(['lookout'], { hands: ['dobbin'] });
  raid.crew[0].do('go-6-1', 'rope', 'hold', 'hold', 'hold', 'kitchen');
  expect(raid.crew[0].coins()).toBe(40);
});

test("a hand who is found out fights on their own account, at no cost to their employer's health or name", () => {
  const content = hallContent({ guard: { seeOdds: 0 } });
  using raid = finding('knuckles', ['pocket-watch'], { content });
  const [ann] = raid.crew;
  const knuckles = servant(raid, '1.knuckles');
  knuckles.act(({ stack }) => Object.assign(stack[0].state, { danger: 'watchman' }));
  ann.do('hold');
  expect(raid.seatOf('knuckles').fate).toMatch(/won|beaten/);
  expect(said(raid, 'knuckles', 'fight')).toBe(true);
  expect(ann.act(({ player }) => [player.wounds, player.suspicion])).toEqual([0, 0]);
  expect([ann.view.place.at, knuckles.act(({ stack }) => stack.length), raid.audit()]).toEqual(['landing', 0, []]);
});

test.each([...hands.keys()])('%s is heard from, in their own words, within one outing', (hand) => {
  using inn = innWith(contentWith(), 2);
  inn.ann.go('hiring');
  inn.ann.do(`hire-${hand}`);
  const [choose, heard] = [chooserFor('calculating'), new Set()];
  goStealing(inn.ann.seat, (report) => {
    for (const { event } of report.view.crew?.log ?? []) if (event.type === 'hand-says') heard.add(event.text);
    return choose(report);
  });
  expect(heard.size).toBeGreaterThan(1);
});
