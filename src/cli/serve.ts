// The two ways of running until told to stop: on Discord, and in the playground.
import { once } from 'node:events';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DiscordjsErrorCodes, Events } from 'discord.js';
import { pino } from 'pino';
import { loadShipped } from '../content/load.ts';
import { inviteLink } from '../discord/client.ts';
import { startPlayground } from '../playground/index.ts';
import { type Bot, startBot } from './bot.ts';
import { Failure } from './failure.ts';
import type { Settings } from './settings.ts';

const REFUSED_TOKEN =
  "Discord refused DISCORD_TOKEN. Open your application's Bot page at https://discord.com/developers/applications, press Reset Token, and set the new one.";

function claimFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    throw new Failure(
      `Cannot keep data in ${folder} (${(error as NodeJS.ErrnoException).code}). Set DATA_DIR to a folder that you can write to.`,
    );
  }
}

/** npm passes on a signal that its whole group also got, so the listeners stay for the second one. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
  });
}

function explainLogin(error: Error & { code?: unknown }): never {
  if (error.code === DiscordjsErrorCodes.TokenInvalid || error.message === 'Authentication failed')
    throw new Failure(REFUSED_TOKEN);
  const cause = error.cause instanceof Error ? error.cause.message : error.message;
  throw new Failure(
    `Could not log in to Discord (${cause}). Check the network, and DISCORD_API_URL if you have set it.`,
  );
}

/** Runs the bot until a signal, or until Discord hangs up for good. */
async function run(starting: Promise<Bot>, announce: (bot: Bot) => string): Promise<void> {
  const stopping = stopSignal();
  const bot = await Promise.race([starting.catch(explainLogin), stopping]);
  if (!bot) return;
  console.log(announce(bot));
  const closed = await Promise.race([stopping, once(bot.client, Events.ShardDisconnect)]).finally(bot.stop);
  if (!closed) return;
  const [{ code }] = closed as [{ code: number }];
  throw new Failure(
    code === 4004 ? REFUSED_TOKEN : `Discord closed the connection for good, with code ${code}. Start the bot again.`,
  );
}

export async function serveDiscord({ apiUrl, folders }: Settings, token: string): Promise<void> {
  const starting = startBot({ token, apiUrl, folder: claimFolder(folders.inns), content: loadShipped(), log: pino() });
  await run(
    starting,
    ({ client }) =>
      `The Crooked Candle is open, as ${client.user.tag}. Invite it to a server:\n\n  ${inviteLink(client)}\n`,
  );
}

export async function servePlayground({ port, folders }: Settings): Promise<void> {
  const [folder, content] = [claimFolder(folders.playground), loadShipped()];
  const playground = await startPlayground({ port, stateFile: join(folder, 'channel.json') }).catch((error) => {
    if (error.syscall !== 'listen') throw error;
    throw new Failure(
      `Port ${port} is ${error.code === 'EADDRINUSE' ? 'in use' : 'not allowed'}. Set PORT to another.`,
    );
  });
  const starting = startBot({ token: playground.token, apiUrl: playground.apiUrl, folder, content, log: pino() });
  const welcome = `The Crooked Candle is open in the playground:\n\n  ${playground.url}\n\nTo run it on Discord, set DISCORD_TOKEN (see docs/hosting.md). Ctrl+C stops it.`;
  await run(starting, () => welcome).finally(playground.close);
}
