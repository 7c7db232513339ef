// Where two systems meet.
import { describe, expect, test } from 'vitest';
import { addContainer, sackOf } from '../../src/game/core/containers.ts';
import { apply } from '../../src/game/core/language.ts';
import { mint, pay } from '../../src/game/core/ledger.ts';
import { startFight } from '../../src/game/fight/fight.ts';
import { dossierOn } from '../../src/game/keeping/dossier.ts';
import { barFromGiving } from '../../src/game/keeping/leavers.ts';
import { PURSE_CEILING } from '../../src/store/schema/core.ts';
import { hallContent, raidOn } from '../support/crew.ts';
import { innOf, item, stash } from '../support/shopper.ts';
import { contentWith, innWith } from '../support/talk.ts';
import { trader } from './keeping-inn.ts';

const items = {
  holdall: item('holdall', { bag: { holds: 4 } }),
  pebble: item('pebble'),
  heirloom: item('heirloom', { story: true }),
};

/** Each item goes inside the one before it. */
const nest = (who, ...ids) =>
  who.act((turn) => {
    let into = sackOf(turn);
    for (const id of ids.slice(0, -1))
      into = addContainer(turn, { thingId: mint(turn, id, into, 'arrival').id, role: 'inside' });
    mint(turn, ids.at(-1), into, 'arrival');
  });

function foeWith(effects) {
  const foe = { ...contentWith().foes.get('guest'), health: 1, drops: {}, effects };
  const content = contentWith();
  return { ...content, foes: new Map([...content.foes, ['gnat', foe]]) };
}

describe('a reward', () => {
  const achievements = {
    brawler: { name: 'Brawler', text: 'Win.', when: { did: { win: 1 } }, effects: { coins: 10 } },
  };

  function wonWithFullPurse() {
    const { achievements: own } = contentWith({ pack: { achievements } });
    const inn = innWith({ ...foeWith(undefined), achievements: own });
    inn.ann.act((turn) => {
      pay(turn, '1', PURSE_CEILING - 3, 'tip');
      startFight(turn, 'gnat', []);
    });
    inn.ann.do('strike');
    return inn;
  }

  test('that would overflow the purse fills it, and holds up no move', () => {
    using inn = wonWithFullPurse();
    expect(inn.ann.do('done').refused).toBeUndefined();
    expect(inn.ann.coins()).toBe(PURSE_CEILING);
  });

  test('that would overflow the purse at a lapse does not shut the inn', () => {
    using inn = wonWithFullPurse();
    inn.now += 3_600_000;
    expect(inn.bob.seat.goTo('sack').view.kind).toBe('sack');
    expect(inn.audit()).toEqual([]);
  });

  test.each([{ coins: -5 }, { take: ['cheese'] }])(
    'of a foe that asks for %o, and is not paid, still ends the fight',
    (effects) => {
      using inn = innWith(foeWith(effects));
      inn.ann.act((turn) => startFight(turn, 'gnat', []));
      expect(inn.ann.do('strike').view.outcome).toBe('won');
    },
  );
});

describe('what is hidden', () => {
  test('in a bundle stays hidden when its bag is offered in a trade', () => {
    using inn = innOf({ items });
    const [ann, bob] = [trader(inn, 1), trader(inn, 2)];
    nest(ann, 'holdall', 'darned-purse', 'pebble');
    ann.ask(bob);
    const [lot] = ann.pick('offer-').view.terms.sides[0].lots;
    expect(lot.inside.map(({ id }) => id)).toEqual(['darned-purse']);
  });

  test('in the water is not in an export of your data', () => {
    using inn = innOf();
    const [patch] = [...contentWith().patches].find(([, { kind }]) => kind === 'fishing');
    inn.ann.act((turn) => apply(turn, { gather: patch }));
    expect(JSON.stringify(inn.tend((world) => dossierOn(world, '1')))).not.toContain('shadows');
  });
});

describe('a stolen story item', () => {
  test('is passed over by a search', () => {
    using inn = innOf({ items });
    for (const id of ['heirloom', 'pebble']) stash(inn.ann, id, { takenFrom: 1 });
    inn.ann.act(({ player, content }) => Object.assign(player, { suspicion: content.balance.suspicion.most }));
    inn.turnTo('day');
    expect(inn.ann.sack()).toEqual(['heirloom']);
  });

  test('is kept through a beating', () => {
    using inn = innOf({ items });
    for (const id of ['heirloom', 'pebble']) stash(inn.ann, id, { takenFrom: 1 });
    inn.ann.act((turn) => startFight(turn, 'guest', []));
    inn.now += 3_600_000;
    expect(inn.ann.sack()).toEqual(['heirloom']);
  });

  test('is not fenced with the haul of a crew', () => {
    using raid = raidOn(['lookout'], { content: hallContent({}, { pack: { items } }) });
    const [ann] = raid.crew;
    stash(ann, 'heirloom', { outingId: raid.stored().common.outingId });
    ann.do('kitchen');
    expect(ann.sack()).toEqual(['heirloom']);
  });
});

test('someone who is barred from giving cannot leave a thing where a crewmate would find it', () => {
  using raid = raidOn(['lookout', 'porter']);
  const [ann] = raid.crew;
  const [cheese] = ann.give('cheese');
  ann.do(raid.door(1), 'sack');
  expect(ann.offer(`leave-${cheese.id}`)).toBeDefined();
  raid.tend((world) => barFromGiving(world, '1'));
  expect(ann.offer(`leave-${cheese.id}`)).toBeUndefined();
});
