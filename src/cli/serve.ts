// The two ways of running until told to stop: on Discord, and in the playground.
import { once } from 'node:events';
import { join } from 'node:path';
import { DiscordjsErrorCodes, Events } from 'discord.js';
import { loadShipped } from '../content/load.ts';
import { inviteLink } from '../discord/client.ts';
import { startPlayground } from '../playground/index.ts';
import { type Bot, startBot } from './bot.ts';
import { claim } from './claim.ts';
import { openEasel } from './easel.ts';
import { Failure } from './failure.ts';
import { standardLog } from './log.ts';
import type { Settings } from './settings.ts';

const REFUSED_TOKEN =
  "Discord refused DISCORD_TOKEN. Open your application's Bot page at https://discord.com/developers/applications, press Reset Token, and set the new one.";

const TOO_FEW_SHARDS =
  'Discord refused these shards. Raise SHARD_COUNT, or unset it and SHARD_IDS, and start the bot again.';

const FINAL_CLOSES: Record<number, string> = { 4004: REFUSED_TOKEN, 4010: TOO_FEW_SHARDS, 4011: TOO_FEW_SHARDS };

/** npm passes on a signal that its whole group also got, so the listeners stay for the second one. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
  });
}

function explainLogin(error: Error & { code?: unknown }): never {
  if (error.code === DiscordjsErrorCodes.TokenInvalid || error.message === 'Authentication failed')
    throw new Failure(REFUSED_TOKEN);
  if (['Invalid shard', 'Sharding is required'].includes(error.message)) throw new Failure(TOO_FEW_SHARDS);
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
    FINAL_CLOSES[code] ?? `Discord closed the connection for good, with code ${code}. Start the bot again.`,
  );
}

export async function serveDiscord({ apiUrl, folders, shards }: Settings, token: string): Promise<void> {
  const folder = folders.inns;
  using _ = claim(folder, shards);
  await using easel = openEasel();
  const starting = startBot({
    token,
    apiUrl,
    folder,
    shards,
    draw: easel.draw,
    content: loadShipped(),
    log: standardLog(),
  });
  await run(
    starting,
    ({ client }) =>
      `The Crooked Candle is open, as ${client.user.tag}. Invite it to a server:\n\n  ${inviteLink(client)}\n`,
  );
}

export async function servePlayground({ port, folders }: Settings): Promise<void> {
  const [folder, content] = [folders.playground, loadShipped()];
  using _ = claim(folder);
  const playground = await startPlayground({ port, stateFile: join(folder, 'channel.json') }).catch((error) => {
    if (error.syscall !== 'listen') throw error;
    throw new Failure(
      `Port ${port} is ${error.code === 'EADDRINUSE' ? 'in use' : 'not allowed'}. Set PORT to another.`,
    );
  });
  const starting = startBot({
    token: playground.token,
    apiUrl: playground.apiUrl,
    folder,
    content,
    log: standardLog(),
  });
  const welcome = `The Crooked Candle is open in the playground:\n\n  ${playground.url}\n\nTo run it on Discord, set DISCORD_TOKEN (see docs/hosting.md). Ctrl+C stops it.`;
  await run(starting, () => welcome).finally(playground.close);
}
