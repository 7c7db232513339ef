// A form as a modal, and what was typed in one.
import {
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitInteraction,
  TextInputStyle,
} from 'discord.js';
import type { Field, Form } from '../screens/form.ts';
import { encodeTask } from './codes.ts';
import { shorten } from './markdown.ts';

const LIMITS = { option: 100, options: 25 };

function inputFor(field: Field): APIComponentInLabel {
  const common = { custom_id: field.key, required: !field.optional };
  if ('most' in field) {
    const style = field.long ? TextInputStyle.Paragraph : TextInputStyle.Short;
    const [value, placeholder] = [field.value || undefined, field.example];
    return { type: ComponentType.TextInput, ...common, style, max_length: field.most, value, placeholder };
  }
  // A modal has no pages, so the choices are cut short, though never of the one that is chosen.
  const chosen = field.choices.filter(({ value }) => value === field.value);
  const options = [...new Set([...chosen, ...field.choices])].slice(0, LIMITS.options).map((choice) => ({
    ...choice,
    label: shorten(choice.label, LIMITS.option),
    default: choice.value === field.value,
  }));
  return { type: ComponentType.StringSelect, ...common, min_values: field.optional ? 0 : 1, options };
}

/** Clients remember what was typed by a modal's id, so each opening has a `slot` of its own. */
export function modalOf({ title, fields, submit }: Form, slot: string): APIModalInteractionResponseCallbackData {
  return {
    title,
    custom_id: `${slot}/${encodeTask(submit)}`,
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: field.label,
      description: field.hint,
      component: inputFor(field),
    })),
  };
}

export function typedIn({ fields }: ModalSubmitInteraction): Record<string, string> {
  const values = fields.fields.map((field, key) => {
    const value = field.type === ComponentType.StringSelect ? field.values[0] : 'value' in field && field.value;
    return [key, typeof value === 'string' ? value.trim() : ''];
  });
  return Object.fromEntries(values);
}
