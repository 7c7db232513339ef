// A discord.js bot that does nothing but answer, which is the least that any click can cost.
import { once } from 'node:events';
import { ButtonStyle, ComponentType, Events, MessageFlags } from 'discord.js';
import { createClient } from '../src/discord/client.ts';
import { slash } from '../src/discord/command.ts';
import { StandIn } from '../src/playground/stand-in.ts';

export interface Floor extends AsyncDisposable {
  click(withPicture: boolean): Promise<unknown>;
}

export async function startFloor(picture: Buffer): Promise<Floor> {
  const discord = await StandIn.start();
  const client = createClient(discord.apiUrl);
  const buttons = ['text', 'picture'].map((label) => ({
    type: ComponentType.Button as const,
    style: ButtonStyle.Primary as const,
    label,
    custom_id: label,
  }));
  const row = { type: ComponentType.ActionRow, components: buttons } as const;
  const gallery = {
    type: ComponentType.MediaGallery,
    items: [{ media: { url: 'attachment://a.jpg' }, description: 'a' }],
  };
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isChatInputCommand())
      return interaction.reply({ components: [row], flags: MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral });
    if (!interaction.isButton()) return;
    if (interaction.customId === 'text') return interaction.update({ components: [row], files: [] });
    return interaction.update({ components: [gallery, row], files: [{ attachment: picture, name: 'a.jpg' }] });
  });
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.application?.commands.set([slash('go', 'Go').toJSON()]);
  const member = discord.member('Floor');
  await member.command('go');
  return {
    click: (withPicture) => member.press(withPicture ? 'picture' : 'text'),
    async [Symbol.asyncDispose]() {
      await client.destroy();
      await discord.close();
    },
  };
}
