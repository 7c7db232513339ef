import { expect, test } from 'vitest';
import { contentsOf, sackOf, updateThing } from '../../src/game/core/containers.ts';
import { equip } from '../../src/game/fight/body.ts';
import { startFight } from '../../src/game/fight/fight.ts';
import { hallContent, raidOn } from '../support/crew.ts';
import { contentWith, innWith, MINUTE } from '../support/talk.ts';

const dummy = (intent, more = {}) => ({
  ...{ name: 'the dummy', icon: 'slippers', colour: '#d9b3b0', health: 20, damage: [4, 4] },
  ...{ intents: [intent], taunts: ['Well?'], ...more },
});
const foes = {
  ...{ jab: dummy('jab'), swing: dummy('swing'), brace: dummy('brace') },
  frail: dummy('brace', { health: 1, drops: { cudgel: 100, 'silver-spoon': 100 } }),
};
const content = contentWith({ pack: { foes } }, { fight: { damage: [2, 2], haymaker: 0, flee: 0 } });

function against(foe, { gear = [], allies = [] } = {}) {
  const inn = innWith(content);
  for (const thing of inn.ann.give(...gear)) inn.ann.act((turn) => equip(turn, thing));
  inn.ann.act((turn) => startFight(turn, foe, allies));
  return inn;
}

function stealing(who, ...items) {
  who.give(...items);
  who.act((turn) => updateThing(turn, contentsOf(turn, sackOf(turn)).at(-1), { takenFrom: 1 }));
}

test.each([
  ['jab', 'strike', [], [8, 18]],
  ['jab', 'parry', [], [10, 20]],
  ['swing', 'strike', [], [4, 18]],
  ['swing', 'parry', [], [12, 18]],
  ['brace', 'strike', [], [12, 19]],
  ['brace', 'haymaker', [], [12, 16]],
  ['jab', 'strike', ['cudgel', 'buff-coat', 'watch-helmet'], [10, 16]],
])('a %s met with a %s, in %j, leaves %j', (foe, move, gear, health) => {
  using inn = against(foe, { gear });
  const { view } = inn.ann.do(move);
  expect([view.you.health, view.foe.health]).toEqual(health);
});

test('food mends and takes the turn, and a night mends the rest', () => {
  using inn = against('jab');
  const { ann } = inn;
  const [ham] = ann.give('smoked-ham');
  expect(ann.offer(`eat-${ham.id}`)).toBeUndefined();
  expect(ann.do('strike', 'strike', `eat-${ham.id}`).view).toMatchObject({ you: { health: 6 }, foe: { health: 16 } });
  ann.do('flee', 'done');
  inn.turnTo('day');
  expect([ann.sack(), ann.peek('sack').health.health]).toEqual([[], 12]);
});

test.each([
  ['losing', (inn) => inn.ann.do('strike', 'strike', 'done')],
  ['walking away from', (inn) => Object.assign(inn, { now: inn.now + 16 * MINUTE })],
])('%s a fight costs the loot in hand, and nothing else', (_, lose) => {
  using inn = against('swing', { gear: ['cricket-bat'] });
  stealing(inn.ann, 'dice', 'pocket-watch');
  inn.ann.earn(5);
  lose(inn);
  expect([inn.ann.sack(), inn.ann.coins(), inn.ann.go('sack').worn.length]).toEqual([['dice'], 5, 1]);
});

test('the winner picks from the spoils, a hand takes up a weapon, and the rest lies where it fell', () => {
  using inn = against('frail', { allies: ['knuckles'] });
  inn.ann.do('strike', 'done');
  expect(inn.ann.seat.report.news).toContainEqual(expect.objectContaining({ text: expect.stringMatching(/cudgel/) }));
  expect(inn.bob.go('stroll').underfoot).toMatchObject([{ name: 'silver spoon' }]);
});

test('the brawler fights, and the coward is gone in two rounds unless he is struck', () => {
  for (const [second, out] of [
    ['parry', 'fled'],
    ['strike-tremble', undefined],
  ]) {
    using inn = against('brace', { allies: ['knuckles', 'tremble'] });
    const { foe, allies } = inn.ann.do('parry', second).view;
    expect([foe.health, allies[0].state, allies[1].out]).toEqual([18, 'fight', out]);
  }
});

test.each([
  ['won', { health: 99 }, true],
  ['beaten', { health: 1 }, false],
])('a fight with a woken guest that is %s decides the haul', (fate, fight, keeps) => {
  const blanket = { beats: 1, sleep: [50, 50], noise: [0, 0] };
  using raid = raidOn(['lookout'], {
    content: hallContent({ moves: { blanket }, fight: { ...fight, damage: [1, 1] } }),
  });
  const [ann] = raid.crew;
  raid.furnish(1, ({ put, trunk }) => put('pocket-watch', trunk()));
  ann.do(raid.door(1), 'bag-1', 'take-1', 'back', 'blanket', 'fight');
  while (ann.offer('strike')) ann.do('strike');
  expect([ann.do('done').view.ending, ann.coins() > 0, ann.suspicion()]).toEqual([fate, keeps, 6]);
});

const CHALLENGE = 'Put up your fists, old man';

function meetHob(who) {
  who.talk('watchman');
  while (!who.view.responses.some(({ text }) => text === CHALLENGE)) who.do(who.seat.look().offers[0].id);
}

test('nobody in conversation can be attacked, and nobody in a fight will talk', () => {
  using inn = innWith();
  const { ann, bob } = inn;
  for (const each of [ann, bob]) meetHob(each);
  expect(ann.response(CHALLENGE).locked).toEqual({ engaged: true });
  bob.go('sack');
  expect(ann.say(CHALLENGE)).toMatchObject({ kind: 'fight', foe: { name: 'Old Hob' } });
  expect(bob.meets('watchman')).toBe(false);
  while (!ann.offer('done')) ann.do('flee');
  expect(bob.meets('watchman')).toBe(true);
});
