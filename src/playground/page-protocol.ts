// What the page and its server say to each other over their WebSocket. Types only.
import type {
  Channel,
  Choice,
  Modal,
  OptionValue,
  OptionValues,
  RunnableCommand,
  TopLevelComponent,
  User,
} from './shapes.ts';

export interface PageMessage {
  id: string;
  channelId: string;
  createdAt: number;
  edited: boolean;
  private: boolean;
  loading: boolean;
  /** Who used which command, if the message answers one. */
  used?: { userId: string; command: string };
  components: TopLevelComponent[];
  /** By `attachment://` address. */
  files: Record<string, { name: string; path: string; size: number }>;
}

/** The server as one member sees it. */
export interface View {
  botName: string;
  me: User;
  users: User[];
  channels: Channel[];
  commands: RunnableCommand[];
  messages: PageMessage[];
  /** In bytes. */
  uploadLimit: number;
}

/** A file on its way from the page to the bot. */
export interface PageFile {
  name: string;
  base64: string;
}

export type Action =
  | { kind: 'become'; userId: string }
  | { kind: 'command'; channelId: string; command: string; values: Record<string, OptionValue | PageFile> }
  | { kind: 'suggest'; channelId: string; command: string; values: OptionValues; focused: string }
  | { kind: 'control'; messageId: string; customId: string; value?: string }
  | { kind: 'submit'; entries: { customId: string; entry: string | (string | PageFile)[] }[] }
  | { kind: 'dismiss'; messageId: string };

export interface Outcome {
  error?: string;
  /** The message that answered. */
  messageId?: string;
  choices?: Choice[];
  modal?: Modal;
}

export type Update =
  | { kind: 'view'; view: View }
  | { kind: 'commands'; commands: RunnableCommand[] }
  | { kind: 'saved'; message: PageMessage }
  | { kind: 'deleted'; messageId: string };

/** An outcome always follows the updates that its action caused. */
export type PageEvent = Update | { kind: 'outcome'; requestId: number; outcome: Outcome };
