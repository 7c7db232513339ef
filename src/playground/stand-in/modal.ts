// A modal as a bot sends it: the limits that Discord sets, and the defaults that it fills in.
import { ComponentType as Type } from 'discord.js';
import { z } from 'zod';
import type { Labelled, Modal } from '../shapes.ts';
import { allDistinct, select, text, textDisplay } from './components.ts';

const required = z.boolean().default(true);

const textInput = z
  .object({
    type: z.literal(Type.TextInput),
    custom_id: text(100),
    style: z.literal([1, 2]),
    label: z.never('a text input in a Label has no label of its own').optional(),
    placeholder: text(100).optional(),
    value: z.literal('').or(text(4000)).default(''),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required,
  })
  .refine((input) => input.min_length <= input.max_length, 'min_length is above max_length')
  .refine(
    ({ value, min_length, max_length }) => !value || (value.length >= min_length && value.length <= max_length),
    'the prefilled value is outside min_length and max_length',
  );

function counted(most: number): { min_values: z.ZodDefault<z.ZodInt>; max_values: z.ZodDefault<z.ZodInt> } {
  return { min_values: z.int().min(0).max(most).default(1), max_values: z.int().min(1).max(most).default(1) };
}

const choice = select
  .extend({ ...counted(25), required, disabled: z.literal(false, 'nothing in a modal can be disabled').optional() })
  .refine(({ options, max_values }) => max_values <= options.length, 'max_values is above the number of options')
  .refine(
    ({ options, max_values }) => options.filter((option) => option.default).length <= max_values,
    'more options are default than max_values allows',
  );

const fileUpload = z.object({ type: z.literal(Type.FileUpload), custom_id: text(100), ...counted(10), required });

const labelled = z.object({
  type: z.literal(Type.Label),
  label: text(45),
  description: text(100).optional(),
  component: z
    .discriminatedUnion('type', [textInput, choice, fileUpload], 'the stand-in models text, string selects and files')
    .refine(
      (input) =>
        input.type === Type.TextInput ||
        (input.min_values <= input.max_values && !(input.required && !input.min_values)),
      'min_values must not be above max_values, nor 0 if required',
    ),
});

export const modalSchema: z.ZodType<Modal> = z
  .object({
    custom_id: text(100),
    title: text(45),
    components: z
      .array(z.discriminatedUnion('type', [labelled, textDisplay]))
      .min(1)
      .max(5),
  })
  .refine(
    (modal) => allDistinct(fieldsOf(modal).map(({ component }) => component.custom_id)),
    'a custom_id is used twice',
  );

export function fieldsOf({ components }: Pick<Modal, 'components'>): Labelled[] {
  return components.filter((component) => component.type === Type.Label);
}
