// A scene is all that a picture is made from: plain data, with nothing in it that the player may not know.
import type { Cell, Chart } from '../content/chart.ts';
import type { PLACES } from '../content/schema/basics.ts';
import type { Scenery } from '../content/schema/grounds.ts';
import type { Face } from '../content/schema/people.ts';
import type { CrewRole } from '../content/schema/raids.ts';
import type { FINISHES, INSIDES, SIZES } from '../content/schema/things.ts';

export type Mood = 'asleep' | 'stirring' | 'awake' | 'calm' | 'pleased' | 'wary' | 'angry' | 'sad' | 'startled';
export type Phase = 'day' | 'evening' | 'night';

/** How a thing looks. Without `icon` it is only glimpsed, and is drawn as a lump that could be anything. */
export interface Look {
  icon?: string;
  colour: string;
  finish: (typeof FINISHES)[number];
}

/** A thing in a pile, which covers the disc at `x`, `y` of an area 500 wide and 380 high. */
export interface Placed extends Look {
  x: number;
  y: number;
  radius: number;
  /** Degrees clockwise. */
  turn: number;
  /** Its number in the menus, and a point of it that nothing covers. */
  tag: { number: number; x: number; y: number };
  prize: boolean;
}

export interface Sleeper {
  face: Face;
  mood: Mood;
  /** The snoring has stopped when this is `silent`. */
  breath: 'deep' | 'light' | 'silent';
  sleep: number;
  full: number;
}

export interface Meters {
  candle: { left: number; full: number };
  noise: { level: number; dog: number; watchman: number; dogStirred: boolean };
  /** Absent outside a bedroom. */
  sleeper?: Sleeper;
}

export interface Prized extends Look {
  prize: boolean;
}

/** The inside of a container, from the bottom up. The loot sack at home has no meters. */
export interface PileScene {
  kind: 'pile';
  inside: (typeof INSIDES)[number];
  things: Placed[];
  meters?: Meters;
}

export interface BedsideScene {
  kind: 'bedside';
  meters: Meters & { sleeper: Sleeper };
  /** 0 is up to the chin, 1 shows the shirt, 2 bares the ring hand, 3 bares the fist too. */
  blanket: number;
  shirtOpen: boolean;
  /** Rolled over, and off the pillow. */
  rolled: boolean;
  /** Each is there only once it has been uncovered. */
  neck?: Prized;
  finger?: Prized;
  fist?: Prized;
  pillow?: Prized;
  /** Two at most. */
  bags: (Look & { open: boolean })[];
  props: ('dog' | 'bell' | 'bottle')[];
}

/** The sleeper's hand, close up. */
export interface RingScene {
  kind: 'ring';
  meters: Meters & { sleeper: Sleeper };
  ring: Prized;
  /** From 0, at the root of the finger, to 1, over the knuckle and ready to pull. */
  eased: number;
  lastTwist?: 'left' | 'right';
}

/** The corridor. Three doors at most are in the wings, and eight are the shared bedrooms. */
export interface LandingScene {
  kind: 'landing';
  phase: Phase;
  doors: { label: string; wing: boolean; state: 'asleep' | 'shut' | 'empty'; face?: Face; secret: boolean }[];
  /** Absent until the candle is lit. */
  meters?: Meters;
}

/** The watchman in the doorway, with his lantern. */
export interface WatchmanScene {
  kind: 'watchman';
  face: Face;
  meters: Meters;
}

/** The sack beside the fence's counter. Its things are laid out as in a pile. */
export interface FenceScene {
  kind: 'fence';
  face: Face;
  mood: Mood;
  things: Placed[];
  coins: number;
}

/** One of the staff in the kitchen, with a haul on the table if there is one. A wide, low picture. */
export interface KitchenScene {
  kind: 'kitchen';
  face: Face;
  mood: Mood;
  haul: Look[];
  candles: number;
}

/** The inn from the road. A wide, low picture. */
export interface InnScene {
  kind: 'inn';
  phase: Phase;
  /** Whether each of the eight bedrooms has a guest. */
  rooms: boolean[];
  /** How many of the debt's milestones have been reached. Each of the first eight shows on the house. */
  improvements: number;
}

/** Someone, or something, being talked to. A wide, low picture. */
export interface TalkScene {
  kind: 'talk';
  place: (typeof PLACES)[number];
  phase: Phase;
  speaker: { face: Face; mood: Mood } | Look;
  warmth?: { level: number; full: number };
}

export type Corner = 'bar' | 'hearth' | 'tables';
export type Supply = 'ale' | 'stew' | 'wood';

