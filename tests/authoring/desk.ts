// What the authoring tests do over and over.
import { expect } from 'vitest';
import { openInn } from '../support/bot.ts';

export const BUFTON = {
  Name: 'Colonel Bufton',
  Archetype: 'Old soldier',
  Greeting: 'I have been shot at in better inns than this.',
  Prize: 'a golden duck',
  Secret: 'I cannot sleep without the duck.',
};

export const owl = (value = 36, id = 'owl') => `[items.${id}]
name = "stuffed owl"
look = "It has seen everything."
icon = "barn-owl"
material = "cloth"
size = "medium"
weight = "light"
value = ${value}
`;

/** Its text without markdown's escapes. */
export const said = (screen) => screen.text.replaceAll('\\', '');
export const upload = (member, bytes, name = 'pack.toml') =>
  member.command('content upload', { file: { name, bytes } });

export async function install(member, bytes, name = 'pack.toml') {
  await upload(member, bytes, name);
  return member.press('Apply');
}

export async function exported(member, entry = undefined) {
  return (await member.command('content export', entry ? { entry } : {})).files[0]?.bytes.toString();
}

export async function fillIn(member, kind, values) {
  await member.command(`content new ${kind}`);
  return member.submit(values);
}

/** One bot for a whole file, since each starts a worker. Each test takes a server of its own. */
export async function openOffice() {
  const inn = await openInn();
  return Object.assign(inn, {
    async server() {
      const guildId = inn.discord.addGuild();
      while (!inn.bot.client.guilds.cache.has(guildId)) await new Promise((resolve) => setTimeout(resolve, 5));
      const [ada, bea] = ['Ada', 'Bea'].map((name) => inn.discord.member(name + guildId, { admin: true, guildId }));
      const tend = (work) => inn.bot.game.tend(guildId, work);
      return { guildId, ada, bea, player: inn.discord.member('Pip', { guildId }), tend };
    },
    expectNoComplaints: () => expect([...inn.logs, ...inn.discord.refusals]).toEqual([]),
  });
}
