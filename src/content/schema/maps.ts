// The house and its grounds: tilesets, which say once how each tile behaves, and maps drawn in them.
import { z } from 'zod';
import { colour, count, id, line, name } from './basics.ts';
import { condition, effects } from './language.ts';

export const SURFACES = ['boards', 'flagstones', 'rug', 'grass', 'earth', 'plaster', 'brick', 'hedge', 'void'] as const;
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;

const symbol = z.string().regex(/^[!-~]$/, 'a tile or a place is one letter, digit or punctuation mark');
const direction = z.enum(DIRECTIONS);

/** A tile of the ground has a `surface`, and one of the foreground an `icon` or `star`. Both layers' behaviour counts. */
const tile = z.strictObject({
  surface: z.enum(SURFACES).optional(),
  icon: id.optional(),
  colour: colour.optional(),
  star: z.boolean().default(false),
  wall: z.boolean().default(false),
  /** The most noise that crossing it makes. */
  creaks: count.max(10).default(0),
  /** It can be crossed only in this direction, which is down. */
  ledge: direction.optional(),
  /** They climb in this direction, slowly, and cannot be entered from the side. */
  stairs: direction.optional(),
  /** It splashes, and wet prints follow. */
  puddle: z.boolean().default(false),
  /** Wading is slow, and draws a figure half sunk. */
  water: z.boolean().default(false),
  /** What stands here is shown off from afar. */
  raised: z.boolean().default(false),
});
export type Tile = z.infer<typeof tile>;

export const tileset = z.record(symbol, tile);
export type Tileset = z.infer<typeof tileset>;

/** Something to do at a place: a response, with no dialog around it. */
const use = z.strictObject({ text: name, when: condition.optional(), locked: line.optional(), effects });

const place = z.strictObject({
  /** As it follows "go to": "the linen cupboard". */
  name,
  text: line.optional(),
  /** The bedroom whose bed this is. */
  room: z.string().max(40).optional(),
  /** It is no destination unless this holds. */
  when: condition.optional(),
  /** A way through to a place on another map. */
  to: z.strictObject({ map: id, place: symbol }).optional(),
  uses: z.array(use).max(8).default([]),
});
export type MapPlace = z.infer<typeof place>;

const layer = z.string().min(1).max(20_000);

export const map = z.strictObject({
  name,
  tileset: id,
  /** Lit by the candle at any hour. */
  dark: z.boolean().default(false),
  /** Rows of tiles. In the foreground, a `.` is nothing, and the key of one of `places` is that place. */
  ground: layer,
  foreground: layer,
  places: z.record(symbol, place),
  entrance: symbol,
});
export type GameMap = z.infer<typeof map>;
