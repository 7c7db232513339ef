// The parts of Discord's JSON that the stand-in models. Types only, so that the page can share them.

export interface Emoji {
  name: string;
}

export interface Button {
  type: 2;
  style: 1 | 2 | 3 | 4 | 5;
  label?: string;
  emoji?: Emoji;
  custom_id?: string;
  url?: string;
  disabled?: boolean;
}

export interface SelectOption {
  label: string;
  value: string;
  description?: string;
  emoji?: Emoji;
  default?: boolean;
}

export interface Select {
  type: 3;
  custom_id: string;
  options: SelectOption[];
  placeholder?: string;
  disabled?: boolean;
}

export interface Picture {
  media: { url: string };
  description?: string | null;
}

export type Row = { type: 1; components: (Button | Select)[] };
export type Section = { type: 9; components: TextDisplay[]; accessory: Button | Thumbnail };
export type TextDisplay = { type: 10; content: string };
export type Thumbnail = { type: 11 } & Picture;
export type Gallery = { type: 12; items: Picture[] };
export type FileDisplay = { type: 13; file: { url: string } };
export type Separator = { type: 14; divider?: boolean; spacing?: 1 | 2 };
export type Container = { type: 17; components: Block[]; accent_color?: number | null };

/** What a container may hold. */
export type Block = Row | Section | TextDisplay | Gallery | FileDisplay | Separator;
export type TopLevelComponent = Block | Container;
export type Component = TopLevelComponent | Button | Select | Thumbnail;

export interface TextInput {
  type: 4;
  custom_id: string;
  /** One line, or many. */
  style: 1 | 2;
  placeholder?: string;
  value: string;
  min_length: number;
  max_length: number;
}

type Counted = { min_values: number; max_values: number };
type FileUpload = { type: 19; custom_id: string };

/** What a modal asks for, with Discord's defaults filled in. */
export type Input = (TextInput | (Select & Counted) | (FileUpload & Counted)) & { required: boolean };
export type Labelled = { type: 18; label: string; description?: string; component: Input };

export interface Modal {
  custom_id: string;
  title: string;
  components: (Labelled | TextDisplay)[];
}

export type OptionValue = string | number | boolean;
export type OptionValues = Record<string, OptionValue>;

export interface Choice {
  name: string;
  value: string | number;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  min_value?: number;
  max_value?: number;
  channel_types?: number[];
  options?: CommandOption[];
}

export interface CommandDefinition {
  name: string;
  description: string;
  options?: CommandOption[];
  default_member_permissions?: string | null;
}

/** Something a member can run: a command with no subcommands, or one subcommand under its full name (`admin phase`). */
export interface RunnableCommand {
  name: string;
  description: string;
  options: CommandOption[];
}

export interface Channel {
  id: string;
  name: string;
  type: number;
  /** The channel that a thread is in. */
  parentId?: string;
}

export interface User {
  id: string;
  name: string;
  /** Whether they have Manage Server. */
  admin: boolean;
}
