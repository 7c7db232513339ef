// Each kind of click, through real discord.js and the stand-in, turn about with a bot that does nothing.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startBot } from '../src/cli/bot.ts';
import { decode } from '../src/discord/codes.ts';
import { draw } from '../src/pictures/index.ts';
import { type Control, StandIn } from '../src/playground/stand-in.ts';
import { startFloor } from './floor.ts';
import { rounded, Timings } from './timing.ts';
import { PLENTY, Whim } from './whim.ts';

const [CLICKS, WARM_UP, PLAYERS] = [8000, 500, 8];
const COMMANDS = ['inn', 'talk', 'journal', 'steal', 'raid', 'sack', 'shop', 'help'];

/** The first word of its move's id. */
function kindOf({ value, customId }: Control): string {
  const intent = decode(value ?? customId);
  return intent && 'claim' in intent ? (intent.claim.id.split('-')[0] as string) : 'page';
}

export async function run(): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  await using floor = await startFloor(draw({ kind: 'inn', phase: 'night', rooms: [] }));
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
  for (let click = 0; click < CLICKS; click++) {
    now += 3000;
    const member = whim.chance.pick(members);
    const command = whim.chance.percent(6) && whim.chance.pick(COMMANDS);
    const control = whim.pick(member.screen.controls, kindOf);
    const start = performance.now();
    const { picture } = await (command ? member.command(command) : member.use(control));
    const answered = performance.now();
    await floor.click(picture !== undefined);
    if (click < WARM_UP) continue;
    const form = picture ? 'picture' : 'text';
    timings.add(`${form}: (floor)`, performance.now() - answered);
    for (const kind of ['(all)', command ? `/${command}` : kindOf(control)])
      timings.add(`${form}: ${kind}`, answered - start);
  }
  timings.print('Clicks in random play', (name) => ({
    'times the floor': rounded(timings.median(name) / timings.median(name.replace(/:.*/, ': (floor)'))),
  }));
  await bot.stop();
  await discord.close();
}
