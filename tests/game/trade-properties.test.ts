import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { translate } from '../../src/discord/translate.ts';
import { deleteData, resetPlayer } from '../../src/game/keeping/erasing.ts';
import { screenOf } from '../../src/screens/index.ts';
import { MINUTE } from '../support/talk.ts';
import { dump } from '../support/wander.ts';
import { innOfTraders, tablesWith, trader } from './keeping-inn.ts';

const WEALTH = `select (select sum(coins) from purses), (select count(*) from things t
                join containers c on c.id = t.container_id where c.player_id is not null)`;
/** Lets the first of a trade's entries through, so that the failure comes halfway. */
const SABOTAGE = `create temp trigger sabotage before insert on ledger
                  when new.reason = 'trade' and (select count(*) from ledger where reason = 'trade') > :entries
                  begin select raise(abort, 'sabotage'); end`;

const step = fc.noBias(fc.tuple(fc.nat(2), fc.nat(99), fc.nat()));
const games = fc.array(step, { minLength: 220, maxLength: 220 });

function endow(who) {
  who.give('cheese', 'socks', 'turnip', 'pocket-watch', 'cheese', 'socks', 'turnip');
  who.earn(50);
  return who;
}

test('random trading, with races, resets and failures halfway, makes and loses nothing', async () => {
  const seen = new Set();
  const property = fc.property(games, (steps) => {
    using inn = innOfTraders();
    const players = [inn.ann, inn.bob, inn.cat].map(endow);
    const sqlite = (work) => inn.tend(({ db }) => work(db.$client));
    const wealth = () => sqlite((db) => db.prepare(WEALTH).raw().get());

    /** From the screen that they last saw, whatever has happened since. */
    function click(who, move, failing) {
      const [before, rows] = [wealth(), failing && dump(inn)];
      const entries = sqlite((db) => db.prepare("select count(*) from ledger where reason = 'trade'").pluck().get());
      if (failing) sqlite((db) => db.exec(SABOTAGE.replace(':entries', entries)));
      try {
        const report = who.seat.make(move);
        seen.add(report.refused ?? report.view.terms?.stage);
        expect(JSON.stringify(translate(screenOf(report), () => Buffer.alloc(0)))).not.toMatch(
          /undefined|NaN|\[object/,
        );
      } catch (error) {
        if (!/sabotage/.test(`${error.message} ${error.cause}`)) throw error;
        seen.add('sabotage');
        expect(dump(inn)).toBe(rows);
      }
      sqlite((db) => db.exec('drop trigger if exists sabotage'));
      expect(wealth()).toEqual(before);
    }

    for (const [n, whim, pick] of steps) {
      const who = players[n];
      const { moves } = who.seat.report.view;
      if (whim < 2) {
        inn.tend((world) => {
          (pick % 4 ? resetPlayer : deleteData)(world, who.id);
          expect(tablesWith(who.id, world)).toEqual([]);
        });
        players[n] = endow(trader(inn, n + 1));
      } else if (whim < 4) {
        inn.now += 61 * MINUTE;
        inn.tend(() => {});
      } else if (!moves || whim < 10) who.seat.report = who.ask(players[(n + (pick % 4 ? 1 + (n & 1) : 2)) % 3]);
      else if (whim < 15) click(who, moves.callOff, false);
      else if (whim < 80 && moves.confirm) click(who, moves.confirm, pick % 4 === 0);
      else {
        const edits = [...moves.things.map(({ toggle }) => toggle), ...moves.sums.map(({ choose }) => choose)];
        if (edits.length > 0 && whim > 60) click(who, edits[pick % edits.length], false);
        else who.seat.look();
      }
    }
    expect(inn.audit()).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 4, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['done', 'cancelled', 'gone', 'terms-changed', 'sabotage']));
});
