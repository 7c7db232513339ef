import { expect, test } from 'vitest';
import { discord, inn } from './toy-server.ts';

function post(channelId) {
  const headers = { authorization: `Bot ${discord.token}` };
  return fetch(`${discord.apiUrl}/v10/channels/${channelId}/messages`, {
    method: 'POST',
    headers,
    body: '{"content":"a"}',
  });
}

test('the sixth request in five seconds is refused, in that channel alone, until limits are lifted', async () => {
  discord.limitRates();
  const replies = await Array.fromAsync({ length: 6 }, () => post(inn.id));
  expect(replies.map(({ headers }) => headers.get('x-ratelimit-remaining')).join('')).toBe('432100');
  expect(replies.map(({ status }) => status).slice(4)).toEqual([200, 429]);
  expect((await replies[5].json()).retry_after).toBeGreaterThan(3);
  expect((await post(discord.channels[1].id)).status).toBe(200);
  discord.limitRates(false);
  expect((await post(inn.id)).status).toBe(200);
  expect([discord.rateLimited, discord.publicScreens().length]).toEqual([1, 7]);
});

test('discord.js keeps to the limits by their headers', async () => {
  discord.limitRates({ requests: 2, perMs: 200 });
  const message = await inn.send('a');
  const start = performance.now();
  for (const words of 'bcdef') await message.edit(words);
  expect(performance.now() - start).toBeGreaterThan(400);
  expect(discord.rateLimited).toBe(0);
});

test('a 429 on demand is waited out', async () => {
  discord.failNext({ route: /^POST \/channels/, status: 429, global: true });
  const start = performance.now();
  await inn.send('a');
  expect(performance.now() - start).toBeGreaterThan(1000);
  expect([discord.rateLimited, discord.publicScreens().length]).toEqual([1, 1]);
});
