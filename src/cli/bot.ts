// Wires the parts into a running bot.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.ts';
import { openOffice } from '../authoring/office.ts';
import type { Content } from '../content/content.ts';
import { Alerts } from '../discord/alerts.ts';
import { createClient } from '../discord/client.ts';
import { watchMembership } from '../discord/membership.ts';
import { Publisher } from '../discord/publisher.ts';
import { Router } from '../discord/router.ts';
import type { DrawLater } from '../discord/translate.ts';
import type { Game } from '../game/game.ts';
import { Inns } from '../store/inns.ts';
import { EVERY_INN, type Shards } from '../store/shards.ts';
import { discreet } from './log.ts';
import { Upkeep } from './upkeep.ts';

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  folder: string;
  /** Without them, every server, in as many shards as Discord recommends. */
  shards?: Shards;
  content: Content;
  log: Logger;
  /** Without it, pictures are drawn in this thread. */
  draw?: DrawLater;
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
  const { content, folder, shards = EVERY_INN } = options;
  const { now = Date.now, seed = (): number => randomInt(2 ** 31), spacing = 2000 } = options;
  const draw = options.draw ?? (await import('../pictures/index.ts')).draw;
  const inns = new Inns(folder);
  const log = discreet(options.log, options.token);
  const alerts = new Alerts();
  const client = createClient(options.apiUrl, options.shards);
  const office = openOffice({
    inns,
    folder,
    shards,
    content,
    now,
    seed,
    afterVisit(innId, { wakeAt, publishing }) {
      upkeep.wake(innId, wakeAt);
      if (publishing) publisher.flush(innId);
      else alerts.allClear(innId);
    },
  });
  const { game, library } = office;
  const publisher = new Publisher({ game, client, draw, log, spacing });
  const router = new Router({ office, commands, draw, log, alerts });
  const upkeep = new Upkeep({ inns, folder, shards, log, now, tend, tidy: () => office.sandboxes.sweep() });

  /** An inn whose own content has to be checked again comes back when that is done. */
  function tend(innId: string): void {
    if (!library.isStale(innId)) game.tend(innId, () => {});
    else
      library.ready(innId).then(
        () => upkeep.wake(innId, 0),
        (err) => log.warn({ err, inn: innId }, "An inn's own content could not be checked"),
      );
  }

  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    await publisher.stop();
    upkeep.stop();
    await office[Symbol.asyncDispose]();
    inns.close();
    await client.destroy();
  };

  watchMembership(client, upkeep);
  client.on(Events.InteractionCreate, (interaction) => router.handle(interaction));
  client.on(Events.Error, (err) => log.error({ err }, 'The connection to Discord failed'));
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
    const { application } = ready as Client<true>;
    if (shards.ids.includes(0)) await application.commands.set(commands.map(({ definition }) => definition.toJSON()));
    upkeep.start();
    return { client: ready, game, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
