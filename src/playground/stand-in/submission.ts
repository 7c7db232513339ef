// Turns what a member filled in into the data of a modal submission, refusing what Discord's client would not send.
import { TextInputStyle, ComponentType as Type } from 'discord.js';
import type { Input, Labelled, Modal } from '../shapes.ts';
import { allDistinct } from './components.ts';
import type { Upload, Uploads } from './uploads.ts';

/** A text, the values of a select's chosen options, or files. */
export type Entry = string | (string | Upload)[];

export function prefilled(input: Input): string | string[] {
  if (input.type === Type.TextInput) return input.value;
  return input.type === Type.StringSelect
    ? input.options.flatMap((option) => (option.default ? option.value : []))
    : [];
}

/** `entries` are by custom id. A field without one is sent as it was prefilled. */
export function submissionData(modal: Modal, entries: Map<string, Entry>, uploads: Uploads): object {
  const attachments: Record<string, object> = {};

  function attach(file: Upload): string {
    const attachment = uploads.add(file);
    attachments[attachment.id] = attachment;
    return attachment.id;
  }

  function answer({ label, component: input }: Labelled): object {
    const entry = entries.get(input.custom_id) ?? prefilled(input);
    const fault = faultIn(input, entry);
    if (fault) throw new Error(`"${label}" ${fault}.`);
    const given =
      typeof entry === 'string'
        ? { value: entry }
        : { values: entry.map((each) => (typeof each === 'string' ? each : attach(each))) };
    return { type: input.type, custom_id: input.custom_id, ...given };
  }

  let lastId = 0;
  const components = modal.components.map((part) => ({
    type: part.type,
    id: ++lastId,
    ...(part.type === Type.Label && { component: { id: ++lastId, ...answer(part) } }),
  }));
  return {
    custom_id: modal.custom_id,
    components,
    ...(Object.keys(attachments).length && { resolved: { attachments } }),
  };
}

function faultIn(input: Input, entry: Entry): string | undefined {
  if (input.type === Type.TextInput) {
    if (typeof entry !== 'string') return 'takes text';
    if (input.style === TextInputStyle.Short && entry.includes('\n')) return 'takes one line';
    return faultInCount(entry.length, input.required, [input.min_length, input.max_length], 'characters');
  }
  if (input.type === Type.StringSelect) {
    const isOption = (value: unknown): boolean => input.options.some((option) => option.value === value);
    if (typeof entry === 'string' || !entry.every(isOption) || !allDistinct(entry)) {
      return `offers only ${input.options.map(({ label }) => label).join(', ')}`;
    }
  } else if (typeof entry === 'string' || entry.some((each) => typeof each === 'string')) return 'takes files';
  const unit = input.type === Type.StringSelect ? 'choices' : 'files';
  return faultInCount(entry.length, input.required, [input.min_values, input.max_values], unit);
}

function faultInCount(
  count: number,
  required: boolean,
  [min, max]: [number, number],
  unit: string,
): string | undefined {
  if (count === 0) return required ? 'is required' : undefined;
  return count < min || count > max ? `takes ${Math.max(min, 1)} to ${max} ${unit}` : undefined;
}
