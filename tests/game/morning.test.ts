import { describe, expect, test } from 'vitest';
import { lodgers } from '../../src/game/world/guests.ts';
import { branch, FACE, lines, script } from '../content/packs.ts';
import { CERTAIN, rob } from '../support/robbery.ts';
import { contentWith, DAY, innWith } from '../support/talk.ts';

const GUARDS = [
  { from: 4, trait: 'padlocks' },
  { from: 8, trait: 'dog' },
];
const SUSPICION = { noticed: 3, mostInADawn: 5, fades: 1, search: 12, finePercent: 10, guards: GUARDS };
const inn = (balance = {}, files = {}) => innWith(contentWith(files, { ...CERTAIN, suspicion: SUSPICION, ...balance }));

describe('a loss', () => {
  test('is noticed at dawn and not before, and its thief alone is accused, once', () => {
    using table = inn();
    const { ann, bob } = table;
    const name = rob(ann);
    expect([ann.view.accusation, ann.suspicion()]).toEqual([undefined, 0]);
    table.turnTo('day');
    expect([ann.view.accusation, ann.suspicion()]).toMatchObject([{ name, item: 'pocket watch' }, 3]);
    expect([bob.view.accusation, bob.suspicion()]).toEqual([undefined, 0]);
    expect(ann.do(ann.view.accusation.face.id).view.speaker.name).toBe(name);
    expect([ann.do('leave').view.accusation, ann.suspicion()]).toEqual([undefined, 3]);
  });

  test('is undone by putting back what would be missed', () => {
    using table = inn();
    const { ann } = table;
    const isShared = ({ room }) => /^\d/.test(room);
    const name = rob(ann, isShared);
    ann.do(ann.go('landing').doors.find(({ guest }) => guest?.name === name).enter.id, 'sack');
    ann.do(ann.view.place.things[0].leave.id, 'kitchen', 'done');
    table.turnTo('day');
    expect([ann.view.accusation, ann.suspicion()]).toEqual([undefined, 0]);
  });

  test('may go unnoticed', () => {
    using table = inn({ noticing: { most: 0 } });
    rob(table.ann);
    table.turnTo('day');
    expect([table.ann.view.accusation, table.ann.suspicion()]).toEqual([undefined, 0]);
  });

  test('among many, over two nights, leaves one accusation, and a dawn adds only so much suspicion', () => {
    using table = inn();
    const { ann } = table;
    const levels = [3, 1].map((thefts) => {
      for (let theft = 0; theft < thefts; theft++) rob(ann);
      table.turnTo('day');
      return ann.suspicion();
    });
    expect(levels).toEqual([5, 7]);
    expect(ann.do(ann.view.accusation.face.id, 'leave').view.accusation).toBeUndefined();
  });

  test('can be paid for', () => {
    const repaying = { type: 'Effects', id: 0, effects: { repay: true }, next_node_id: 1 };
    using table = inn({}, { accusation: script([repaying, lines(1, -1, { text: 'My {item}, at {worth}.' })]) });
    const { ann } = table;
    ann.earn(100);
    rob(ann);
    table.turnTo('day');
    const { said } = ann.do(ann.view.accusation.face.id).view;
    expect(said).toEqual([`My pocket watch, at ${100 - ann.coins()}.`]);
  });

  test('is still talked over if its guest’s own accusation has left the content', () => {
    const content = contentWith({ gone: script([lines(0)]) }, CERTAIN);
    const archetypes = new Map([...content.archetypes].map(([id, each]) => [id, { ...each, accusation: 'gone' }]));
    using table = innWith({ ...content, archetypes });
    rob(table.ann);
    table.turnTo('day');
    table.restart(contentWith());
    expect(table.ann.do(table.ann.view.accusation.face.id).view.responses).not.toEqual([]);
  });
});

describe('suspicion', () => {
  test.each([
    [5, ['padlocks']],
    [9, ['padlocks', 'dog']],
  ])('of %i makes new marks bring %s', (level, traits) => {
    using table = inn();
    table.ann.suspect(level);
    table.ann.go('landing');
    const marks = table.tend(({ db }) =>
      db.$client.prepare("select traits from guests where mark_of = '1'").pluck().all(),
    );
    expect(marks.map(JSON.parse)).toEqual(Array(3).fill(expect.arrayContaining(traits)));
  });

  test('of the inn is its players’ mean, and makes new lodgers bring locks', () => {
    using table = inn({ rooms: { nights: [1, 1] } });
    table.ann.suspect(11);
    table.turnTo('day');
    expect(table.tend((world) => world.inn.suspicion)).toBe(5);
    for (const { traits } of table.tend(lodgers)) expect(traits).toContain('padlocks');
  });

  test('brings a search after a day’s warning, which takes only what was stolen', () => {
    using table = inn();
    const { ann } = table;
    ann.earn(50);
    ann.give('turnip');
    ann.suspect(11);
    rob(ann);
    table.turnTo('day');
    expect([ann.sack(), ann.suspicion()]).toEqual([['turnip', 'pocket-watch'], 13]);
    expect(ann.text()).toContain('will search you at dawn');
    table.turnTo('day');
    expect([ann.sack(), ann.coins(), ann.suspicion()]).toEqual([['turnip'], 45, 5]);
    expect(ann.text()).toMatch(/searched you.*a pocket watch.*5 coins/);
    expect(table.audit()).toEqual([]);
  });
});

test('a named guest comes back wary, and remembers who robbed them', () => {
  const guest = { archetype: 'pedlar', prize: { item: 'golden-scarab', place: 'neck', odds: 5 } };
  const tib = script([branch(0, 1, 2, { flag: 'npc:robbed' }), lines(1, -1, { text: 'You!' }), lines(2)]);
  const pack = { people: { tib: { name: 'Tib', face: FACE, dialog: 'tib', guest } }, dialogs: { tib } };
  const content = contentWith({ pack }, { ...CERTAIN, rooms: { nights: [1, 1] } });
  const people = new Map([...content.people].filter(([id, person]) => id === 'tib' || !person.guest));
  using table = innWith({ ...content, people });
  const stay = () => table.tend(lodgers).find(({ person }) => person === 'tib');
  const { room, wariness } = stay();
  rob(table.ann, (door) => door.room === room);
  table.turnTo('day');
  expect(stay()).toBeUndefined();
  table.turnTo('day');
  table.turnTo('evening');
  expect(stay().wariness).toBeGreaterThan(wariness);
  expect([table.ann, table.bob].flatMap((who) => who.talk('tib').said)).toEqual(['You!', 'Hm.']);
});

test.each([
  ['a game day', DAY],
  ['a year', 365 * 86_400_000],
])('a player who is gone for %s is told what happened, on one screen, once', (_, absence) => {
  using table = inn();
  const { ann } = table;
  const name = rob(ann);
  table.now += absence;
  expect(ann.text()).toMatch(new RegExp(`While you were gone.*${name}\\*\\* missed something`, 's'));
  expect(ann.labels()).toEqual(['Carry on']);
  // A command on the way does not lose the news.
  ann.go('sack');
  expect(ann.do('back').view.own).toHaveLength(1);
  expect(ann.do('done').view).toMatchObject({ kind: 'kitchen', accusation: { name } });
});
