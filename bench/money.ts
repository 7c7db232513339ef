// The sack, the fence, a shop and the bank, in a new inn and in a crowded one, turn about with a bot that does nothing.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startBot } from '../src/cli/bot.ts';
import { loadShipped } from '../src/content/load.ts';
import { ownContainer, sackOf } from '../src/game/core/containers.ts';
import type { Turn } from '../src/game/core/context.ts';
import { empty, mint, pay } from '../src/game/core/ledger.ts';
import { openTurn } from '../src/game/core/turn.ts';
import { draw } from '../src/pictures/index.ts';
import { StandIn } from '../src/playground/stand-in.ts';
import { type Floor, startFloor } from './floor.ts';
import { rounded, Timings } from './timing.ts';

const [ROUNDS, WARM_UP] = [160, 20];
const INNS = [
  { title: 'a new inn', players: 1, banked: 10 },
  { title: 'an inn of 5,000 players, with 2,000 things in the bank', players: 5000, banked: 2000 },
];
const LOOT = ['pocket-watch', 'pocket-watch', 'spyglass', 'razor', 'dice', 'cork', 'cork', 'inkwell', 'scent'];

/** What is timed, and the command or the label that does it. */
const ROUND = [
  ['sack, open', '/sack'],
  ['sack, sort', 'Sort by name'],
  ['sack, look', '1. '],
  ['fence, open', '/shop'],
  ['fence, sell one', 'Spyglass'],
  ['shop, open', 'Chandlery'],
  ['shop, look', '1. '],
  ['bank, open', 'The bank'],
  ['bank, take a thing', '1. '],
  ['bank, put a thing', 'restore'],
  ['bank, put coins', 'Put in 10 coins'],
  ['fence, open', '/shop'],
  ['fence, sell a kind', 'All 2'],
] as const;

const content = loadShipped();

function crowd(turn: Turn, players: number, banked: number): void {
  const kinds = [...content.items].filter(([, item]) => !item.story && !item.container).map(([id]) => id);
  const vault = ownContainer(turn, 'vault');
  for (let i = 0; i < banked; i++) mint(turn, kinds[i % kinds.length] as string, vault, 'admin');
  for (let i = 1; i < players; i++) {
    const other = openTurn(turn, `${i}`);
    for (const item of LOOT.slice(0, 3)) mint(other, item, sackOf(other), 'admin');
    pay(other, `${i}`, i, 'admin');
  }
}

function refill(turn: Turn, pictures: boolean): void {
  Object.assign(turn.player, { prologue: 'done', settings: pictures ? '' : 'no-pictures' });
  empty(turn, sackOf(turn), 'admin');
  for (const item of LOOT) mint(turn, item, sackOf(turn), 'admin');
  pay(turn, turn.player.id, 20, 'admin');
}

async function timeInn(floor: Floor, { title, players, banked }: (typeof INNS)[number]): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  const discord = await StandIn.start();
  const { token, apiUrl, guildId } = discord;
  const bot = await startBot({ token, apiUrl, folder: folder.path, content, log: pino({ level: 'warn' }) });
  const member = discord.member('Miser');
  const change = (work: (turn: Turn) => void): unknown =>
    bot.game.play(guildId, member.id, (session) => session.attempt(work));
  change((turn) => crowd(turn, players, banked));

  const timings = new Timings();
  for (let round = 0; round < ROUNDS + WARM_UP; round++) {
    const pictures = round % 2 === 0;
    const form = pictures ? 'picture' : 'text';
    change((turn) => refill(turn, pictures));
    for (const [name, label] of ROUND) {
      // What was just taken out is the last thing in the sack.
      const newest = label === 'restore' && member.screen.controls.findLast(({ menu }) => menu?.startsWith('Put in'));
      const start = performance.now();
      if (newest) await member.use(newest);
      else await (label.startsWith('/') ? member.command(label.slice(1)) : member.press(label));
      const answered = performance.now();
      await floor.click(pictures);
      if (round < WARM_UP) continue;
      timings.add(`${form}: (floor)`, performance.now() - answered);
      timings.add(`${form}: ${name}`, answered - start);
    }
  }
  timings.print(`Money in ${title}`, (name) => ({
    'times the floor': rounded(timings.median(name) / timings.median(name.replace(/:.*/, ': (floor)'))),
  }));
  await bot.stop();
  await discord.close();
}

export async function run(): Promise<void> {
  await using floor = await startFloor(draw({ kind: 'inn', phase: 'night', rooms: [], improvements: 0 }));
  for (const inn of INNS) await timeInn(floor, inn);
}
