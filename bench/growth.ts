// Everything that a member or a host can do, turn about in a new inn and in a huge one. GROWTH_PLAYERS sets its size.
import { mkdirSync, mkdtempDisposableSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { startBot } from '../src/cli/bot.ts';
import { type Member, StandIn } from '../src/playground/stand-in.ts';
import { Inns } from '../src/store/inns.ts';
import { Child } from './child.ts';
import { chooseClick, EVERY_COMMAND, valuesFor } from './commands.ts';
import { leaveGrownInn } from './grown.ts';
import { rounded, Timings } from './timing.ts';
import { PLENTY, Whim } from './whim.ts';

const [CLICKS, ROUNDS, MEMBERS] = [4000, 5, 4];

interface Site {
  home: string;
  folder: string;
  discord: StandIn;
  timings: Timings;
  whim: Whim;
  admin: Member;
  members: [Member, ...Member[]];
}

async function openSite(stack: AsyncDisposableStack, players: number): Promise<Site> {
  const home = stack.use(mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'))).path;
  const discord = stack.adopt(await StandIn.start(), (started) => started.close());
  const folder = join(home, 'inns');
  const file = new Inns(folder).path(discord.guildId);
  mkdirSync(folder);
  leaveGrownInn(file, players);
  console.log(`An inn of ${players} players takes ${rounded(statSync(file).size / 1e6)} MB.`);
  const members = Array.from({ length: MEMBERS }, (_, i) => discord.member(`Player ${i}`)) as Site['members'];
  const admin = discord.member('Admin', { admin: true });
  return { home, folder, discord, timings: new Timings(), whim: new Whim(1), admin, members };
}

async function timeHosting({ home, discord, timings, admin }: Site): Promise<void> {
  {
    await using bot = new Child(discord, home);
    await timings.wait('host: start, to the first answer', () => bot.online(discord).then(() => admin.command('inn')));
  }
  for (const args of [['check'], ['verify'], ['backup', 'copy']]) {
    const code = await timings.wait(`host: ${args[0]}`, () => new Child(discord, home, args).ended);
    if (code !== 0) throw new Error(`${args[0]} ended with code ${code}`);
  }
}

/** Among them is `/admin phase`, which brings the dawn. */
async function timeCommands({ admin, members: [other], timings }: Site): Promise<void> {
  for (const command of EVERY_COMMAND.filter(({ name }) => name !== 'admin audit')) {
    const values = await valuesFor(admin, command, other.id);
    await timings.wait(`/${command.name}`, () => admin.command(command.name, values));
  }
}

async function timeChores({ admin, members: [other], timings }: Site): Promise<void> {
  let auditing = true;
  // The stand-in gives up on a deferred answer long before Discord would.
  const audit = timings
    .wait('/admin audit', () => admin.command('admin audit').catch((error) => console.log(error.message)))
    .finally(() => (auditing = false));
  for (; auditing; await setTimeout(20)) await timings.wait('/inn during an audit', () => other.command('inn'));
  await audit;
  await admin.command('admin reset', { player: other.id });
  await timings.wait('erasing a player', () => admin.press('Reset them'));
}

export async function run(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const sites = [await openSite(stack, 0), await openSite(stack, Number(process.env.GROWTH_PLAYERS ?? 5000))] as const;
  for (const site of sites) await timeHosting(site);
  let now = Date.now();
  for (const { discord, folder, members } of sites) {
    const { token, apiUrl } = discord;
    stack.defer((await startBot({ token, apiUrl, folder, content: PLENTY, log: pino(), now: () => now })).stop);
    for (const member of members) await member.command('inn');
  }
  for (let turn = 0; turn < CLICKS; turn++, now += 3000)
    for (const { whim, members, timings } of sites) {
      const { kind, click } = chooseClick(whim.chance.pick(members), whim);
      await timings.wait('(all of random play)', () => timings.wait(kind, click));
    }
  for (let round = 0; round < ROUNDS; round++) for (const site of sites) await timeCommands(site);
  for (const site of sites) await timeChores(site);

  const [{ timings: small }, { timings: large }] = sites;
  large.print('In the huge inn', (name) => ({
    'in the new': rounded(small.median(name)),
    times: rounded(large.median(name) / small.median(name)),
  }));
}
