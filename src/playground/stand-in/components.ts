// Message components: the limits that Discord sets on each, and ways to walk a tree of them.
import { ButtonStyle, ComponentType as Type } from 'discord.js';
import { z } from 'zod';
import type { Component, FileDisplay, Picture, TopLevelComponent } from '../shapes.ts';

export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(maxLength)
    .refine((value) => value.isWellFormed(), 'is cut in the middle of a character');
}

export function allDistinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

const ONE_EMOJI = /^\p{RGI_Emoji}$/v;

// Discord also takes an emoji whose variation selector is left off.
const emoji = z.object({
  name: z.string().refine((name) => ONE_EMOJI.test(name) || ONE_EMOJI.test(`${name}\uFE0F`), 'is not an emoji'),
});

const button = z
  .object({
    type: z.literal(Type.Button),
    style: z.literal([1, 2, 3, 4, 5]),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: text(100).optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button has only a url, and any other only a custom_id',
  );

const selectOption = z.object({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

export const select = z.object({
  type: z.literal(Type.StringSelect),
  custom_id: text(100),
  placeholder: text(150).optional(),
  disabled: z.boolean().optional(),
  options: z
    .array(selectOption)
    .min(1)
    .max(25)
    .refine((options) => allDistinct(options.map(({ value }) => value)), 'option values must be distinct'),
});

const row = z.object({
  type: z.literal(Type.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (controls) => controls.length === 1 || controls.every(({ type }) => type === Type.Button),
      'a select needs a row to itself',
    ),
});

const picture = z.object({
  media: z.object({ url: z.string().regex(/^(attachment|https?):\/\/./) }),
  description: text(1024).nullish(),
});
const thumbnail = picture.extend({ type: z.literal(Type.Thumbnail) });
const gallery = z.object({ type: z.literal(Type.MediaGallery), items: z.array(picture).min(1).max(10) });
export const textDisplay = z.object({ type: z.literal(Type.TextDisplay), content: text(4000) });

const section = z.object({
  type: z.literal(Type.Section),
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});

const separator = z.object({
  type: z.literal(Type.Separator),
  divider: z.boolean().optional(),
  spacing: z.literal([1, 2]).optional(),
});

const fileDisplay = z.object({
  type: z.literal(Type.File),
  file: z.object({ url: z.string().regex(/^attachment:\/\/./, 'must be an attachment:// address') }),
});

const blocks = [row, section, textDisplay, gallery, fileDisplay, separator] as const;

const container = z.object({
  type: z.literal(Type.Container),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const componentsSchema: z.ZodType<TopLevelComponent[]> = z.array(
  z.discriminatedUnion('type', [...blocks, container]),
);

/** Every component of a tree, in reading order. */
export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((component) => [
    component,
    ...('components' in component ? flatten(component.components) : []),
    ...('accessory' in component ? [component.accessory] : []),
  ]);
}

export function textsIn(components: readonly Component[]): string[] {
  return flatten(components).flatMap((component) => ('content' in component ? [component.content] : []));
}

export function picturesIn(components: readonly Component[]): Picture[] {
  return flatten(components).flatMap((component) => {
    if ('items' in component) return component.items;
    return 'media' in component ? [component] : [];
  });
}

export function filesIn(components: readonly Component[]): FileDisplay[] {
  return flatten(components).filter((component) => component.type === Type.File);
}

/** Everything that has an address: pictures and files. */
export function mediaIn(components: readonly Component[]): { url: string }[] {
  return [...picturesIn(components).map(({ media }) => media), ...filesIn(components).map(({ file }) => file)];
}
