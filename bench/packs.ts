// Uploading packs through discord.js and the stand-in, and what a large one costs everybody else.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { startBot } from '../src/cli/bot.ts';
import { MOST_ENTRIES } from '../src/content/limits.ts';
import { type Member, StandIn } from '../src/playground/stand-in.ts';
import { rounded, Timings } from './timing.ts';
import { PLENTY, Whim } from './whim.ts';

const SIZES = [1000, 2000, 5000, 10_000, MOST_ENTRIES];
const [RUNS, CLICKS] = [3, 1500];

/** Of each twenty entries, seventeen are items, and then a loot table, a guest and a dialog. */
function entry(i: number): string {
  const kinds = [
    `[loot.e${i}]\ne${i - 1} = 2\ne${i - 2} = 1\n`,
    `[people.e${i}]\nname = "Guest ${i}"\ndialog = "e${i + 1}"
face = { head = "bun", skin = "#925c38", hair = "#3b2a22", clothes = "#e0c381" }
guest = { archetype = "pedlar", prize = { item = "e${i - 2}", place = "pillow", odds = 15 } }\n`,
    `[dialogs.e${i}]\nentry_node_id = 0\nnodes = [
{ type = "Lines", id = 0, text = "Wipe your boots.", next_node_id = 1 },
{ type = "Responses", id = 1, options = [{ text = "Again?", next_node_id = 0 }, { text = "No.", next_node_id = -1 }] }]\n`,
  ];
  const item = `[items.e${i}]\nname = "owl ${i}"\nlook = "It has seen everything."\nicon = "barn-owl"
material = "cloth"\nsize = "small"\nweight = "light"\nvalue = ${i % 50}\n`;
  return kinds[(i % 20) - 17] ?? item;
}

/** The time from sending the file to its being live. */
async function install(admin: Member, size: number): Promise<number> {
  const bytes = Array.from({ length: size }, (_, i) => entry(i)).join('');
  const start = performance.now();
  await admin.command('content upload', { file: { name: 'pack.toml', bytes } });
  await admin.press('Apply');
  return performance.now() - start;
}

async function timeClick(player: Member, whim: Whim): Promise<number> {
  const control = whim.pick(
    player.screen.controls,
    ({ customId, value }) => (value ?? customId).split(':').at(-1) ?? '',
  );
  const start = performance.now();
  await (whim.chance.percent(6) ? player.command(whim.chance.pick(['steal', 'talk', 'sack'])) : player.use(control));
  return performance.now() - start;
}

export async function run(): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  const discord = await StandIn.start();
  const servers = Array.from({ length: SIZES.length * RUNS + 2 }, () => discord.addGuild());
  const newAdmin = (): Member => discord.member('Admin', { admin: true, guildId: servers.pop() });
  const { token, apiUrl } = discord;
  const bot = await startBot({ token, apiUrl, folder: folder.path, content: PLENTY, log: pino(), seed: () => 1 });

  const uploads = new Timings();
  uploads.add(' 1000, starting the worker', await install(newAdmin(), 1000));
  for (const size of SIZES)
    for (let run = 0; run < RUNS; run++) uploads.add(`${size} entries`.padStart(13), await install(newAdmin(), size));
  uploads.print('Entries uploaded, checked and live', (name) => ({
    'per 1,000': rounded((1000 * uploads.median(name)) / Number.parseInt(name, 10)),
  }));

  const [clicks, whim, admin] = [new Timings(), new Whim(1), newAdmin()];
  const [plain, laden] = [discord.member('Ann'), discord.member('Bram', { guildId: admin.guildId })];
  for (const player of [plain, laden]) await player.command('inn');
  for (let click = 0; click < CLICKS / 3; click++) await timeClick(plain, whim);
  const installing = install(admin, MOST_ENTRIES);
  do clicks.add('during the largest upload', await timeClick(plain, whim));
  while (!(await Promise.race([installing, sleep(10)])));
  for (let click = 0; click < CLICKS; click++) {
    clicks.add('with no pack', await timeClick(plain, whim));
    clicks.add('with the largest pack', await timeClick(laden, whim));
  }
  clicks.print('Clicks in random play', (name) => ({ slowest: rounded(clicks.percentile(name, 1)) }));
  await bot.stop();
  await discord.close();
}
