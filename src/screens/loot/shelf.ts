// The loot sack, in a picture and in words. Nothing in it is hidden, so its things stand in rows.
import type { Carried } from '../../game/loot/handling.ts';
import type { StackView } from '../../game/loot/stacks.ts';
import { AREA } from '../../game/theft/geometry.ts';
import type { Placed } from '../../pictures/scene.ts';
import { joined, type Text, t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { a, firstName } from '../words.ts';

const MOST_DRAWN = 30;

type Entry = Carried & Partial<StackView>;

/** A stack is drawn as two, one behind the other. */
export function shelve(carried: Entry[]): Placed[] {
  const things = carried.slice(0, MOST_DRAWN);
  const columns = things.length <= 3 ? things.length : Math.ceil(Math.sqrt(things.length * 1.2));
  const rows = Math.ceil(things.length / columns);
  const radius = things.length <= 12 ? 56 : 36;
  const pitch = { x: Math.min(AREA.width / columns, 150), y: Math.min(AREA.height / rows, 150) };
  return things.flatMap(({ item, count = 1, hotUntil }, i) => {
    const x = Math.round(AREA.width / 2 + ((i % columns) - (columns - 1) / 2) * pitch.x);
    const y = Math.round(AREA.height / 2 + (Math.floor(i / columns) - (rows - 1) / 2) * pitch.y);
    const corner = Math.round(radius * 0.8);
    const placed = {
      ...lookOf(item),
      x,
      y,
      radius,
      turn: 0,
      tag: { number: i + 1, x: x + corner, y: y - corner },
      prize: hotUntil !== undefined,
    };
    const shift = Math.round(radius / 4);
    return count > 1 ? [{ ...placed, x: x - shift, y: y - shift }, placed] : [placed];
  });
}

export function carriedName({ item, fits }: Carried): string {
  return fits ? `${item.name} (${firstName(fits.guest)}'s)` : item.name;
}

export const times = (count: number): string => (count > 1 ? ` ×${count}` : '');
export const several = (name: string, count: number): string => (count > 1 ? `${name}${times(count)}` : a(name));

export function entryName(entry: Entry): string {
  const { count = 1, bag, hotUntil } = entry;
  return `${carriedName(entry)}${times(count)}${bag ? ` (${bag.count}/${bag.holds})` : ''}${hotUntil ? ' (hot)' : ''}`;
}

export function inventoryLine(things: Entry[], holder = 'sack'): Text {
  const entries = things.map((thing, i) => t`**${i + 1}**\u00a0${entryName(thing)}`);
  return joined(entries, ' · ') ?? t`Your ${holder} is empty.`;
}

export function sackAlt(things: Entry[], what = 'Your loot sack, open'): string {
  return `${what}. ${things.map((thing, i) => `${i + 1}, ${entryName(thing)}`).join('; ') || 'It is empty'}.`;
}
