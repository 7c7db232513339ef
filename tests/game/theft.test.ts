import { describe, expect, test } from 'vitest';
import { bedroom, player } from '../support/bedroom.ts';

const inSight = (thief) => thief.view.place.things.map(({ tag, item }) => [tag, item?.name]);
const TIRELESS = { sleep: { full: 500 } };

describe('a pile', () => {
  const buried = ({ trunk, put }) => {
    put('pocket-watch', trunk);
    put('riding-cloak', trunk);
  };

  test('hides what is covered, until the cover is moved aside', () => {
    using thief = bedroom(buried);
    thief.do('bag-1');
    expect(inSight(thief)).toEqual([[1, 'riding cloak']]);
    thief.do('aside-1');
    expect(inSight(thief)).toEqual([
      [2, 'pocket watch'],
      [1, 'riding cloak'],
    ]);
    thief.do('take-2', 'kitchen');
    expect(thief.sack()).toEqual(['pocket-watch']);
  });

  test('shows a half-covered thing as a glimpse, which a tug takes loudly', () => {
    using thief = bedroom(
      ({ trunk, put }) => {
        put('pocket-watch', trunk, { x: 330 });
        put('linen-shirt', trunk, { x: 265 });
      },
      { balance: TIRELESS },
    );
    const { noise } = thief.do('bag-1').view;
    expect(inSight(thief)).toContainEqual([2, undefined]);
    expect(thief.do('tug-2').view.noise.level).toBeGreaterThanOrEqual(noise.level + 2);
    expect(thief.sack()).toEqual(['pocket-watch']);
  });

  test('opens a strongbox only with its own key', () => {
    using thief = bedroom(
      ({ trunk, put, inside }) => {
        const box = put('strongbox', trunk, { x: 100 });
        put('pocket-watch', inside(box, { locked: true }));
        put('strongbox-key', trunk, { x: 280 });
        put('strongbox-key', trunk, { x: 420, refersTo: box.id });
      },
      { balance: TIRELESS },
    );
    thief.do('bag-1', 'take-2');
    expect(thief.offer('open-1')).toBeUndefined();
    thief.do('take-3', 'open-1', 'take-1');
    expect(thief.sack()).toEqual(['strongbox-key', 'pocket-watch']);
  });

  test('offers nothing to take when the sack is full, until something is left behind', () => {
    using thief = bedroom(buried, { balance: { sack: { holds: 1 } } });
    const [turnip] = thief.give('turnip');
    thief.do('bag-1');
    expect(thief.offer('take-1')).toBeUndefined();
    thief.do('sack', `leave-${turnip.id}`, 'back', 'take-1');
    expect(thief.sack()).toEqual(['riding-cloak']);
  });
});

describe('the sleeper', () => {
  test('wins sleep back while the thief holds still, and the candle pays', () => {
    using thief = bedroom(() => {});
    const stirred = thief.do('blanket', 'blanket').view;
    expect(stirred.sleeper.sleep).toBeLessThan(16);
    const rested = thief.do('hold').view;
    expect([rested.sleeper.sleep, rested.candle.left]).toEqual([16, stirred.candle.left - 3]);
  });

  test.each([1, 2, 3, 4])('gives up a ring to a thief who reads how it gives (seed %i)', (seed) => {
    using thief = bedroom(({ finger, put }) => put('ruby-ring', finger), { seed, balance: TIRELESS });
    thief.do('blanket', 'blanket', 'ring');
    const forced = thief.view.place.pull.sleep[1];
    let twists = 0;
    for (let way = 'left'; thief.view.place.eased < 1; twists++) {
      const { feel } = thief.do(`twist-${way}`).news.find(({ type }) => type === 'twisted');
      if (feel !== 'runs-on') way = way === 'left' ? 'right' : 'left';
    }
    expect(twists).toBeLessThanOrEqual(4);
    expect(thief.view.place.pull.sleep[1]).toBeLessThan(forced);
    thief.do('pull');
    expect(thief.sack()).toEqual(['ruby-ring']);
  });

  test('lets go of what is gripped most easily for something of like weight', () => {
    using thief = bedroom(({ fist, put }) => put('pocket-watch', fist), { balance: TIRELESS });
    const [twin] = thief.give('pocket-watch', 'gold-ingot');
    const { swaps } = thief.do('blanket', 'blanket', 'blanket', 'fist').view.place;
    expect(swaps[0].swap.sleep[1]).toBeLessThan(swaps[1].swap.sleep[1]);
    expect(thief.do(`swap-${twin.id}`).view.sack).toMatchObject({ count: 2, haul: 1 });
  });

  test('must roll over before the pillow can be searched', () => {
    using thief = bedroom(({ pillow, put }) => put('pocket-watch', pillow), { balance: TIRELESS });
    expect(thief.offer('pillow')).toBeUndefined();
    thief.do('nudge', 'pillow', 'take-pillow');
    expect(thief.sack()).toEqual(['pocket-watch']);
  });
});

