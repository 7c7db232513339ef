// Raids in which somebody, or something, goes missing.
import { expect, test } from 'vitest';
import { gather } from '../../simulation/raids.ts';
import { draw } from '../../src/pictures/index.ts';
import { POSTS, screenOf } from '../../src/screens/index.ts';
import { hallContent, raidOn } from '../support/crew.ts';
import { MINUTE } from '../support/talk.ts';

const CERTAIN_WAKING = { moves: { blanket: { beats: 1, sleep: [50, 50], noise: [0, 0] } } };

function withLoot(options) {
  const raid = raidOn(['lookout', 'porter'], options);
  raid.furnish(1, ({ put, trunk, fist }) => {
    const bag = trunk();
    put('pocket-watch', bag, { x: 100 });
    put('ruby-ring', bag, { x: 400, odds: 5 });
    put('gold-guinea', fist);
  });
  return raid;
}

test("a stand-in steals for an idle raider, and risks nothing, swaps nothing of theirs and doesn't go home", () => {
  using raid = withLoot({ content: hallContent({ sleep: { full: 60 } }) });
  const [ann, bob] = raid.crew;
  raid.changeGuest(1, ({ bed }) => Object.assign(bed, { blanket: 3 }));
  bob.give('dice');
  bob.do(raid.door(1));
  ann.do('hold');
  expect(bob.sack()).toEqual(['dice']);
  raid.now += 90_000;
  while (ann.offer('hold')) ann.do('hold');
  expect(bob.sack().sort()).toEqual(['dice', 'gold-guinea', 'pocket-watch']);
  expect(bob.text()).toContain('stood in while you were away');
});

test('a raider who comes back and looks is not overtaken by their stand-in again', () => {
  using raid = withLoot();
  const [ann, bob] = raid.crew;
  const old = bob.offer('hold');
  raid.now += 90_000;
  ann.do('hold');
  expect(bob.seat.make(old).refused).toBe('stale');
  ann.do('hold');
  expect(bob.seat.make(bob.seat.report.offers.find(({ id }) => id === 'hold')).refused).toBeUndefined();
});

test('a stand-in leaves danger for the raider to come back to', () => {
  using raid = withLoot({ content: hallContent(CERTAIN_WAKING) });
  const [ann, bob] = raid.crew;
  bob.do(raid.door(1), 'blanket');
  raid.now += 90_000;
  ann.do('hold', 'hold');
  expect(bob.view.place.at).toBe('danger');
});

test('someone who is out waits five minutes at most for a raider who has gone', () => {
  using raid = withLoot();
  const [ann] = raid.crew;
  ann.do('hold', 'kitchen');
  raid.now += 4 * MINUTE;
  expect(raid.stored().stage).toBe('out');
  raid.now += MINUTE;
  expect(raid.stored()).toMatchObject({ stage: 'over', seats: [{ fate: 'home' }, { fate: 'home' }] });
  expect(ann.coins()).toBeGreaterThan(0);
});

test('a raid that everyone abandons settles by itself, hired hands and all', () => {
  using raid = withLoot({ hands: ['dobbin'] });
  const [ann, bob] = raid.crew;
  ann.do(raid.door(1), 'bag-1', 'take-1');
  bob.do('hold');
  raid.now += 16 * MINUTE;
  const { stage, seats, common } = raid.stored();
  expect([stage, seats.reduce((sum, { share }) => sum + share, 0)]).toEqual(['over', common.haul.total]);
  expect([ann.coins() > 0, ann.view.kind, raid.audit()]).toEqual([true, 'recap', []]);
});

test('a hired hand waits for as long as their employer is at it', () => {
  using raid = raidOn(['lookout'], { hands: ['dobbin'] });
  for (let pauses = 0; pauses < 3; pauses++) {
    raid.crew[0].do(pauses % 2 ? 'landing' : raid.door(pauses + 1));
    raid.now += 14 * MINUTE;
  }
  expect(raid.seatOf('dobbin').fate).toBeUndefined();
});

test('a leader can start another raid, with the same hand, while the last is still going', () => {
  using raid = withLoot({ hands: ['dobbin'] });
  const [ann, bob] = raid.crew;
  ann.do(raid.door(1), 'bag-1', 'take-1', 'kitchen');
  expect(gather([ann.seat], { target: 'hall', hands: ['dobbin'] })).not.toBe(raid.id);
  bob.do('hold', 'kitchen');
  expect([ann.coins() > 0, ann.view.crew.seats.length]).toEqual([true, 2]);
  expect([ann.do('hold', 'kitchen').view.crew.stage, raid.audit()]).toEqual(['over', []]);
});

const without = (content, section, id) => ({
  ...content,
  [section]: new Map([...content[section]].filter(([key]) => key !== id)),
});

test.each([
  ['its target', (content) => without(content, 'targets', 'hall')],
  ['its map', (content) => without(without(content, 'targets', 'hall'), 'maps', 'hall')],
  ['a hired hand', (content) => without(content, 'hands', 'dobbin')],
  ['its chest', (content) => without(content, 'items', 'silver-swan')],
  [
    'its floor',
    (content) => ({ ...content, maps: new Map([...content.maps, ['hall', content.maps.get('toll-tower')]]) }),
  ],
])('a raid plays on when an edit takes away %s', (_, edit) => {
  const content = hallContent();
  using raid = withLoot({ content, hands: ['dobbin', 'nanny'] });
  const [ann, bob] = raid.crew;
  ann.do(raid.door(1), 'bag-1', 'take-1');
  bob.do('go-6-1');
  raid.restart(edit(content));
  const screens = [raid.tend((world) => POSTS.raid(world, raid.id)), screenOf(bob.seat.look())];
  for (const { picture } of screens) draw(picture.scene);
  ann.do('hold', 'landing', 'kitchen');
  bob.do('kitchen');
  expect([raid.stored().stage, ann.coins() > 0, raid.audit()]).toEqual(['over', true, []]);
  draw(raid.tend((world) => POSTS.raid(world, raid.id)).picture.scene);
});
