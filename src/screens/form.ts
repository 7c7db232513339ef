// A form is data too. What is typed in it goes to its task.
import type { Task } from './screen.ts';

export interface Choice {
  label: string;
  value: string;
  description?: string;
}

export type Field = {
  key: string;
  label: string;
  hint?: string;
  optional?: boolean;
  /** What it is filled with at first. */
  value?: string;
} & ({ most: number; long?: boolean; example?: string } | { choices: Choice[] });

export interface Form {
  title: string;
  /** Five at most. */
  fields: Field[];
  submit: Task;
}