export interface Patron {
  face: Face;
  corner: Corner;
  /** Their number in the menus. */
  tag: number;
  talking: boolean;
  muttering: boolean;
  drunk: boolean;
  /** One of the player's own targets. */
  mark: boolean;
  wants?: Supply;
}

export interface CommonRoomScene {
  kind: 'common-room';
  phase: Phase;
  patrons: Patron[];
  you?: { corner: Corner; holding?: { supply: Supply; count: number } };
  pot: { left: number; full: number };
  blazing: boolean;
}

/** Someone on a map. People have a `tag` and no face; hired hands and the guard have a face. */
export interface Figure extends Cell {
  who: 'you' | 'crew' | 'guard';
  tag?: number;
  face?: Face;
}

/** A place's tag in the menus, of one or two characters. */
export interface Signpost extends Cell {
  tag: string;
  state: 'plain' | 'asleep' | 'secret' | 'shut';
}

/** A floor from above. One that is too big to read whole is shown around the first figure. */
export interface MapScene {
  kind: 'map';
  chart: Chart;
  night: boolean;
  figures: Figure[];
  signposts: Signpost[];
  stars: Cell[];
  things: (Look & Cell & { prize: boolean })[];
  /** Wet footprints, oldest first. */
  prints: Cell[];
  /** The guard's next steps, in order. */
  ahead: Cell[];
  meters?: Meters;
  /** For a raid's public board, which has no other meter. */
  noise?: Meters['noise'];
}

export interface Fighter {
  portrait: { face: Face } | Look;
  health: number;
  full: number;
}

/** A fight, through the player's own eyes. */
export interface FightScene {
  kind: 'fight';
  foe: Fighter & { intent?: 'jab' | 'swing' | 'brace' };
  you: { health: number; full: number; weapon?: Look };
  allies: Fighter[];
  outdoors: boolean;
}

/** The recap of a raid: a crew of one to six around the haul. */
export interface SpoilsScene {
  kind: 'spoils';
  crew: {
    tag: number;
    face?: Face;
    role: CrewRole;
    fate: 'home' | 'hid' | 'ran' | 'bluffed' | 'caught' | 'won' | 'beaten' | 'deserted';
    share: number;
    noisiest: boolean;
  }[];
  haul: Look[];
  total: number;
}

/** A tray of the collection log, with gaps for what has not been found. 96 places at most. */
export interface CollectionScene {
  kind: 'collection';
  slots: (Look | undefined)[];
}

/** The pictures of the grounds are all wide and low. */
export interface Setting {
  scenery: Scenery;
  phase: Phase;
}

export type Size = (typeof SIZES)[number];

/** A slice through the water. A fish is only a shadow until it is landed. */
export interface FishingScene extends Setting {
  kind: 'fishing';
  shadows: { size: Size; still: boolean }[];
  hooked?: { size: Size; yards: number; running: boolean };
  landed?: Look;
}

export interface ForagingScene extends Setting {
  kind: 'foraging';
  /** Tagged from 1, the nearest, to 5. */
  sprigs: (Look & { tag: number })[];
  apron: Look[];
  spilled: boolean;
}

export interface HuntingScene extends Setting {
  kind: 'hunting';
  foes: Look[];
}

export interface CookingScene {
  kind: 'cooking';
  state: 'idle' | 'on' | 'done' | 'burnt';
  table: Look[];
  gauge?: { heat: number; right: [least: number, most: number] };
}

/** For an author: someone with their prize, or else a thing and up to five other ways that it could look. */
export interface ShowcaseScene {
  kind: 'showcase';
  sitter?: { face: Face; place: (typeof PLACES)[number] };
  things: Look[];
}

/** A dialog's nodes, by their middles, and the ways between them, laid out in an area of this size. */
export interface GraphScene {
  kind: 'graph';
  width: number;
  height: number;
  boxes: (Cell &
    Record<'entry' | 'ends' | 'more' | 'marked', boolean> & {
      id: string;
      gist: string;
      type?: 'Lines' | 'Responses' | 'Branch' | 'Effects';
    })[];
  links: Cell[][];
}

export type Scene =
  | ShowcaseScene
  | GraphScene
  | FishingScene
  | ForagingScene
  | HuntingScene
  | CookingScene
  | CollectionScene
  | PileScene
  | BedsideScene
  | RingScene
  | LandingScene
  | WatchmanScene
  | FenceScene
  | KitchenScene
  | InnScene
  | TalkScene
  | CommonRoomScene
  | MapScene
  | FightScene
  | SpoilsScene;
