import { describe, expect, test } from 'vitest';
import { mint } from '../../src/game/core/ledger.ts';
import { marksOf } from '../../src/game/world/bedrooms.ts';
import { allGuests, spotsOf } from '../../src/game/world/guests.ts';
import { chore, contentWith, innWith } from '../support/talk.ts';

const LONG_SHIFT = { chores: { moments: 500 } };

/** Ann is in the common room at dusk, and has begun `work`. */
function evening(work, balance = {}, seed = 1) {
  const inn = innWith(contentWith({}, { ...LONG_SHIFT, ...balance }), seed);
  inn.turnTo('evening');
  inn.ann.go('common-room');
  if (work) inn.ann.do(work);
  return inn;
}

/** Fills the first order that there is time for, and says what it paid. */
function fillOrder(who) {
  for (const { tag, order } of who.view.patrons.filter((patron) => patron.order)) {
    if (who.view.holding?.supply !== order.supply && !chore(who, who.view.fetch[order.supply])) continue;
    const served = chore(who, who.view.stoke ?? who.view.patrons[tag - 1].serve);
    if (served) return served.news.flatMap(({ tip }) => tip ?? []);
  }
  return undefined;
}

describe('serving', () => {
  test('has one kind in hand at a time, and a pot that empties until dusk', () => {
    using inn = evening('serve', { serving: { pot: 3, carries: { ale: 3, stew: 2, wood: 1 } } });
    const { ann } = inn;
    const fetch = (supply) => chore(ann, ann.view.fetch[supply]).view;
    const ladle = () => chore(ann, ann.view.patrons.find(({ serve }) => serve).serve).view;
    expect(ann.view.patrons.filter(({ serve }) => serve)).toEqual([]);
    expect(fetch('stew')).toMatchObject({ holding: { supply: 'stew', count: 2 }, pot: { left: 1 } });
    expect(fetch('ale')).toMatchObject({ holding: { supply: 'ale', count: 3 }, pot: { left: 3 } });
    fetch('stew');
    ladle();
    expect(ladle().holding).toBeUndefined();
    expect(fetch('stew').holding.count).toBe(1);
    expect(ladle().fetch.stew).toBeUndefined();
    expect(ann.text()).toContain('The pot is empty');
    inn.turnTo('evening');
    expect(ann.view.pot.left).toBe(3);
  });

  test('earns the tips shown and trust, and lowers suspicion', () => {
    using inn = evening('serve', { serving: { ordersPerPardon: 2 } });
    const { ann } = inn;
    ann.suspect(5);
    const [{ order }] = ann.view.patrons;
    const tips = fillOrder(ann);
    expect([tips[0], ann.view.patrons[0].trust]).toEqual([order.tip, 1]);
    while (tips.length < 4) tips.push(...fillOrder(ann));
    expect(ann.coins()).toBe(tips.reduce((sum, tip) => sum + tip));
    expect(ann.suspicion()).toBe(5 - Math.floor(tips.length / 2));
  });

  test.each([
    ['orders', LONG_SHIFT, ({ patrons }) => patrons.length * 2],
    ['time', { chores: { moments: 6 } }, () => 6],
  ])('pays only until the %s run out', (_, balance, most) => {
    using inn = evening('serve', { ...balance, serving: { orders: 2, tips: [1, 1], tipsByPhase: { evening: 0 } } });
    const { ann } = inn;
    for (let left = 50; fillOrder(ann); left--) expect(left).toBeGreaterThan(0);
    const paid = ann.coins();
    expect(paid).toBeGreaterThan(0);
    expect(paid).toBeLessThanOrEqual(most(ann.view));
    ann.go('common-room');
    if (ann.offer('serve')) expect(fillOrder(ann.do('serve') && ann)).toBeUndefined();
  });

  test('deepens sleep, and drink halves the odds of a prize', () => {
    const atBedside = (tankards) => {
      using inn = evening('serve', {
        serving: { drunkAt: 2, sleep: { ale: 2 } },
        sleep: { deep: [900, 900], phase: { evening: 0 } },
      });
      const { ann } = inn;
      const mark = ann.act((turn) => {
        const [guest] = marksOf(turn);
        allGuests.save(turn.db, { ...guest, traits: [], bed: { ...guest.bed, rolled: true } });
        turn.db.$client.exec('update containers set open = 1');
        const { pillow } = spotsOf(turn, guest);
        turn.db.$client.exec(`update things set odds = 20 where container_id = ${pillow.id}`);
        mint(turn, 'pocket-watch', pillow, 'arrival', { odds: 20 });
        return guest;
      });
      chore(ann, ann.view.fetch.ale);
      for (let round = 0; round < tankards; round++) chore(ann, ann.view.patrons[0].serve);
      const toldDrunk = ann.text().includes('drunk');
      ann.go('landing');
      return [toldDrunk, ann.do(`enter-${mark.id}`).view.sleeper.full, ann.offer('take-pillow').risk.waking];
    };
    const [, full] = atBedside(0);
    expect([0, 1, 2].map(atBedside)).toEqual([
      [false, full, 20],
      [false, full + 2, 20],
      [true, full + 4, 10],
    ]);
  });
});

