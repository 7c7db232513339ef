// The rules of a raid: what a crew shares, and what each of them can do for it.
import { expect, test } from 'vitest';
import { raidCalls } from '../../src/game/raid/calls.ts';
import { hallContent, raidOn } from '../support/crew.ts';
import { servant } from '../support/talk.ts';

const CHEST = 'go-6-1';
const fixed = (sleep, noise) => ({ beats: 1, sleep: [sleep, sleep], noise: [noise, noise] });
const call = (who, name, id) => who.seat.visit((session) => session.attempt((turn) => raidCalls[name](turn, id)));

test('of two raiders after one thing, one gets it, and the other pays nothing', () => {
  using raid = raidOn(['lookout', 'porter']);
  const [ann, bob] = raid.crew;
  raid.furnish(1, ({ put, trunk }) => put('pocket-watch', trunk()));
  for (const each of raid.crew) each.do(raid.door(1), 'bag-1');
  const [take, before] = [bob.offer('take-1'), bob.view.candle.left];
  ann.do('take-1');
  expect(bob.seat.make(take)).toMatchObject({ refused: 'gone', view: { candle: { left: before } } });
  expect([ann.sack(), bob.sack()]).toEqual([['pocket-watch'], []]);
});

test('nor does anyone prise out the decoy that a crewmate has just left in a fist', () => {
  using raid = raidOn(['lookout', 'porter'], { content: hallContent({ sleep: { full: 200 } }) });
  const [ann, bob] = raid.crew;
  raid.furnish(1, ({ put, fist }) => put('pocket-watch', fist));
  raid.changeGuest(1, ({ bed }) => Object.assign(bed, { blanket: 3 }));
  const [decoy] = ann.give('turnip');
  for (const each of raid.crew) each.do(raid.door(1), 'fist');
  const prise = bob.offer('prise');
  ann.do(`swap-${decoy.id}`);
  expect(bob.seat.make(prise).refused).toBe('gone');
});

test("a crewmate's move leaves a panel good, and one that raises the risk has it shown again for free", () => {
  using raid = raidOn(['lookout', 'porter'], { content: hallContent({ moves: { blanket: fixed(7, 0) } }) });
  const [ann, bob] = raid.crew;
  ann.do(raid.door(1));
  const enter = bob.offer(raid.door(1));
  ann.do('blanket');
  expect(bob.seat.make(enter).refused).toBeUndefined();
  const [blanket, { candle }] = [bob.offer('blanket'), bob.view];
  expect(blanket.risk.waking).toBe(0);
  ann.do('blanket');
  expect(bob.seat.make(blanket)).toMatchObject({ refused: 'riskier', view: { candle, place: { at: 'bedside' } } });
  expect(bob.offer('blanket').risk.waking).toBe(100);
});

test("a waking ends only that thief's part, and catches nobody else in the room", () => {
  using raid = raidOn(['lookout', 'porter'], { content: hallContent({ moves: { blanket: fixed(50, 0) } }) });
  const [ann, bob] = raid.crew;
  for (const each of raid.crew) each.do(raid.door(1));
  expect(ann.do('blanket').view.place.at).toBe('danger');
  expect(bob.view.place.at).toBe('bedside');
  ann.do('hide');
  expect(bob.do('hold').view.crew.seats.map(({ fate }) => fate)).toEqual(['hid', undefined]);
});

test('the guard steps once for as many beats as there are raiders', () => {
  using raid = raidOn(['soother', 'porter', 'picklock']);
  const [ann] = raid.crew;
  const { x } = ann.view.crew.guard.at;
  expect(Math.abs(ann.do('hold').view.crew.guard.at.x - x)).toBe(2);
});

test("a lookout shows everyone the guard's next steps, and halves the odds of meeting him", () => {
  using raid = raidOn(['lookout', 'porter'], { content: hallContent({ crew: { rooms: 5 } }) });
  const [ann, bob] = raid.crew;
  expect([bob.offer('watch'), bob.view.crew.guard.ahead]).toEqual([undefined, []]);
  const odds = bob.offer(raid.door(7)).risk.watchman;
  ann.do('watch');
  expect(bob.view.crew.guard.ahead).toHaveLength(5);
  expect([odds, bob.offer(raid.door(7)).risk.watchman]).toEqual([30, 15]);
});

test("a soother halves a crewmate's costs and odds, for several moves", () => {
  using raid = raidOn(['soother', 'porter'], { content: hallContent({ moves: { blanket: fixed(4, 0) } }) });
  const [ann, bob] = raid.crew;
  raid.furnish(1, ({ put, trunk }) => put('ruby-ring', trunk(), { odds: 30 }));
  for (const each of raid.crew) each.do(raid.door(1));
  const odds = () => bob.do('bag-1').offers.find(({ id }) => id === 'take-1').risk.waking;
  expect(odds()).toBe(30);
  bob.do('back');
  ann.do('soothe');
  expect(odds()).toBe(15);
  expect(bob.do('back', 'blanket', 'blanket').view.sleeper).toMatchObject({ sleep: 12, soothed: true });
});

function withStrongbox(roles) {
  const raid = raidOn(roles);
  const box = raid.furnish(1, ({ put, inside, ...spots }) => {
    const thing = put('strongbox', spots['under-bed']);
    put('gold-guinea', inside(thing, { locked: true }));
    return thing;
  });
  return Object.assign(raid, { box });
}