describe('the end of an outing', () => {
  /** Takes two watches, then a prize that is certain to wake its owner. */
  function woken(balance = {}) {
    const thief = bedroom(
      ({ trunk, put }) => {
        for (const x of [60, 200]) put('pocket-watch', trunk, { x });
        put('gold-ingot', trunk, { x: 400, odds: 100 });
      },
      { balance: { ...TIRELESS, ...balance } },
    );
    thief.give('turnip');
    thief.do('bag-1', 'take-1', 'take-2', 'take-3');
    return thief;
  }

  test.each([
    ['hide', {}, ['turnip', 'pocket-watch']],
    ['run', {}, ['turnip', 'pocket-watch', 'pocket-watch']],
    ['bluff', { waking: { bluff: 100 } }, ['turnip', 'pocket-watch', 'pocket-watch']],
    ['bluff', { waking: { bluff: 0 } }, ['turnip']],
  ])('a waking leaves %s, which risks only this haul', (way, balance, kept) => {
    using thief = woken(balance);
    expect(thief.seat.report.offers.map(({ id }) => id)).toEqual(['hide', 'run', 'bluff', 'fight']);
    thief.do(way);
    expect(thief.sack()).toEqual(kept);
  });

  test('walking away from a waking settles it as hiding', () => {
    using thief = woken();
    thief.table.now += 16 * 60_000;
    expect(thief.view).toMatchObject({ kind: 'recap', ending: 'hid', lapsed: true });
  });

  test('darkness leaves only the way out', () => {
    using thief = bedroom(() => {}, { balance: { candles: { beats: 6 } } });
    expect(thief.do('hold').offers.map(({ id }) => id)).toEqual(['kitchen']);
  });

  test('noise stirs the dog, and then brings the watchman', () => {
    const noisy = { beats: 1, sleep: [0, 0], noise: [10, 10] };
    const noise = { odds: { night: 0 }, oddsPerPoint: 0 };
    using thief = bedroom(() => {}, { balance: { moves: { blanket: noisy }, noise } });
    expect(thief.do('blanket', 'blanket').view.noise.dogStirred).toBe(true);
    expect(thief.offer('blanket').risk.watchman).toBe(100);
    expect(thief.do('blanket').view.place.watchman.name).toBe('Old Hob');
  });

  test('a shared room takes one thief at a time, and an idle one lapses', () => {
    using first = bedroom(() => {});
    const second = player(first.table, '2');
    const door = first.do('landing').view.place.doors.find(({ wing, enter }) => !wing && enter).enter;
    second.seat.goTo('landing');
    first.do(door.id);
    expect(second.seat.make(door).refused).toBe('gone');
    expect(second.view.candles.count).toBe(3);
    first.table.now += 16 * 60_000;
    second.seat.goTo('landing');
    expect(second.do(door.id).view.kind).toBe('outing');
  });
});
