// The real bot, logged in to the stand-in for Discord, with an inn of its own and a clock that the test turns.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startBot } from '../../src/cli/bot.ts';
import { loadShipped } from '../../src/content/load.ts';
import { StandIn } from '../../src/playground/stand-in.ts';

export async function openInn({ seed = 1, content = loadShipped() } = {}) {
  const discord = await StandIn.start();
  const folder = mkdtempSync(join(tmpdir(), 'crooked-candle-'));
  const clock = { now: Date.UTC(2027, 0, 1) };
  /** What was logged at the level of a warning or worse. */
  const logs = [];
  const log = pino({ level: 'warn' }, { write: (line) => logs.push(JSON.parse(line)) });
  const { token, apiUrl } = discord;
  const start = () =>
    startBot({ token, apiUrl, folder, content, log, now: () => clock.now, seed: () => seed, spacing: 10 });

  const inn = {
    discord,
    bot: await start(),
    clock,
    folder,
    logs,
    async restart() {
      await inn.bot.stop();
      inn.bot = await start();
    },
    async close() {
      await inn.bot.stop();
      await discord.close();
      rmSync(folder, { recursive: true });
    },
  };
  return inn;
}
