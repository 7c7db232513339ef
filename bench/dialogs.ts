// A dialog step (load, choose, save), turn about with inkjs doing the same with the same SQLite settings.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Compiler } from 'inkjs/full';
import { type Seat, Table } from '../simulation/table.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { DialogView } from '../src/game/dialog/conversation.ts';
import { PRAGMAS } from '../src/store/inns.ts';
import { layerOver, storyInInk, storyInToml } from './stories.ts';
import { rounded, Timings } from './timing.ts';
import { Whim } from './whim.ts';

const [ROUNDS, STEPS, PLAYERS] = [50, 200, 20];

/** `choice` counts round the responses, leaving out the last, which ends the story. */
interface Teller extends Disposable {
  step(player: number, choice: number): void;
}

function ours(nodes: number): Teller {
  const table = new Table(1, layerOver([storyInToml(nodes)]).content);
  const seats = Array.from({ length: PLAYERS }, (_, i) => table.seat(String(i)));
  for (const seat of seats) seat.make(seat.goTo('company').offers.find(({ id }) => id === 'talk-story') as Offer);
  return {
    step(player, choice) {
      table.now += 1;
      const seat = seats[player] as Seat;
      const { responses } = seat.report.view as DialogView;
      seat.make(responses[choice % (responses.length - 1)]?.say as Offer);
    },
    [Symbol.dispose]: () => table[Symbol.dispose](),
  };
}

/** The story is compiled once and shared, and each player's state is one row. */
function inkjs(nodes: number): Teller {
  const folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  const sqlite = new Database(join(folder.path, 'ink.sqlite'));
  for (const pragma of PRAGMAS) sqlite.pragma(pragma);
  sqlite.exec('create table saves (id integer primary key, state text)');
  const load = sqlite.prepare<[number], string>('select state from saves where id = ?').pluck();
  const save = sqlite.prepare('insert or replace into saves values (?, ?)');
  const story = new Compiler(storyInInk(nodes)).Compile();
  story.ContinueMaximally();
  for (let player = 0; player < PLAYERS; player++) save.run(player, story.state.ToJson());
  const step = sqlite.transaction((player: number, choice: number) => {
    story.state.LoadJson(load.get(player) as string);
    story.ChooseChoiceIndex(choice % (story.currentChoices.length - 1));
    story.ContinueMaximally();
    save.run(player, story.state.ToJson());
  });
  return {
    step: step.immediate,
    [Symbol.dispose]() {
      sqlite.close();
      folder.remove();
    },
  };
}

export function run(): void {
  const [timings, { chance }] = [new Timings(), new Whim(Date.now())];
  for (const nodes of [20, 2000]) {
    using us = ours(nodes);
    using them = inkjs(nodes);
    for (let round = 0; round < ROUNDS; round++) {
      const choices = Array.from({ length: STEPS }, () => chance.within([0, 5]));
      for (const [name, teller] of Object.entries({ ours: us, inkjs: them })) {
        for (const [i, choice] of choices.entries())
          timings.time(`${nodes} nodes: ${name}`, () => teller.step(i % PLAYERS, choice));
      }
    }
  }
  timings.print('A dialog step', (name) => ({
    'times as fast as inkjs': rounded(timings.median(name.replace(/:.*/, ': inkjs')) / timings.median(name)),
  }));
}