describe('eavesdropping', () => {
  const listen = (who) => chore(who, who.view.corners.find((corner) => corner.listen).listen);

  test('yields topics for the journal, at a risk that grows until the player looks busy', () => {
    using inn = evening('listen', { listening: { riskPerLine: 1 } });
    const { ann } = inn;
    const risk = () => ann.view.corners.find((corner) => corner.listen).listen.risk.fails;
    expect(risk()).toBe(0);
    const { news } = listen(ann);
    const noted = ann.peek('journal').guests.map(({ name, topics: [topic] }) => [name, topic.name, topic.attitude]);
    expect(noted).toEqual(news.map(({ name, topic, attitude }) => [name, topic, attitude]));
    expect(risk()).toBe(news.length);
    chore(ann, ann.view.lookBusy);
    expect(risk()).toBe(0);
  });

  test('offends those who notice, until dusk', () => {
    using inn = evening('listen', { listening: { riskPerLine: 95 }, suspicion: { nosy: 2 } });
    const { ann } = inn;
    while (ann.suspicion() === 0) listen(ann);
    const [{ names }] = ann.seat.report.news;
    const shunning = () => ann.go('common-room').patrons.flatMap(({ name, charm }) => (charm ? [] : [name]));
    expect([shunning(), ann.suspicion()]).toEqual([names, 2]);
    inn.turnTo('evening');
    expect(shunning()).toEqual([]);
  });
});

describe('charming', () => {
  /** Ann turns to a guest of the shared rooms. The test knows their topics: the fond one, the sore one, and the rest. */
  function wooing(balance) {
    const inn = evening(undefined, balance);
    const { charm } = inn.ann.view.patrons.find(({ mark }) => !mark);
    const guest = inn.tend(({ db }) => allGuests.get(db, Number(charm.id.split('-')[1])));
    inn.ann.do(charm.id);
    const raise = (i) =>
      chore(
        inn.ann,
        inn.ann.seat.look().offers.find(({ id }) => id.replace(/-far$/, '') === `raise-${guest.topics[i]}`),
      ).view;
    return Object.assign(inn, { guest, raise });
  }

  test('takes the right topic, and warmth lowers the risk of asking', () => {
    using inn = wooing({ charming: { fails: 90, lessPerWarmth: 10, warmth: { fond: 3, mild: 1, drunk: 0 } } });
    const risks = [2, 0, 3].map((topic) => inn.raise(topic).questions[0].ask?.risk.fails);
    expect(risks).toEqual([undefined, 50, 40]);
    expect(inn.raise(1)).toMatchObject({ state: 'offended', topics: [], questions: [] });
  });

  test('yields a secret, which is the player’s alone until it is shared', () => {
    using inn = wooing({ charming: { fails: 0 } });
    const { ann, bob, guest } = inn;
    const known = (who) => who.go('journal').guests.flatMap(({ secrets }) => secrets);
    chore(ann, inn.raise(0).questions[0].ask);
    const [{ share, ...secret }] = known(ann);
    expect([secret.guest, known(bob)]).toEqual([guest.name, []]);
    ann.do(share.id);
    for (const who of [ann, bob]) expect(known(who)).toEqual([{ ...secret, shared: true }]);
  });

  test('ends politely if the guest leaves', () => {
    using inn = wooing();
    inn.tend(({ db }) => allGuests.save(db, { ...inn.guest, leavesOn: 0 }));
    inn.turnTo('day');
    expect(inn.ann.labels()).toEqual(['Excuse yourself']);
  });
});
