// One process with a whole shard of inns, clicked at a fixed rate whether or not it keeps up.
// LOAD_SECONDS and LOAD_RATE change the run, and BOT_NODE_FLAGS are given to the bot's Node, as for a profile.
import { mkdirSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { StandIn } from '../src/playground/stand-in.ts';
import { Inns } from '../src/store/inns.ts';
import { Child, slowDisk } from './child.ts';
import { Crowd, NAMES } from './crowd.ts';
import { leavePlayedInns } from './played.ts';
import { rounded, Timings } from './timing.ts';

const [INNS, PARTS, SYNC_MS, P99_MS] = [2500, 10, 5, 100];
const SLOW_RATES = [25, 50, 75, 100, 125, 150, 200, 250];

type Drive = (rate: number, seconds: number) => Promise<{ p99: number; unanswered: number }>;

async function withShard(syncMs: number, work: (drive: Drive) => Promise<unknown>): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  await using stack = new AsyncDisposableStack();
  const discord = stack.adopt(await StandIn.start(), (started) => started.close());
  const guildIds = [discord.guildId, ...Array.from({ length: INNS - 1 }, () => discord.addGuild())];
  discord.recommendShards(1);
  const [innFolder, playerIds] = [join(folder.path, 'inns'), NAMES.map((name) => discord.member(name).id)];
  mkdirSync(innFolder);
  leavePlayedInns(new Inns(innFolder), guildIds, playerIds);

  const env = syncMs > 0 ? slowDisk(folder.path, syncMs) : {};
  const started = performance.now();
  const bot = stack.use(new Child(discord, folder.path, [], env));
  await bot.online(discord);
  await discord.member(NAMES[0] as string).command('inn');
  console.log(`\n${INNS} inns, ${syncMs} ms added to a sync. First answer: ${rounded(performance.now() - started)}`);
  const crowd = new Crowd(discord, guildIds);
  await crowd.gather();
  await work((rate, seconds) => drive(bot, crowd, rate, seconds));
}

async function drive(bot: Child, crowd: Crowd, rate: number, seconds: number): ReturnType<Drive> {
  const [timings, clicks, before, cpu] = [new Timings(), rate * seconds, { ...crowd.counts }, bot.cpu];
  const [memory, answers] = [new Map<string, number>(), [] as Promise<void>[]];
  let unanswered = 0;
  const [start, own] = [performance.now(), process.cpuUsage()];
  for (let click = 0; click < clicks; click++) {
    const due = start + (click * 1000) / rate;
    const early = due - performance.now();
    if (early > 0) await setTimeout(early);
    const part = `part ${Math.floor((click * PARTS) / clicks)}`;
    memory.getOrInsertComputed(part, () => bot.megabytes);
    const answer = crowd.click().catch((error) => void (unanswered++ || console.error(error.message)));
    answers.push(
      answer.then(() => {
        for (const name of ['all', part]) timings.add(name, performance.now() - due);
      }),
    );
  }
  await Promise.all(answers);
  memory.set('all', bot.megabytes);
  timings.print(`${rate} clicks a second for ${seconds} s, from when each was due`, (name) => ({
    MB: memory.get(name),
  }));
  const percent = (key: keyof Crowd['counts']): number => rounded((100 * (crowd.counts[key] - before[key])) / clicks);
  const { user, system } = process.cpuUsage(own);
  console.log(`Unanswered: ${unanswered}. With a picture: ${percent('pictures')}%. Cold: ${percent('cold')}%.`);
  console.log(
    `CPU a click: ${rounded((bot.cpu - cpu) / clicks)}, and the stand-in's ${rounded((user + system) / 1000 / clicks)}.`,
  );
  return { p99: timings.percentile('all', 0.99), unanswered };
}

export function run(): Promise<void> {
  const { LOAD_RATE = 250, LOAD_SECONDS = 300 } = process.env;
  return withShard(0, (drive) => drive(Number(LOAD_RATE), Number(LOAD_SECONDS)));
}

/** Raises the rate on an ordinary disk until clicks go unanswered. */
export function runOnSlowDisk(): Promise<void> {
  return withShard(SYNC_MS, async (drive) => {
    const best = { promptly: 0, atAll: 0 };
    for (const rate of SLOW_RATES) {
      const { p99, unanswered } = await drive(rate, Number(process.env.LOAD_SECONDS ?? 30));
      if (unanswered > 0 || p99 > 1000) break;
      Object.assign(best, { atAll: rate }, p99 < P99_MS && { promptly: rate });
    }
    console.log(`\nClicks a second with p99 under ${P99_MS} ms: ${best.promptly}. Under a second: ${best.atAll}.`);
  });
}
