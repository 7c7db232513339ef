// Each kind of click, through real discord.js and the stand-in, turn about with a bot that does nothing.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startBot } from '../src/cli/bot.ts';
import { draw } from '../src/pictures/index.ts';
import { StandIn } from '../src/playground/stand-in.ts';
import { chooseClick } from './commands.ts';
import { startFloor } from './floor.ts';
import { rounded, Timings } from './timing.ts';
import { PLENTY, Whim } from './whim.ts';

const [CLICKS, WARM_UP, PLAYERS] = [8000, 500, 8];

export async function run(): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  await using floor = await startFloor(draw({ kind: 'inn', phase: 'night', rooms: [], improvements: 0 }));
  const discord = await StandIn.start();
  let now = Date.now();
  const { token, apiUrl } = discord;
  const bot = await startBot({
    token,
    apiUrl,
    folder: folder.path,
    content: PLENTY,
    log: pino(),
    now: () => now,
  });
  const members = Array.from({ length: PLAYERS }, (_, i) => discord.member(`Player ${i}`));
  for (const member of members) await member.command('inn');

  const [whim, timings] = [new Whim(Date.now()), new Timings()];
  for (let turn = 0; turn < CLICKS; turn++) {
    now += 3000;
    const { kind, click } = chooseClick(whim.chance.pick(members), whim);
    const start = performance.now();
    const { picture } = await click();
    const answered = performance.now();
    await floor.click(picture !== undefined);
    if (turn < WARM_UP) continue;
    const form = picture ? 'picture' : 'text';
    timings.add(`${form}: (floor)`, performance.now() - answered);
    for (const name of ['(all)', kind]) timings.add(`${form}: ${name}`, answered - start);
  }
  timings.print('Clicks in random play', (name) => ({
    'times the floor': rounded(timings.median(name) / timings.median(name.replace(/:.*/, ': (floor)'))),
  }));
  await bot.stop();
  await discord.close();
}
