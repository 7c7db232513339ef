// A message as a test reads it.
import { ComponentType } from 'discord.js';
import type { Component } from '../shapes.ts';
import { filesIn, flatten, picturesIn, textsIn } from './components.ts';
import type { Form } from './form.ts';
import { attachmentAt, type Message, viewerOf } from './message.ts';

/** An enabled button, or one option of an enabled select. */
export interface Control {
  readonly kind: 'button' | 'option';
  readonly label: string;
  readonly description?: string;
  readonly customId: string;
  readonly value?: string;
  /** The placeholder of an option's select. */
  readonly menu?: string;
}

/** A snapshot: later edits of the message do not change it. */
export interface Screen {
  readonly messageId: string;
  readonly channelId: string;
  readonly private: boolean;
  /** All of its text, as the markdown that the bot sent. */
  readonly text: string;
  readonly controls: readonly Control[];
  /** The labels of the buttons and options that are shown but cannot be used. */
  readonly disabled: readonly string[];
  readonly picture?: { readonly bytes: Buffer; readonly alt: string };
  /** What its File components offer for download. */
  readonly files: readonly { readonly name: string; readonly bytes: Buffer }[];
  /** The modal that is open over it. */
  readonly form?: Form;
}

/** What lies under a modal that a command has opened. */
export function blankScreen(channelId: string): Screen {
  return { messageId: '', channelId, private: true, text: '', controls: [], disabled: [], files: [] };
}

export function screenOf(message: Message): Screen {
  const components = flatten(message.components);
  const [picture] = picturesIn(message.components);
  const file = picture && attachmentAt(message, picture.media.url);
  return {
    messageId: message.id,
    channelId: message.channelId,
    private: viewerOf(message) !== undefined,
    text: message.content || textsIn(message.components).join('\n'),
    controls: components.filter((component) => !isDisabled(component)).flatMap(controlsOf),
    disabled: components
      .filter(isDisabled)
      .flatMap(controlsOf)
      .map(({ label }) => label),
    picture: file && { bytes: file.bytes, alt: picture.description ?? '' },
    files: filesIn(message.components)
      .flatMap(({ file: { url } }) => attachmentAt(message, url) ?? [])
      .map(({ name, bytes }) => ({ name, bytes })),
  };
}

function isDisabled(component: Component): boolean {
  return 'disabled' in component && component.disabled === true;
}

function controlsOf(component: Component): Control[] {
  if (component.type === ComponentType.Button && component.custom_id) {
    return [{ kind: 'button', label: component.label ?? component.emoji?.name ?? '', customId: component.custom_id }];
  }
  if (component.type !== ComponentType.StringSelect) return [];
  return component.options.map(({ label, description, value }) => ({
    kind: 'option',
    label,
    description,
    customId: component.custom_id,
    value,
    menu: component.placeholder,
  }));
}
