// Answering an interaction: with one request, unless the answer is going to be late.
import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Form } from '../screens/form.ts';
import { modalOf } from './modal.ts';
import type { Message } from './translate.ts';

/** Half of the three seconds that Discord allows. */
const LATE = 1500;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** A private message is edited in place. A public one is everybody's, so its buttons open a private one. */
function isInPlace(interaction: Answerable): interaction is MessageComponentInteraction {
  return !interaction.isChatInputCommand() && interaction.message?.flags.has(MessageFlags.Ephemeral) === true;
}

/** A form can follow neither a wait nor another form, and then `instead` is sent. */
export async function reply(
  interaction: Answerable,
  coming: Promise<Message | Form>,
  instead: () => Promise<Message>,
): Promise<void> {
  const late = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => late.resolve(undefined), LATE);
  const answer = await Promise.race([coming, late.promise]).finally(() => clearTimeout(timer));
  const asMessage = async (given: Message | Form): Promise<Message> => ('fields' in given ? instead() : given);
  if (!answer) {
    await (isInPlace(interaction)
      ? interaction.deferUpdate()
      : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
    await interaction.editReply(await asMessage(await coming));
  } else if ('fields' in answer && !interaction.isModalSubmit()) {
    await interaction.showModal(modalOf(answer, interaction.id.slice(-6)));
  } else {
    const message = await asMessage(answer);
    if (isInPlace(interaction)) await interaction.update(message);
    else await interaction.reply({ ...message, flags: message.flags | MessageFlags.Ephemeral });
  }
}
