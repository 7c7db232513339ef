// The house as it is walked: routes, stars, and things on the ground.
import { expect, test } from 'vitest';
import { contentsOf, sackOf } from '../../src/game/core/containers.ts';
import { MOST_ON_THE_GROUND, putDown } from '../../src/game/house/ground.ts';
import { starsOf } from '../../src/game/house/stars.ts';
import { HALL, hallContent, raidOn } from '../support/crew.ts';
import { contentWith, innWith } from '../support/talk.ts';

/** A ground floor of one row, with the kitchen and the stairs at its left. */
function passage(stars) {
  const content = contentWith();
  const places = { K: { name: 'the kitchen', uses: [] }, S: { name: 'the stairs', uses: [] } };
  const map = {
    ...content.maps.get('ground-floor'),
    entrance: 'K',
    ground: '......',
    foreground: `KS${stars}`,
    places,
  };
  return { ...content, edition: stars, maps: new Map([...content.maps, ['ground-floor', map]]) };
}

const starsSeen = (who) => who.go('stroll').floor.stars.map(({ x }) => x);
const found = (who) => who.act(starsOf).filter((star) => star.found);

test("a star is each player's own, and is picked up by walking to it or over it", () => {
  using inn = innWith(passage('*.*.'));
  expect(starsSeen(inn.ann)).toEqual([2, 4]);
  inn.ann.do('go-4-0');
  expect([found(inn.ann).length, starsSeen(inn.ann), starsSeen(inn.bob)]).toEqual([2, [], [2, 4]]);
  const bits = inn.tend(({ db }) => db.$client.prepare('select bits from finds').pluck().all());
  expect(bits).toHaveLength(1);
});

test.each([
  ['one is added before it', '**.*', [2, 5]],
  ['it is moved', '*..*', [5]],
  ['it is removed', '...*', [5]],
  ['another is removed', '.*..', []],
])('a find is kept when %s', (_, edited, unfound) => {
  using inn = innWith(passage('.*.*'));
  inn.ann.go('stroll');
  inn.ann.do('go-3-0');
  const [{ id }] = found(inn.ann);
  inn.restart(passage(edited));
  const left = inn.ann.act(starsOf).filter((star) => star.map === 'ground-floor' && !star.found);
  expect([found(inn.ann).map((star) => star.id), left.map(({ x }) => x).sort()]).toEqual([[id], unfound]);
});

const drop = (who, x) =>
  who.act((turn) => {
    for (const thing of contentsOf(turn, sackOf(turn)))
      putDown(turn, thing, { map: 'ground-floor', at: { x, y: 0 } }, 'left');
  });

test('a thing on the ground is there for anyone, and goes to the first who picks it up', () => {
  using inn = innWith(passage('....'));
  const { ann, bob } = inn;
  ann.give('dice');
  drop(ann, 4);
  const [mine, theirs] = [ann, bob].map((each) => each.go('stroll') && each.do('go-4-0').view.underfoot[0].take);
  bob.seat.make(theirs);
  expect([ann.seat.make(mine).refused, bob.sack(), inn.audit()]).toEqual(['gone', ['dice'], []]);
});

test('the ground is swept of whatever has lain longest', () => {
  using inn = innWith(passage('....'));
  inn.ann.give('dice', ...Array(MOST_ON_THE_GROUND).fill('turnip'));
  drop(inn.ann, 0);
  expect(inn.ann.go('stroll').underfoot.map(({ name }) => name)).toEqual(Array(MOST_ON_THE_GROUND).fill('turnip'));
});

function hallWith(top, bottom) {
  const edge = '#'.repeat(26);
  const ground = [edge, ...[top, bottom].map((row) => `#${row.padEnd(24, '.')}#`), edge].join('\n');
  const maps = { hall: { ...HALL.maps.hall, ground } };
  return raidOn(['lookout', 'porter'], { content: hallContent({}, { hall: { ...HALL, maps } }) });
}

test('a thief chooses between the quick way over a puddle, which leaves prints, and the quiet way round', () => {
  using raid = hallWith('.....+..p', '');
  const [ann] = raid.crew;
  const { enter, quietly } = ann.do(raid.door(2), 'landing').view.place.doors[2];
  expect([enter, quietly]).toMatchObject([
    { noise: [0, 1], wet: true },
    { noise: [0, 0], wet: false },
  ]);
  expect(ann.do(enter.id, 'landing').view.place.prints).toHaveLength(4);
});

test('wading is silent and slow', () => {
  using raid = hallWith('.....+~~~~~~', '......~~~~~~');
  expect(raid.crew[0].do(raid.door(2), 'landing').view.place.doors[2].enter).toMatchObject({ beats: 5, noise: [0, 0] });
});
