// Small packs laid over the shipped content, and a player who talks their way through them.
import { stringify } from 'smol-toml';
import { Table, tuned } from '../../simulation/table.ts';
import { layer } from '../../src/content/layer.ts';
import { loadShipped, shippedPack } from '../../src/content/load.ts';
import { parseSource } from '../../src/content/source.ts';
import { markdown } from '../../src/discord/markdown.ts';
import { coinsOf, pay } from '../../src/game/core/ledger.ts';
import { Game } from '../../src/game/game.ts';
import { skipTo } from '../../src/game/world/advance.ts';
import { screenOf } from '../../src/screens/index.ts';
import { player } from './bedroom.ts';

export const MINUTE = 60_000;
export const DAY = loadShipped().balance.clock.dayMinutes * MINUTE;

const shipped = shippedPack();

/** `files` are TOML, or data to write as TOML, by file name. No shipped event or goal comes to change the numbers. */
export function contentWith(files = {}, balance = {}) {
  const sources = Object.entries(files).map(([name, file]) =>
    parseSource(`${name}.toml`, Buffer.from(typeof file === 'string' ? file : stringify(file))),
  );
  const content = sources.length > 0 ? layer([shipped, sources]).content : loadShipped();
  const own = ['events', 'quests', 'contracts', 'achievements', 'milestones'].map((section) => [
    section,
    new Map([...content[section]].filter(([id]) => !loadShipped()[section].has(id))),
  ]);
  return { ...content, ...Object.fromEntries(own), balance: tuned(balance).balance };
}

export const controlsOf = ({ menus = [], rows }) =>
  [...menus.flatMap((menu) => menu?.options ?? []), ...rows.flat()].filter(Boolean);

export const textOf = ({ title, lines }) => [title, ...lines].filter(Boolean).map(markdown).join('\n');

export function servant(table, id) {
  const self = player(table, id);
  const peek = (place) => self.seat.visit((session) => session.peek(place));
  const response = (text) => self.view.responses.find((each) => each.text === text);
  return Object.assign(self, {
    peek,
    response,
    go: (place) => self.seat.goTo(place).view,
    text: () => textOf(screenOf(self.seat.look())),
    labels: () => controlsOf(screenOf(self.seat.look())).map(({ label }) => label),
    coins: () => self.seat.visit(({ world }) => coinsOf(world, id)),
    suspicion: () => peek('journal').suspicion.level,
    earn: (coins) => self.act((turn) => pay(turn, id, coins, 'tip')),
    suspect: (suspicion) => self.act((turn) => Object.assign(turn.player, { suspicion })),
    meets: (key) => self.go('company').company.some(({ talk }) => talk.id === `talk-${key}`),
    talk(key) {
      self.seat.goTo('company');
      return self.do(`talk-${key}`).view;
    },
    say(...texts) {
      for (const text of texts) self.do(response(text)?.say?.id ?? `"${text}"`);
      return self.seat.report.view;
    },
  });
}

/** An inn with two players, Ann and Bob, who are past the prologue. It opens at nightfall. */
export function innWith(content = contentWith(), seed = 1) {
  const table = new Table(seed, content);
  return Object.assign(table, {
    ann: servant(table, '1'),
    bob: servant(table, '2'),
    /** Runs the clock on to the next start of a phase, with somebody looking in. */
    turnTo(phase) {
      table.now += 1000;
      table.seat('1').visit(({ world }) => skipTo(world, phase));
    },
    restart(edited = content) {
      table.inns.close();
      table.game = new Game({ inns: table.inns, content: edited, now: () => table.now, seed: () => seed });
    },
  });
}

/** Makes a move from a view, if it is there to be made. */
export const chore = (who, move) => move && who.do(move.id);
