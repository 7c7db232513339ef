// The inn as time passes: events, dawns, and catching up.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextChange, setClock } from '../../src/game/world/advance.ts';
import { publish } from '../../src/game/world/outbox.ts';
import { tidingsSince } from '../../src/game/world/tidings.ts';
import { CERTAIN, lift, rob } from '../support/robbery.ts';
import { contentWith, DAY, innWith, MINUTE } from '../support/talk.ts';
import { dump } from '../support/wander.ts';

const event = (more) => ({
  name: 'A comet',
  text: 'It has a tail.',
  begins: 'evening',
  chance: 100,
  lasts: 1,
  ...more,
});
const eventful = (events, balance) => contentWith({ pack: { events } }, balance);
const gazette = (inn) => inn.tend((world) => tidingsSince(world, '', 0, 200)).flatMap(({ story }) => story.text ?? []);

test('an event begins when its condition holds, changes the numbers while it lasts, and ends', () => {
  const comet = event({
    when: { day: 3, not: { flag: 'world:seen' } },
    lasts: 2,
    effects: { set: 'world:seen' },
    afterwards: { gazette: 'It has gone.' },
    modifiers: { 'chores.moments': 5 },
  });
  using inn = innWith(eventful({ comet }, { chores: { moments: 10 } }));
  const seen = ['evening', 'evening', 'night', 'day', 'evening'].map((phase) => {
    inn.turnTo(phase);
    inn.restart();
    const { moments, event } = inn.ann.go('journal');
    return [moments.left, event?.name];
  });
  const [plain, running] = [
    [10, undefined],
    [15, 'A comet'],
  ];
  expect(seen).toEqual([plain, running, running, plain, plain]);
  expect(gazette(inn)).toEqual(['It has a tail.', 'It has gone.']);
});

test('each dawn happens once, whatever the restarts, the wall clock and the admins do', async () => {
  const content = eventful({ dawn: event({ begins: 'day' }) });
  const upsets = fc.oneof(
    fc.record({ wait: fc.integer({ min: -12, max: 12 }) }),
    fc.record({ wait: fc.integer({ min: 1, max: 12 }), restart: fc.constant(true) }),
    fc.record({ clock: fc.record({ minutes: fc.integer({ min: 12, max: 30 }), paused: fc.boolean() }) }),
    fc.record({ to: fc.constantFrom('day', 'evening', 'night') }),
  );
  const property = fc.property(fc.array(fc.noBias(upsets), { minLength: 25, maxLength: 25 }), (steps) => {
    using inn = innWith({
      ...content,
      balance: { ...content.balance, clock: { ...content.balance.clock, dayMinutes: 12, dormantAfterDays: 1000 } },
    });
    const clock = () => inn.ann.peek('journal').clock;
    for (const { wait = 0, restart, clock: setting, to } of steps) {
      const before = clock();
      if (restart) inn.restart();
      inn.now += wait * MINUTE;
      if (to) inn.turnTo(to);
      if (setting) inn.tend((world) => setClock(world, setting));
      if (setting || (wait <= 0 && !to)) expect(clock()).toMatchObject({ day: before.day, phase: before.phase });
      expect(gazette(inn)).toHaveLength(clock().day - 1);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
});

test('advancing the world in one step or in many gives the same inn', async () => {
  const modifiers = { 'suspicion.noticed': 1, 'noticing.untidy': 5, 'rooms.filled': 1 };
  const content = eventful(
    { comet: event({ chance: 60, lasts: 2, modifiers }), fog: event({ begins: 'day', chance: 40 }) },
    { ...CERTAIN, noticing: { perTenCoins: 40 }, suspicion: { search: 5 }, clock: { dormantAfterDays: 5 } },
  );
  const after = ({ seed, outAt, stops }) => {
    using inn = innWith(content, seed);
    const { ann, bob } = inn;
    inn.tend((world) => publish(world, 'board', '1'));
    rob(ann);
    ann.suspect(9);
    ann.talk('landlady');
    inn.now += outAt * MINUTE;
    lift(bob);
    const from = inn.now;
    for (const stop of [...stops.toSorted((a, b) => a - b), 3 * DAY]) {
      inn.now = from + stop;
      inn.tend(() => {});
    }
    expect(ann.sack()).toEqual([]);
    return JSON.parse(dump(inn, ['outbox', 'sqlite_sequence']));
  };
  const times = fc.record({
    seed: fc.nat(),
    outAt: fc.nat(DAY / 2 / MINUTE - 1),
    stops: fc.array(
      fc.nat((3 * DAY) / MINUTE).map((minutes) => minutes * MINUTE),
      { minLength: 40, maxLength: 60 },
    ),
  });
  const property = fc.property(fc.noBias(times), (each) => {
    expect(after(each)).toEqual(after({ ...each, stops: [] }));
  });
  await fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
});

test('a dormant inn asks for no timer, makes no news and searches nobody', () => {
  using inn = innWith(eventful({ comet: event() }, { suspicion: { search: 5 } }));
  inn.now += 30 * DAY;
  expect(inn.tend(nextChange)).toBeNull();
  expect(inn.inns.nextDue('inn')).toBeNull();
  inn.tend(({ db }) => db.$client.exec('update players set suspicion = 10'));
  const news = gazette(inn);
  inn.now += 30 * DAY;
  expect(inn.ann.view.own).toEqual([]);
  expect(gazette(inn)).toEqual(news);
  expect(inn.tend(nextChange)).toBeGreaterThan(inn.now);
});
