// A modal as a test reads it and fills it in.
import { ComponentType as Type } from 'discord.js';
import type { Input, Labelled } from '../shapes.ts';
import { textsIn } from './components.ts';
import type { OpenModal } from './interaction.ts';
import { fieldsOf } from './modal.ts';
import { type Entry, prefilled } from './submission.ts';
import type { Upload } from './uploads.ts';

const KINDS = { [Type.TextInput]: 'text', [Type.StringSelect]: 'select', [Type.FileUpload]: 'files' } as const;

export interface Field {
  readonly kind: (typeof KINDS)[keyof typeof KINDS];
  /** As it was prefilled: a text, or the values of the chosen options. */
  readonly value: string | string[];
  readonly description?: string;
  readonly required: boolean;
  /** Characters, options or files. */
  readonly min: number;
  readonly max: number;
  readonly options: readonly { label: string; value: string; description?: string }[];
}

export interface Form {
  readonly title: string;
  /** What it says between the fields. */
  readonly text: string;
  /** By label. */
  readonly fields: Readonly<Record<string, Field>>;
  readonly source: OpenModal;
}

/** By label: a text, an option's label or value, or a file; or a list of options or files. */
export type Filling = Record<string, Entry | Upload>;

export function formOf(source: OpenModal): Form {
  const { title, components } = source.modal;
  return {
    title,
    text: textsIn(components.filter((part) => part.type === Type.TextDisplay)).join('\n'),
    fields: Object.fromEntries(fieldsOf(source.modal).map((field) => [field.label, fieldOf(field)])),
    source,
  };
}

/** By custom id, as a client holds them. */
export function entriesOf({ source, fields }: Form, filling: Filling): Map<string, Entry> {
  return new Map(
    Object.entries(filling).map(([label, given]) => {
      const input = fieldsOf(source.modal).find((field) => field.label === label)?.component;
      if (!input) throw new Error(`The form has no "${label}", only: ${Object.keys(fields).join(', ')}`);
      return [input.custom_id, entryFor(input, given)];
    }),
  );
}

function entryFor(input: Input, given: Entry | Upload): Entry {
  if (input.type === Type.TextInput && typeof given === 'string') return given;
  const options = 'options' in input ? input.options : [];
  const named = (each: string | Upload): string | undefined =>
    (options.find(({ value }) => value === each) ?? options.find(({ label }) => label === each))?.value;
  return [given].flat().map((each) => named(each) ?? each);
}

function fieldOf({ description, component: input }: Labelled): Field {
  const isText = input.type === Type.TextInput;
  return {
    kind: KINDS[input.type],
    value: prefilled(input),
    description,
    required: input.required,
    min: isText ? input.min_length : input.min_values,
    max: isText ? input.max_length : input.max_values,
    options: 'options' in input ? input.options : [],
  };
}
