// Wires the parts into a running bot.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.ts';
import type { Content } from '../content/content.ts';
import { createClient } from '../discord/client.ts';
import { Publisher } from '../discord/publisher.ts';
import { Router } from '../discord/router.ts';
import { Game } from '../game/game.ts';
import { draw } from '../pictures/index.ts';
import { Scheduler } from '../scheduler/scheduler.ts';
import { Inns } from '../store/inns.ts';

const RETRY_AFTER = 60_000;

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  folder: string;
  content: Content;
  log: Logger;
  now?: () => number;
  seed?: () => number;
  /** Milliseconds between edits of a public message. */
  spacing?: number;
}

export interface Bot {
  client: Client<true>;
  game: Game;
  stop(): Promise<void>;
}

/** Resolves once the bot is logged in and its commands are registered. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { content, log, now = Date.now, seed = (): number => randomInt(2 ** 31), spacing = 2000 } = options;
  const inns = new Inns(options.folder);
  const client = createClient(options.apiUrl);
  const game = new Game({
    inns,
    content,
    now,
    seed,
    afterVisit(innId, { wakeAt, publishing }) {
      scheduler.set(innId, wakeAt);
      if (publishing) publisher.flush(innId);
    },
  });
  const publisher = new Publisher({ game, client, draw, log, spacing });
  const router = new Router({ game, commands, draw, log });

  /** One inn's trouble is no other's. */
  const guarded = (innId: string, work: () => void): void => {
    try {
      work();
    } catch (err) {
      log.error({ err, inn: innId }, 'An inn could not be brought up to date');
      scheduler.set(innId, now() + RETRY_AFTER);
    }
  };
  const scheduler = new Scheduler((innId) => guarded(innId, () => game.tend(innId, () => {})), now);

  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    await publisher.stop();
    scheduler.stop();
    inns.close();
    await client.destroy();
  };

  client.on(Events.InteractionCreate, (interaction) => router.handle(interaction));
  client.on(Events.Error, (err) => log.error({ err }, 'The connection to Discord failed'));
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
    const { application } = ready as Client<true>;
    await application.commands.set(commands.map(({ definition }) => definition.toJSON()));
    for (const innId of inns.ids()) guarded(innId, () => scheduler.set(innId, inns.nextDue(innId)));
    return { client: ready, game, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
