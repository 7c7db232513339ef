// A stand-in with the toy bot logged in, made afresh for each test of the file that imports this.
import type { TextChannel } from 'discord.js';
import { afterEach, beforeEach } from 'vitest';
import { type Member, StandIn } from '../../src/playground/stand-in.ts';
import { startToyBot, type ToyBot } from './toy-bot.ts';

export let discord: StandIn;
export let bot: ToyBot;
export let ann: Member;
export let inn: TextChannel;

beforeEach(async () => {
  discord = await StandIn.start();
  [bot] = await Promise.all([startToyBot(discord), discord.commandsRegistered()]);
  ann = discord.member('Ann');
  inn = bot.client.channels.cache.get(discord.channels[0].id);
});

afterEach(async () => {
  await bot.client.destroy();
  await discord.close();
});

export async function restartBot(options = {}) {
  await bot.client.destroy();
  bot = await startToyBot(discord, options);
}

/** Has the bot answer the next interaction in this way, and gives the result of that. */
export const answering = (handle) =>
  new Promise((resolve) => {
    bot.handle = (interaction) => resolve(handle(interaction));
  });
