import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../src/playground/stand-in.ts';
import { scratch } from '../store/scratch.ts';
import { launch } from './program.ts';

/** A stand-in and a working folder for one test. Whatever it runs can log in only to that stand-in. */
export async function host() {
  const [discord, cwd] = [await StandIn.start(), scratch()];
  onTestFinished(() => discord.close());
  const settings = { DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token };
  const run = (args = [], env = {}) => launch({ cwd, args, env: { ...settings, ...env } });
  return {
    discord,
    cwd,
    run,
    fileOf: (innId, dataDir = 'data') => join(cwd, dataDir, 'inns', `${innId}.sqlite`),
    /** Resolves once the bot is open. */
    async start(env = {}) {
      const bot = run([], env);
      await bot.link();
      return bot;
    },
  };
}
