import { describe, expect, test } from 'vitest';
import { sellUp } from '../../simulation/outings.ts';
import { viewInn } from '../../src/game/world/board.ts';
import { PAGES } from '../../src/screens/index.ts';
import { CERTAIN, lift, rob } from '../support/robbery.ts';
import { contentWith, innWith, servant, textOf } from '../support/talk.ts';

const CALENDAR_DAY = 86_400_000;
const innOf = (pack, balance = {}) => innWith(contentWith({ pack }, { ...CERTAIN, ...balance }));
const page = (who, name, topic) => who.seat.visit((session) => PAGES[name](session, topic));

describe('a quest', () => {
  const scene = {
    entry_node_id: 0,
    nodes: [{ type: 'Lines', id: 0, text: 'Well done.', effects: { set: 'thanked' }, next_node_id: -1 }],
  };
  const steps = [
    { text: 'Steal two watches.', deeds: { 'steal:pocket-watch': 2 }, effects: { coins: 7 } },
    {
      text: 'Report.',
      when: { flag: 'thanked' },
      lead: { text: 'Report', effects: { talk: 'landlady' }, dialog: 'thanks' },
    },
  ];
  const pack = {
    dialogs: { thanks: scene },
    quests: {
      watches: {
        name: 'Watches',
        chapter: 1,
        begins: { did: { outing: 1 } },
        waiting: 'Not yet.',
        opens: ['stroll'],
        steps,
      },
    },
  };

  test('begins by itself, counts deeds from then on, pays once, and leads the kitchen to its end', () => {
    using inn = innOf(pack);
    const { ann } = inn;
    expect(ann.text()).toContain('Not yet.');
    expect(ann.labels()).not.toContain('The house');
    rob(ann);
    expect(ann.labels()).toContain('The house');
    rob(ann);
    expect(ann.text()).toContain('Steal two watches. (1/2)');
    rob(ann);
    expect(ann.coins()).toBe(7);
    expect(ann.do(ann.view.story.errand.lead.id).view.said).toEqual(['Well done.']);
    ann.do('leave');
    expect(ann.text()).toContain('**Watches** is finished');
    rob(ann);
    expect([ann.coins(), ann.view.story.errand, inn.bob.view.story.waiting]).toEqual([7, undefined, 'Not yet.']);
  });

  test('waits until the outing is over to say so', () => {
    using inn = innOf({ achievements: { one: { name: 'One', text: 'Steal.', when: { did: { steal: 1 } } } } });
    lift(inn.ann);
    expect(inn.ann.text()).not.toContain('🏅');
    inn.ann.do('kitchen');
    expect(inn.ann.text()).toContain('🏅 **One.**');
  });

  test('is finished, and traps nobody, if an edit takes away the step that a player is on', () => {
    using inn = innOf(pack);
    for (let outing = 0; outing < 3; outing++) rob(inn.ann);
    inn.restart(contentWith({ pack: { quests: { watches: { ...pack.quests.watches, steps: steps.slice(0, 1) } } } }));
    inn.ann.go('goals');
    expect(inn.ann.text()).toContain('**Watches** is finished');
  });

  test.each([
    [{ deeds: { stael: 1 } }, /no deed "stael"; did you mean "steal"/],
    [{ deeds: { 'steal:turnpi': 1 } }, /no "turnpi" in items; did you mean "turnip"/],
    [{ effects: { open: 'fence' } }, /a reward cannot lead anywhere/],
  ])('is refused with %j', (step, message) => {
    expect(() => contentWith({ pack: { quests: { q: { name: 'Q', steps: [{ text: 'Do.', ...step }] } } } })).toThrow(
      message,
    );
  });
});

test('a contract pays once a day of the calendar, for what is done on that day', () => {
  using inn = innOf({ contracts: { one: { text: 'Steal.', deeds: { steal: 1 }, effects: { coins: 9 } } } });
  const { ann } = inn;
  for (let outing = 0; outing < 2; outing++) rob(ann);
  expect(ann.coins()).toBe(9);
  inn.now += CALENDAR_DAY;
  expect(ann.go('goals').contracts).toEqual([{ text: 'Steal.', coins: 9, done: 0, of: 1 }]);
  rob(ann);
  expect(ann.coins()).toBe(18);
});

test('a secret achievement is not named until it is earned', () => {
  using inn = innOf({
    achievements: { hush: { name: 'Hush', text: 'Steal.', when: { did: { steal: 1 } }, secret: true } },
  });
  expect(textOf(page(inn.ann, 'achievements'))).not.toContain('Hush');
  rob(inn.ann);
  expect(textOf(page(inn.ann, 'achievements'))).toContain('Hush');
});

test('the collection log keeps what was sold, and shows nothing of the rest', () => {
  using inn = innOf({ loot: { spare: { turnip: 1 } } });
  rob(inn.ann);
  sellUp(inn.ann.seat);
  const trays = [0, 1, 2, 3].map((tray) => page(inn.ann, 'collection', `valuables-${tray}`));
  expect(
    new Set(trays.flatMap(({ picture }) => picture?.scene.slots.filter(Boolean).map(({ icon }) => icon) ?? [])).size,
  ).toBe(1);
  expect(trays.map(textOf).join()).toContain('pocket watch');
});

test('a leaderboard counts only what a player stole, and leaves out those who hide', () => {
  using inn = innOf({ loot: { spare: { turnip: 1 } } });
  const { ann, bob } = inn;
  for (const thief of [ann, bob, bob]) rob(thief);
  ann.give('gold-ingot');
  sellUp(ann.seat);
  expect(textOf(page(ann, 'top'))).toMatch(/<@2> · 30 coins\n.*<@1> · 15 coins\n.*number 2/);
  bob.act((turn) => Object.assign(turn.player, { settings: 'hidden' }));
  expect(textOf(page(ann, 'top'))).not.toContain('<@2>');
});

test('sales pay the debt, whose milestones change the numbers for good, and it grows with the staff', () => {
  const half = { name: 'Half', text: 'Half way.', at: 50, modifiers: { 'sack.holds': 5 } };
  using inn = innOf({ milestones: { half } }, { goals: { debt: 15, share: 50, company: 100 } });
  const debt = () => inn.tend((world) => viewInn(world).debt);
  rob(inn.ann);
  expect(sellUp(inn.ann.seat)).toBe(15);
  expect(debt()).toMatchObject({ percent: 50, owed: 15, reached: 1 });
  expect(inn.bob.view.sack.holds).toBe(15);
  servant(inn, '3');
  inn.turnTo('day');
  expect(debt()).toMatchObject({ percent: 50, owed: 23 });
});

test('goods that a player leaves in a room and takes again are not stolen twice', () => {
  using inn = innWith(contentWith({}, CERTAIN));
  const { ann } = inn;
  rob(ann);
  const { enter } = ann.go('landing').doors.find((door) => door.enter);
  ann.do(enter.id, 'sack');
  ann.do(ann.view.place.things[0].leave.id, 'back', 'under-bed');
  ann.do(ann.view.place.things.findLast(({ item }) => item?.id === 'pocket-watch').take.id, 'kitchen');
  expect(ann.view.kept).toHaveLength(1);
  expect(['loot', 'steal'].map((deed) => ann.seat.tally(deed))).toEqual([15, 1]);
});
