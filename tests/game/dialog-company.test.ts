// A conversation among everything else that happens: restarts, edits, other players and the passing of time.
import { expect, test } from 'vitest';
import { setClock } from '../../src/game/world/advance.ts';
import { lines, menu, option, spoken, TIB } from '../content/packs.ts';
import { contentWith, innWith, MINUTE } from '../support/talk.ts';

const paying = (text, coins, more) => option('hub', { text, effects: { coins }, ...more });
const offering = (...responses) => contentWith({ pack: spoken(menu('hub', ...responses, option(-1))) });

test('several players talk to one NPC, each at their own place, and carry on after a restart', () => {
  const said = (id) => lines(id, 'hub', { text: `You said ${id}.` });
  using inn = innWith(contentWith({ pack: spoken(menu('hub', option(1), option(2), option(-1)), said(1), said(2)) }));
  const { ann, bob } = inn;
  for (const who of [ann, bob]) who.talk('tib');
  ann.say('To 1.');
  const [{ say }] = bob.say('To 2.').responses;
  inn.restart();
  expect(ann.view.said).toEqual(['You said 1.']);
  expect(bob.seat.make(say).view.said).toEqual(['You said 1.']);
});

test.each([
  ['reordered', () => offering(paying('Two', 2), paying('One', 1)), 1],
  ['reworded', () => offering(paying('Won', 1), paying('Two', 2)), 0],
  ['given another effect', () => offering(paying('One', 50), paying('Two', 2)), 0],
  ['removed', () => offering(paying('Two', 2)), 0],
  ['removed with its node', () => contentWith({ pack: spoken(menu('other', option(-1, { text: 'One' }))) }), 0],
  ['removed with its speaker', () => contentWith(), 0],
])('the old control of a response that has been %s does what it said, or nothing', (_, edited, coins) => {
  using inn = innWith(offering(paying('One', 1), paying('Two', 2)));
  const { ann } = inn;
  const [{ say }] = ann.talk('tib').responses;
  inn.restart(edited());
  expect(ann.seat.make(say).refused).toBe(coins ? undefined : 'gone');
  expect(ann.coins()).toBe(coins);
  expect(ann.do('leave').view.kind).toBe('company');
});

test('a once-only response stays used when its reward is edited', () => {
  using inn = innWith(offering(paying('Gift', 1, { once: true })));
  inn.ann.talk('tib');
  inn.ann.say('Gift');
  inn.restart(offering(paying('Gift', 2, { once: true })));
  expect(inn.ann.response('Gift')).toBeUndefined();
});

test('someone in conversation neither wanders nor mutters, until it is left idle', () => {
  const pack = { people: { tib: { ...TIB, place: 'common-room', mutters: ['Hm.'] } } };
  const dialogs = { tib: { entry_node_id: 0, nodes: [lines(0)] } };
  using inn = innWith(contentWith({ pack: { ...pack, dialogs } }));
  const { ann, bob } = inn;
  inn.turnTo('evening');
  inn.tend((world) => setClock(world, { paused: true }));
  const { name, talk } = ann.go('common-room').patrons.find(({ mark }) => !mark);

  /** What Bob sees of somebody over half an hour, while Ann does something each minute. */
  const watch = (who, meanwhile) => {
    const seen = Array.from({ length: 30 }, () => {
      meanwhile();
      inn.now += MINUTE;
      const { patrons, residents } = bob.go('common-room');
      return [...patrons, ...residents].find((each) => each.name === who);
    });
    return { wanders: new Set(seen.map(({ corner }) => corner)).size > 1, mutters: seen.some(({ mutter }) => mutter) };
  };
  const chatter = () => ann.act((turn) => Object.assign(turn.player, { playedAt: turn.now }));

  ann.do(talk.id);
  expect(watch(name, chatter)).toEqual({ wanders: false, mutters: false });
  expect(bob.text()).toContain('(in conversation)');
  inn.now += 3 * MINUTE;
  expect(bob.go('common-room').patrons.some(({ talking }) => talking)).toBe(false);
  expect(ann.view.kind).toBe('dialog');
  expect(watch(name, () => {})).toEqual({ wanders: true, mutters: true });

  ann.talk('tib');
  expect(watch('Tib', chatter).mutters).toBe(false);
  ann.do('leave');
  expect(watch('Tib', chatter).mutters).toBe(true);
});
