// The loot sack, in a picture and in words. Nothing in it is hidden, so its things stand in rows.
import type { Carried } from '../../game/loot/handling.ts';
import { AREA } from '../../game/theft/geometry.ts';
import type { Placed } from '../../pictures/scene.ts';
import { joined, type Text, t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { firstName } from '../words.ts';

const MOST_DRAWN = 30;

export function shelve(carried: Carried[]): Placed[] {
  const things = carried.slice(0, MOST_DRAWN);
  const columns = Math.max(Math.min(things.length, 3), Math.ceil(Math.sqrt(things.length * 1.2)));
  const rows = Math.ceil(things.length / columns);
  const radius = things.length <= 12 ? 56 : 36;
  const pitch = { x: Math.min(AREA.width / columns, 150), y: Math.min(AREA.height / rows, 150) };
  return things.map(({ item }, i) => {
    const x = Math.round(AREA.width / 2 + ((i % columns) - (columns - 1) / 2) * pitch.x);
    const y = Math.round(AREA.height / 2 + (Math.floor(i / columns) - (rows - 1) / 2) * pitch.y);
    const corner = Math.round(radius * 0.8);
    return {
      ...lookOf(item),
      x,
      y,
      radius,
      turn: 0,
      tag: { number: i + 1, x: x + corner, y: y - corner },
      prize: false,
    };
  });
}

export function carriedName({ item, fits }: Carried): string {
  return fits ? `${item.name} (${firstName(fits.guest)}'s)` : item.name;
}

export function inventoryLine(things: Carried[]): Text {
  return (
    joined(
      things.map((thing, i) => t`**${i + 1}**\u00a0${carriedName(thing)}`),
      ' · ',
    ) ?? t`Your sack is empty.`
  );
}

export function sackAlt(things: Carried[]): string {
  return `Your loot sack, open. ${things.map((thing, i) => `${i + 1}, ${carriedName(thing)}`).join('; ') || 'It is empty'}.`;
}
