// A screen is data. It knows nothing of Discord's limits: the translator pages, shortens and escapes it.

import type { Events, GameEvent, Kind, ViewOf, World } from '../game/core/context.ts';
import type { Offer } from '../game/core/offers.ts';
import type { Report, Session } from '../game/session.ts';
import type { Subject } from '../game/world/outbox.ts';
import type { Scene } from '../pictures/scene.ts';
import type { Text } from './text.ts';

/** Each system adds the names of its links and its calls to these, by declaration merging. */
export interface Pages extends Record<'here' | 'sack' | 'journal', true> {}
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be merged into.
export interface Calls {}

/** A screen that can be drawn at any time without a move, such as a help topic. */
export interface Link {
  page: keyof Pages;
  topic?: string;
}

/** A button on a public message, which is whoever's who presses it. `key` says which raid, or which trade. */
export interface Call {
  call: keyof Calls;
  key: number;
}

/** Something that an author does at their desk. `keys` say to what, and have no colon in them. */
export interface Task {
  task:
    | ('list' | 'entry' | 'history' | 'export' | 'map' | 'preview' | 'again')
    | ('new' | 'edit' | 'save' | 'retry' | 'icon' | 'face' | 'remove' | 'rollback' | 'apply' | 'discard' | 'lodge');
  keys: string[];
}

export interface Control {
  label: string;
  /** Shown under a menu's option. */
  description?: string;
  emoji?: string;
  style?: 'primary' | 'danger';
  action: Offer | Link | Call | Task;
}

/** Lets a screen list what may not be there. */
export type Maybe<T> = T | undefined | false;

export interface Menu {
  placeholder: string;
  options: Maybe<Control>[];
}

export interface Download {
  /** Letters, digits, dots, dashes and underscores only: Discord renames anything else, and then cannot find it. */
  name: string;
  text: string;
}

export interface Screen {
  tone: 'calm' | 'good' | 'uneasy' | 'alarm';
  title: Text;
  /**
   * A `plain` one is drawn without effects, for a player who has asked for that.
   * One that is `told` shows nothing that the lines do not say, so with pictures off it needs no caption.
   */
  picture?: { scene: Scene; alt: string; plain?: boolean; told?: boolean };
  lines: Maybe<Text>[];
  /** Offered for download, under the text. Two at most. */
  files?: [Download?, Download?];
  /** Two of each at most, to suit a phone. An empty one is left out. */
  menus?: [Menu?, Menu?];
  rows: [Maybe<Control>[]?, Maybe<Control>[]?];
  /** Whose moves its controls are, and as of when. */
  owner?: { playerId: string; revision: number };
  /** Its controls belong to its owner's sandbox, and not to the server's inn. */
  sandbox?: boolean;
  /** How to draw it again, for turning its pages. */
  self?: Link;
}

export interface Fronts {
  screens: { [K in Kind]: (view: ViewOf<K>, news: GameEvent[]) => Screen };
  /** What each link shows. The few that change something do no harm if they are followed twice. */
  pages: Record<keyof Pages, (session: Session, topic?: string) => Screen>;
  calls: Record<keyof Calls, (session: Session, key: number) => Report | Screen>;
  /** What each public message shows. */
  posts: Record<Subject, (world: World, key: number) => Screen>;
}

/** One system's part of each table. */
export type Front = { [K in keyof Fronts]?: Partial<Fronts[K]> };

export type Tellings = { [K in keyof Events]: (event: Events[K]) => Text | undefined };

/** A control for a move that may not be legal now. */
export function control(action: Maybe<Control['action']>, label: string, more: Partial<Control> = {}): Maybe<Control> {
  return action && { label, action, ...more };
}

export function task(name: Task['task'], ...keys: (string | number)[]): Task {
  return { task: name, keys: keys.map(String) };
}
