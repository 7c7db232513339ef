// The real bot, logged in to the stand-in for Discord, with an inn of its own and a clock that the test turns.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startBot } from '../../src/cli/bot.ts';
import { loadShipped } from '../../src/content/load.ts';
import { StandIn } from '../../src/playground/stand-in.ts';

export const temporaryFolder = () => mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));

export async function runBot({ token, apiUrl }, folder, { seed = 1, content = loadShipped() } = {}) {
  const clock = { now: Date.UTC(2027, 0, 1) };
  /** What was logged at the level of a warning or worse. */
  const logs = [];
  const log = pino({ level: 'warn' }, { write: (line) => logs.push(JSON.parse(line)) });
  const start = () =>
    startBot({ token, apiUrl, folder, content, log, now: () => clock.now, seed: () => seed, spacing: 10 });
  const inn = {
    bot: await start(),
    clock,
    folder,
    logs,
    async restart() {
      await inn.bot.stop();
      inn.bot = await start();
    },
  };
  return inn;
}

export async function openInn(options = {}) {
  const [discord, folder] = [await StandIn.start(), temporaryFolder()];
  const inn = await runBot(discord, folder.path, options);
  async function close() {
    await inn.bot.stop();
    await discord.close();
    folder.remove();
  }
  return Object.assign(inn, { discord, close, [Symbol.asyncDispose]: close });
}
