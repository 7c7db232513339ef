// What every rule is handed, and the tables through which the systems reach each other.
import type { Content } from '../../content/content.ts';
import type { PHASES, PLACES } from '../../content/schema/basics.ts';
import type { Condition, Effects, IMPERSONAL } from '../../content/schema/language.ts';
import type { Face } from '../../content/schema/people.ts';
import type { Db } from '../../store/queries.ts';
import type { deadlines, inn, players } from '../../store/schema/core.ts';
import type { Chance } from './chance.ts';
import type { Offerer } from './offers.ts';
import type { Modifiers } from './tuning.ts';

export type Inn = typeof inn.$inferSelect;
export type Player = typeof players.$inferSelect;
export type DeadlineKind = (typeof deadlines.$inferSelect)['kind'];
export type Phase = (typeof PHASES)[number];
export type Area = (typeof PLACES)[number];

/** Whoever or whatever is being talked to, as they were when that began. */
export interface Speaker {
  /** The id of a person or an object, or one made for a guest who has none. */
  key: string;
  name: string;
  title?: string;
  portrait: { face: Face } | { icon: string; colour: string };
  area: Area;
  guest?: { id: number; room: string };
  /** What an accuser has missed. */
  loss?: { item: string; worth: number };
}

/** One inn at one moment, inside a transaction. Changes to `inn` are saved when that ends. */
export interface World {
  db: Db;
  content: Content;
  rules: Rules;
  now: number;
  chance: Chance;
  inn: Inn;
}

/** One player's part in it. Changes to `player`, `stack` and `news` are saved when the move ends. */
export interface Turn extends World {
  player: Player;
  stack: Frame[];
  news: GameEvent[];
  /** Whom they had in conversation when it began. */
  held?: string;
  /** The move is not their own, but a stand-in's. */
  proxy?: boolean;
}

/** Each system adds its activities here by declaration merging, as `kind: { state; view }`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be merged into.
export interface Activities {}
/** Each system adds its events here by declaration merging, as `type: details`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be merged into.
export interface Events {}

export type Kind = keyof Activities;
export type StateOf<K extends Kind> = Activities[K]['state'];
export type ViewOf<K extends Kind> = Activities[K]['view'];
export type View = ViewOf<Kind>;
export type GameEvent<T extends keyof Events = keyof Events> = { [K in T]: { type: K } & Events[K] }[T];
export type Frame<T extends Kind = Kind> = { [K in T]: { kind: K; state: StateOf<K> } }[T];

/** Something that a player is doing. */
export interface Activity<K extends Kind> {
  /** What the player may know. Each legal move is declared through `offer`, so the two cannot disagree. Changes nothing. */
  present(turn: Turn, state: StateOf<K>, offer: Offerer): ViewOf<K>;
  /** A binding activity is not replaced by a command: it must be ended by its own moves, or lapse. */
  binding?: boolean;
  /** A patient one never lapses. */
  patient?: boolean;
  /** The key of whoever it keeps in conversation. */
  holds?(state: StateOf<K>): string | undefined;
  /** How it changes the balance numbers while it is on the stack. */
  modifiers?(state: StateOf<K>): Modifiers[];
  /** Runs when a command or a menu leads here. */
  arrive?(turn: Turn): void;
  /** Settles it when it lapses, after it has been taken off the stack. */
  abandon?(turn: Turn, state: StateOf<K>): void;
}

/** An impersonal key may be used with no player in mind, so it is handed only the world. */
type Handler<Table, K extends keyof Table, Impersonal, Result> = (
  at: K extends Impersonal ? World : Turn,
  value: NonNullable<Table[K]>,
  speaker?: Speaker,
) => Result;

export type Conditions = {
  [K in keyof Condition]-?: Handler<Condition, K, (typeof IMPERSONAL.conditions)[number], boolean>;
};

/** Why an effect cannot be afforded. */
export type Lack =
  | { coins: number }
  | { candles: number }
  | { item: string }
  | { room: number }
  | { known: true }
  | { engaged: true }
  | { reason: string };

export type EffectTable = {
  [K in keyof Effects]-?: {
    apply: Handler<Effects, K, (typeof IMPERSONAL.effects)[number], void>;
    lack?(turn: Turn, value: NonNullable<Effects[K]>, speaker: Speaker | undefined, all: Effects): Lack | undefined;
  };
};

export interface Rules {
  activities: { [K in Kind]: Activity<K> };
  /** What a player is doing when their stack is empty. */
  resting(turn: Turn): Frame;
  conditions: Conditions;
  /** In the order in which they apply. */
  effects: EffectTable;
  deadlines: Record<DeadlineKind, (world: World, key: string) => void>;
  onFounding: ((world: World) => void)[];
  /** On the first visit after the content has changed. */
  onEdition: ((world: World) => void)[];
  /** After a person's move has been saved. Each says whether it has changed anything more. */
  afterMove: ((turn: Turn) => boolean)[];
  /** When a person looks at what they are doing, without making a move. */
  onLook: ((turn: Turn) => void)[];
  onPhase: ((world: World, phase: Phase) => void)[];
  onDawn: ((world: World) => void)[];
  onEvent: ((turn: Turn, event: GameEvent) => void)[];
  /** Each names what is wrong with an inn, for `verify`. */
  audits: ((db: Db) => string[])[];
}

/** One system's part of each table. */
export type System = {
  [K in Exclude<keyof Rules, 'resting'>]?: Rules[K] extends unknown[] ? Rules[K] : Partial<Rules[K]>;
};

/** Tells the player what happened, and any system that listens. */
export function tell(turn: Turn, event: GameEvent): void {
  turn.news.push(event);
  for (const listener of turn.rules.onEvent) listener(turn, event);
}
