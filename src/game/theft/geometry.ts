// The sums of a pile. Each thing is a disc, and a pile lists them from the bottom up.

import type { Item } from '../../content/schema/things.ts';
import type { Chance } from '../core/chance.ts';
import { clamp } from '../core/sums.ts';

export const AREA = { width: 500, height: 380 };
export const RADII: Record<Item['size'], number> = { tiny: 30, small: 42, medium: 58, large: 82, huge: 105 };

const TURNS = [-24, -12, 0, 12, 24];
const CLEAR_FROM = 0.62;
const GLIMPSED_FROM = 0.12;
const TAG_SPACING = 40;

export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

export type Sight = 'clear' | 'glimpsed' | 'hidden';

/** Points spread evenly over the unit disc, as seeds are in a sunflower. */
const SAMPLES: Point[] = Array.from({ length: 48 }, (_, i) => {
  const [distance, angle] = [Math.sqrt((i + 0.5) / 48), i * Math.PI * (3 - Math.sqrt(5))];
  return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
});

function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** From 0, for discs that do not touch, to 1, when one lies wholly on the other. */
function overlap(a: Disc, b: Disc): number {
  const shared = (a.radius + b.radius - distance(a, b)) / (2 * Math.min(a.radius, b.radius));
  return clamp(shared, 0, 1);
}

function least<T>(options: T[], measure: (option: T) => number): T {
  const measures = options.map(measure);
  return options[measures.indexOf(Math.min(...measures))] as T;
}

export interface Surveyed<T> {
  disc: T;
  sight: Sight;
  /** The discs above it that cover any of it, the one that covers most first. */
  under: T[];
  /** An uncovered point for its tag, away from the other tags. */
  tagAt: Point;
}

export function survey<T extends Disc>(pile: T[]): Surveyed<T>[] {
  const tags: Point[] = [];
  return pile.map((disc, depth) => {
    const under = pile.slice(depth + 1).filter((other) => overlap(disc, other) > 0);
    under.sort((a, b) => overlap(disc, b) - overlap(disc, a));
    const points = SAMPLES.map(({ x, y }) => ({
      x: Math.round(disc.x + x * disc.radius),
      y: Math.round(disc.y + y * disc.radius),
    }));
    const bare = points.filter((point) => under.every((other) => distance(point, other) > other.radius));
    const share = bare.length / points.length;
    if (share < GLIMPSED_FROM) return { disc, sight: 'hidden', under, tagAt: disc };

    const shoulder = Math.min(disc.radius * 0.75, 34);
    const wanted = { x: disc.x + shoulder, y: disc.y - shoulder };
    const crowding = (point: Point): number => tags.filter((tag) => distance(point, tag) < TAG_SPACING).length;
    const tagAt = least(bare, (point) => distance(point, wanted) + 1000 * crowding(point));
    tags.push(tagAt);
    return { disc, sight: share >= CLEAR_FROM ? 'clear' : 'glimpsed', under, tagAt };
  });
}

function keepInside({ x, y, radius }: Disc): Disc {
  const within = (value: number, size: number): number => Math.round(clamp(value, radius, size - radius));
  return { x: within(x, AREA.width), y: within(y, AREA.height), radius };
}

/** Burying something small is far worse than lying on something large. */
function burial(disc: Disc, others: Disc[]): number {
  return others.reduce((sum, other) => sum + overlap(disc, other) ** 2 * (RADII.huge / other.radius) ** 2, 0);
}

/** Where a disc covers least of the others. One that is moved aside also keeps off the place it came `from`. */
export function mostRoom(radius: number, others: Disc[], from?: Disc): Point {
  const [columns, rows] = [11, 8];
  const places = Array.from({ length: columns * rows }, (_, i) => ({
    x: Math.round(radius + ((i % columns) / (columns - 1)) * (AREA.width - 2 * radius)),
    y: Math.round(radius + (Math.floor(i / columns) / (rows - 1)) * (AREA.height - 2 * radius)),
    radius,
  }));
  const { x, y } = least(places, (place) => burial(place, others) + (from ? 30 * overlap(place, from) ** 2 : 0));
  return { x, y };
}

/** Packs a bag as a traveller would: small things first and apart, then each large thing over the best one in sight. */
export function scatter<T extends { radius: number; value: number }>(
  things: T[],
  chance: Chance,
): (T & Disc & { turn: number })[] {
  const laid: (T & Disc & { turn: number })[] = [];
  const near = (centre: Point, reach: Point, radius: number): Disc =>
    keepInside({
      x: centre.x + chance.within([-reach.x, reach.x]),
      y: centre.y + chance.within([-reach.y, reach.y]),
      radius,
    });
  const middle = { x: AREA.width / 2, y: AREA.height / 2 };

  for (const thing of things.toSorted((a, b) => a.radius - b.radius)) {
    const { radius } = thing;
    const covers = laid.filter((other) => other.radius >= RADII.large);
    const exposed = laid.filter(
      (other) => other.radius < RADII.large && covers.every((cover) => overlap(cover, other) < 0.5),
    );
    const best = radius >= RADII.large && exposed.length > 0 ? least(exposed, (other) => -other.value) : undefined;
    const slip = Math.round(radius * 0.7);
    const place = best
      ? near(best, { x: slip, y: slip }, radius)
      : least(
          Array.from({ length: 6 }, () => near(middle, { x: middle.x - radius, y: middle.y - radius }, radius)),
          (disc) => burial(disc, laid),
        );
    laid.push({ ...thing, ...place, turn: chance.pick(TURNS) });
  }
  return laid;
}
