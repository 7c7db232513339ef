// The publisher at its real spacing, under Discord's rate limits.
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { afterAll, expect, test, vi } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { loadShipped } from '../../src/content/load.ts';
import { postOn, publish, touch } from '../../src/game/world/outbox.ts';
import { StandIn } from '../../src/playground/stand-in.ts';
import { POSTS } from '../../src/screens/index.ts';
import { notice } from '../../src/screens/notices.ts';
import { t } from '../../src/screens/text.ts';
import { temporaryFolder } from '../support/bot.ts';

const [discord, folder] = [await StandIn.start(), temporaryFolder()];
const { token, apiUrl } = discord;
const bot = await startBot({
  token,
  apiUrl,
  folder: folder.path,
  content: loadShipped(),
  log: pino({ enabled: false }),
});
discord.limitRates();

const moves = [];
vi.spyOn(POSTS, 'board').mockImplementation((_, key) => notice('good', t`Post ${key}: ${moves[key]} moves`, []));

afterAll(async () => {
  await bot.stop();
  await discord.close();
  folder.remove();
});

/** A new post in a server, which shows how many moves were made on it. */
function hang(guildId) {
  const key = moves.push(0) - 1;
  const tend = (work) => bot.game.tend(guildId, work);
  tend((world) => publish(world, 'board', discord.channelsOf(guildId)[0].id, key));
  const shown = () => discord.publicScreens().some(({ text }) => text.includes(`Post ${key}: ${moves[key]} moves`));
  return {
    move() {
      moves[key]++;
      tend((world) => touch(world, 'board', key));
    },
    status: () => tend((world) => postOn(world, 'board', key).status),
    shownWithin: (timeout) => vi.waitUntil(shown, { timeout, interval: 10 }),
  };
}

test.concurrent('a new post appears at once, and the last of many edits within three seconds', async () => {
  const guildId = discord.addGuild();
  const busy = hang(guildId);
  await busy.shownWithin(1000);
  for (let count = 0; count < 200; count++) await sleep(20).then(busy.move);
  await Promise.all([busy.shownWithin(3000), hang(guildId).shownWithin(1000)]);
  expect(discord.rateLimited).toBe(0);
});

test.concurrent.each([
  [
    'a permission',
    (_id, [inn]) => discord.denyPermissions(inn.id, ['ViewChannel']),
    (_id, [inn]) => discord.restorePermissions(inn.id),
  ],
  ['the bot', (id) => discord.removeBot(id), (id) => discord.restoreGuild(id)],
])('writes resume within a turn when %s is back', async (_, lose, regain) => {
  const guildId = discord.addGuild();
  const post = hang(guildId);
  await post.shownWithin(1000);
  lose(guildId, discord.channelsOf(guildId));
  post.move();
  // The inn of a server that the bot has left cannot be looked at.
  await vi.waitUntil(() => Promise.try(post.status).then((status) => status === 'forbidden', Boolean), {
    timeout: 3000,
  });
  // Long enough for that look at the inn to be forgotten: only Discord's event may wake the publisher.
  await sleep(50);
  regain(guildId, discord.channelsOf(guildId));
  await post.shownWithin(3000);
});
