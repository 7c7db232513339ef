import { afterAll, describe, expect, test } from 'vitest';
import { Career } from '../simulation/career.ts';
import { explore, WAYS } from '../simulation/errands.ts';
import { work } from '../simulation/evening.ts';
import { pursue } from '../simulation/grounds.ts';
import { isOut } from '../simulation/outings.ts';
import { gather, playRaid } from '../simulation/raids.ts';
import { Table, tuned } from '../simulation/table.ts';
import { thief } from '../simulation/thief.ts';
import { chartOf, distance } from '../src/content/chart.ts';
import { UPSTAIRS } from '../src/content/content.ts';
import { loadShipped } from '../src/content/load.ts';
import { routes } from '../src/content/routes.ts';
import { AUTOMATIC_FLAGS } from '../src/content/schema/language.ts';
import { holds } from '../src/game/core/language.ts';
import { openTurn } from '../src/game/core/turn.ts';
import { starsOf } from '../src/game/house/stars.ts';
import { obtainable, valuesAt } from './support/sources.ts';

const HALF_A_DAY = 43_200_000;
const shipped = loadShipped();

/** The shipped story, with loot that is worth far more, so that nobody waits between chapters. */
const generous = {
  ...tuned({ rooms: { prizeChance: 100 } }),
  items: new Map(
    [...shipped.items].map(([id, item]) => [id, { ...item, value: item.value > 4 ? item.value * 15 : item.value }]),
  ),
};

const ask = (seat, question) => seat.visit(({ world, playerId }) => question(openTurn(world, playerId)));
const hasFlag = (seat, flag) => ask(seat, (turn) => holds(turn, { flag: [flag] }));

/** Plays until it is so, or until it is plain that it never will be. */
function playUntil(table, career, isSo) {
  for (let sitting = 0; sitting < 150 && !isSo(); sitting++) {
    table.now += HALF_A_DAY;
    for (let errands = 0; errands < 12 && !isSo() && career.carryOn(); errands++);
  }
}

describe('by play', () => {
  const tables = new DisposableStack();
  const played = new Map();
  afterAll(() => tables.dispose());

  /** Each story is played once, for whichever test asks first. */
  const playStory = (name, answers) =>
    played.getOrInsertComputed(name, () => {
      const table = tables.use(new Table(name.length, generous).hurry());
      const seat = table.seat('ann');
      const career = new Career(seat, generous, answers);
      playUntil(table, career, () => career.finished && hasFlag(seat, 'saw-it-burn'));
      return { table, seat };
    });

  test.each([
    ['reunion', ['I am telling Mother Tallow', 'Go home, Jack', 'Open the kitchen door'], 'wedding-candle'],
    ['landlord', ['I am telling Mother Tallow', 'Stay dead. It suits you', 'Have Jack signed dead'], 'landlords-keys'],
    ['partner', ['Partners. She need not know', 'Go home, Jack', 'Renew the mortgage'], 'silent-partnership'],
  ])('the story comes to the %s ending, and the debt to its own', (ending, answers, keepsake) => {
    const { table, seat } = playStory(ending, answers);
    expect(seat.look().view.story?.errand?.text).toBeUndefined();
    const flags = ['ending-reunion', 'ending-landlord', 'ending-partner', 'saw-it-burn'];
    expect(flags.filter((flag) => hasFlag(seat, flag))).toEqual([`ending-${ending}`, 'saw-it-burn']);
    expect(ask(seat, (turn) => holds(turn, { has: [keepsake, 'mortgage'] }))).toBe(true);
    expect(table.audit()).toEqual([]);
  });

  test('every kind of deed that an achievement or a contract counts is done', () => {
    const { table, seat } = playStory('partner', []);
    const press = (pattern) =>
      seat.report.offers
        .filter(({ id }) => pattern.test(id))
        .slice(0, 1)
        .map((offer) => seat.make(offer));
    const asked = valuesAt([shipped.achievements, shipped.contracts], 'did').concat(
      valuesAt(shipped.contracts, 'deeds'),
    );
    const undone = () =>
      [...new Set(asked.flatMap(Object.keys))].filter((deed) => !deed.includes(':') && seat.tally(deed) === 0);
    // The story asks for all but a few, which a rasher player comes to.
    for (let night = 0; night < 30 && undone().length > 0; night++) {
      table.now += HALF_A_DAY;
      work(
        seat,
        ({ patrons }) => patrons.find(({ mark }) => !mark)?.charm,
        (view) => view.questions.find(({ ask }) => ask)?.ask ?? view.topics.find(({ raise }) => raise)?.raise,
      );
      seat.goTo('journal');
      press(/^share/);
      const rash = thief('greedy', ['read']);
      gather([seat], { target: 'toll-tower' }, ['lookout']);
      playRaid([seat], () => (report) => report.view.place.bluff ?? rash(report));
      const careful = thief('careful');
      seat.make(careful(seat.goTo('landing')));
      pursue(seat, () => isOut(seat.report) && careful(seat.report));
      seat.goTo('fence');
      for (const move of [/^haggle$/, /^haggle-/]) press(move);
    }
    expect(undone()).toEqual([]);
  });

  test('every star downstairs and in the grounds is found by strolling', () => {
    using table = new Table(1).hurry();
    const seat = table.seat('ann');
    for (const way of [...WAYS, ...WAYS]) explore(seat, way);
    const raided = [UPSTAIRS, ...valuesAt(shipped.targets, 'map')];
    expect(ask(seat, starsOf).filter(({ map, found }) => !found && !raided.includes(map))).toEqual([]);
  });
});