test('only a picklock opens a strongbox without its key', () => {
  using raid = withStrongbox(['picklock', 'porter']);
  const [ann, bob] = raid.crew;
  for (const each of raid.crew) each.do(raid.door(1), 'under-bed');
  expect([bob.offer('pick-1'), bob.offer('open-1')]).toEqual([undefined, undefined]);
  ann.do('pick-1', 'take-1');
  expect(ann.sack()).toEqual(['gold-guinea']);
});

test('a key goes in the pouch, and opens its box for a crewmate in another room', () => {
  using raid = withStrongbox(['lookout', 'porter']);
  const [ann, bob] = raid.crew;
  raid.furnish(2, ({ put, trunk }) => put('strongbox-key', trunk(), { refersTo: raid.box.id }));
  ann.do(raid.door(2), 'bag-1', 'take-1');
  expect([ann.sack(), bob.view.crew.keys]).toEqual([[], 1]);
  expect(bob.text()).toContain("in the crew's pouch");
  expect(bob.do(raid.door(1), 'under-bed', 'open-1', 'take-1').view.crew.keys).toBe(0);
});

test.each([
  ['porter', { beats: 2, noise: [0, 2] }],
  ['soother', { beats: 4, noise: [5, 9] }],
])('a chest takes two, and with a %s costs %j', (role, cost) => {
  using raid = raidOn([role, 'lookout']);
  const [ann, bob] = raid.crew;
  ann.do(CHEST, 'rope');
  expect([ann.offer('heave'), ann.view.sack.holds]).toEqual([undefined, role === 'porter' ? 15 : 10]);
  ann.do('kitchen');
  expect(bob.do(CHEST).view.place.chest.heave).toMatchObject(cost);
  bob.do('heave', 'kitchen');
  expect([ann.coins(), bob.coins()]).toEqual([40, 40]);
});

test('noise carries through a wall but not down the hall, wakes nobody, and is put down to its maker', () => {
  using raid = raidOn(['lookout', 'porter', 'soother'], { content: hallContent({ moves: { blanket: fixed(0, 6) } }) });
  const [ann, bob, cat] = raid.crew;
  for (const [i, each] of raid.crew.entries()) each.do(raid.door(i + 1));
  ann.do('blanket');
  expect([bob, cat].map(({ view }) => [view.sleeper.sleep, view.noise.level])).toEqual([
    [13, 6],
    [16, 6],
  ]);
  expect(cat.text()).toContain('<@1> makes a racket');
  raid.changeGuest(2, ({ bed }) => Object.assign(bed, { sleep: 1 }));
  ann.do('blanket');
  expect(bob.view).toMatchObject({ sleeper: { sleep: 1 }, place: { at: 'bedside' } });
});

test("noise past a raider's share falls on them alone, a fight's too", () => {
  const content = hallContent({ crew: { sharePercent: 50 }, moves: { blanket: fixed(0, 15), nudge: fixed(50, 0) } });
  using raid = raidOn(['lookout', 'porter'], { content });
  const [ann, bob] = raid.crew;
  ann.do(raid.door(1), 'blanket');
  expect([ann.view.noise.level, bob.view.noise.level]).toEqual([15, 11]);
  ann.do('nudge', 'fight');
  expect(bob.view).toMatchObject({ noise: { level: 11 }, crew: { seats: [{ noise: 23 }, { noise: 0 }] } });
});

test('one onlooker can make one distraction, and a raider none', () => {
  using raid = raidOn(['lookout']);
  const [ann] = raid.crew;
  raid.setNoise(25);
  const results = [ann, servant(raid, '8'), servant(raid, '9')].map((who) => call(who, 'distract', raid.id).refused);
  expect(results).toEqual(['not-onlooker', undefined, 'distracted']);
  expect(ann.view.noise).toMatchObject({ level: 15, dogStirred: false });
});

test.each([0, 100])('a palmed trinket is extra to the haul, and at odds of %i is named only in the recap', (named) => {
  using raid = raidOn(['lookout', 'porter'], { content: hallContent({ crew: { named } }) });
  const [ann, bob] = raid.crew;
  ann.do(raid.door(1), 'palm');
  expect(ann.offer('palm')).toBeUndefined();
  expect(JSON.stringify(bob.view.crew)).not.toMatch(/"palmed":true|"type":"palmed"/);
  ann.do('kitchen');
  expect([bob.do('kitchen').view.crew.haul, ann.sack().length]).toEqual([0, 1]);
  expect(bob.text().includes('<@1> was seen to palm')).toBe(named === 100);
});

test('the haul is split once and exactly among those who took part, and anyone else keeps their candle', () => {
  using raid = raidOn(['lookout', 'porter', 'soother', 'picklock']);
  const [ann, bob, cat, dan] = raid.crew;
  ann.give('cheese');
  ann.do(CHEST, 'rope', 'kitchen');
  bob.do(CHEST, 'heave', 'kitchen');
  dan.do('kitchen');
  expect(raid.crew.map((each) => each.coins())).toEqual([0, 0, 0, 0]);
  cat.do('hold', 'kitchen');
  raid.now += 20 * 60_000;
  expect(raid.crew.map((each) => [each.coins(), each.view.candles])).toEqual([
    [27, 2],
    [27, 2],
    [26, 2],
    [0, 3],
  ]);
  expect([ann.sack(), raid.guests(), raid.audit()]).toEqual([['cheese'], [], []]);
});
