import { expect, test } from 'vitest';
import { coinsOf, mint, save } from '../../src/game/core/ledger.ts';
import { dossierOn } from '../../src/game/keeping/dossier.ts';
import { deleteData, resetPlayer } from '../../src/game/keeping/erasing.ts';
import { logAdmin } from '../../src/game/keeping/log.ts';
import { changeSetting } from '../../src/game/keeping/settings.ts';
import { openLobby } from '../../src/game/raid/calls.ts';
import { getCrew, storeOf } from '../../src/game/raid/crew.ts';
import { announce } from '../../src/game/world/tidings.ts';
import { CALLS, POSTS, screenOf } from '../../src/screens/index.ts';
import { MINUTE, textOf } from '../support/talk.ts';
import { innOfTraders, tablesWith } from './keeping-inn.ts';

const LEAVING = /^(kitchen|leave|back)$/;

/** The same moves each time, and none that goes home. */
function potter(who, moves) {
  for (let i = 0; i < moves; i++) {
    const offers = who.seat.look().offers.filter(({ id }) => !LEAVING.test(id));
    if (offers.length > 0) who.seat.make(offers[(i * 7 + 3) % offers.length]);
  }
}

function raid({ ann, bob }) {
  const { id } = ann.attempt((turn) => openLobby(turn, '1')).view.crew;
  bob.seat.visit((session) => CALLS.join(session, id));
  ann.pick('hire-');
  return id;
}

const MIDDLES = {
  'a trade': ({ ann, bob }) => [ann.ask(bob, 5), bob.ask(ann)],
  'a conversation': ({ ann }) => [ann.seat.goTo('company'), ann.pick('talk-')],
  'an outing with a hired hand'({ ann }) {
    ann.seat.goTo('hiring');
    ann.pick('hire-');
    ann.seat.goTo('landing');
    ann.pick('enter-');
    potter(ann, 10);
  },
  'a lobby': raid,
  'a raid'(inn) {
    raid(inn);
    inn.ann.do('start');
    for (const who of [inn.ann, inn.bob]) potter(who, 12);
  },
};

test.each(Object.keys(MIDDLES))('a reset in the middle of %s leaves nothing behind', (middle) => {
  using inn = innOfTraders();
  const { ann, bob } = inn;
  ann.give('cheese');
  ann.earn(50);
  inn.tend((world) => {
    save(world, ann.id, 20);
    changeSetting(world, ann.id, 'reminders', true, '1');
    announce(world, { type: 'searched', playerId: ann.id });
    logAdmin(world, bob.id, 'gave a cheese to', ann.id);
  });
  MIDDLES[middle](inn);
  const traces = () => inn.tend((world) => tablesWith(ann.id, world));

  inn.tend((world) => resetPlayer(world, ann.id));
  expect([traces(), inn.audit()]).toEqual([['admin_acts'], []]);
  expect(textOf(screenOf(bob.seat.look()))).not.toMatch(/<@0/);
  potter(bob, 5);
  // No deadline, share or dawn brings them back.
  inn.now += 200 * MINUTE;
  expect([traces(), inn.audit()]).toEqual([['admin_acts'], []]);
  inn.tend((world) => deleteData(world, ann.id));
  expect([traces(), inn.audit()]).toEqual([[], []]);
});

test('the rest of a crew share the whole haul', () => {
  using inn = innOfTraders(2);
  const crewId = raid(inn);
  inn.ann.do('start');
  inn.tend((world) => mint(world, 'gold-ingot', storeOf(world, getCrew(world, crewId), 'haul'), 'theft'));
  for (const who of [inn.ann, inn.bob]) who.pick('enter-');
  expect(inn.ann.view.kind).toBe('outing');
  inn.tend((world) => resetPlayer(world, inn.ann.id));
  inn.now += 16 * MINUTE;
  inn.tend((world) => {
    const total = world.db.$client.prepare("select common ->> '$.haul.total' from crews").pluck().get();
    expect(total).toBeGreaterThan(0);
    expect(coinsOf(world, inn.bob.id)).toBeGreaterThanOrEqual(total);
    expect(textOf(POSTS.raid(world, crewId))).toContain('is over');
  });
});

test('a table that is added later is covered too', () => {
  using inn = innOfTraders();
  inn.tend((world) => {
    const { id } = inn.ann;
    world.db.$client.exec(`create table pets (keeper text references players(id), name text);
                           create table graffiti (words text);
                           insert into pets values ('${id}', 'Marmalade'); insert into graffiti values ('${id} was here')`);
    expect(dossierOn(world, id).pets).toEqual([{ keeper: id, name: 'Marmalade' }]);
    resetPlayer(world, id);
    expect([tablesWith(id, world), tablesWith('Marmalade', world)]).toEqual([[], []]);
  });
});

test('a control from before a reset stays stale, even one from the first screen', () => {
  using inn = innOfTraders();
  const seat = inn.seat('700000000000000009');
  const old = { ...seat.report.offers.find(({ id }) => id === 'skip'), revision: seat.report.revision };
  seat.make(old);
  inn.tend((world) => resetPlayer(world, seat.report.playerId));
  expect(seat.visit((session) => session.make(old)).refused).toBe('stale');
  seat.look();
  expect(seat.make(old).view.kind).toBe('kitchen');
});