describe('by a walk over the content', () => {
  const { items, foes } = obtainable(shipped);

  test('every item can be had', () => {
    expect([...shipped.items.keys()].filter((id) => !items.has(id))).toEqual([]);
  });

  const prowled = [...shipped.targets.values()].map(({ map, rooms, chests }) => [
    map,
    [...rooms, ...chests].map(({ place }) => place),
  ]);
  const upstairs = [...chartOf(shipped, UPSTAIRS).places.keys()];

  test.each([...prowled, [UPSTAIRS, upstairs]])(
    'every star of %s is seen or passed over on the way to a door',
    (map, places) => {
      const chart = chartOf(shipped, map);
      const stops = [chart.entrance, ...places.map((place) => chart.places.get(place))];
      const hidden = new Set(chart.stars);
      for (const stop of stops) {
        for (const star of hidden)
          if (distance(star, stop) <= shipped.balance.walking.sight && hidden.delete(star)) stops.push(star);
      }
      const walked = stops.flatMap((from) => stops.flatMap((to) => valuesAt(routes(chart, from, to), 'cells')));
      expect([...hidden].filter((star) => !walked.some((cell) => distance(cell, star) === 0))).toEqual([]);
    },
  );

  test('every achievement, contract, chapter and target asks only for what can be done', () => {
    const stars = [...shipped.maps.keys()].flatMap((map) => chartOf(shipped, map).stars);
    const flags = [...valuesAt(shipped, 'set'), ...AUTOMATIC_FLAGS.player];
    const portable = [...items].filter((id) => !shipped.items.get(id).container);
    const prizes = valuesAt([valuesAt(shipped.archetypes, 'prizes'), valuesAt(shipped.people, 'prize')], 'item');
    const details = { prize: new Set(prizes), win: foes, raid: shipped.targets, hire: shipped.hands };
    const isPossible = (deed) => {
      const [what, detail] = deed.split(':');
      return detail === undefined || (details[what] ?? items).has(detail);
    };
    const { achievements, contracts, quests, targets } = shipped;
    const asked = (key) => valuesAt([achievements, contracts, quests, targets], key);
    const deeds = [...asked('did'), ...asked('deeds')].flatMap(Object.keys);
    expect(deeds.filter((deed) => !isPossible(deed))).toEqual([]);
    expect(asked('flag').filter((flag) => !flags.includes(flag))).toEqual([]);
    expect(Math.max(...asked('stars'))).toBeLessThanOrEqual(stars.length);
    expect(Math.max(...asked('collected'))).toBeLessThanOrEqual(portable.length);
  });
});
