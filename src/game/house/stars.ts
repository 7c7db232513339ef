// Stars. The inn remembers the number that it gave each, so that editing a map costs nobody a find.

import { asc, eq } from 'drizzle-orm';
import { type Cell, type Chart, chartOf, sameCell } from '../../content/chart.ts';
import { param, records, rowsWhere } from '../../store/queries.ts';
import { finds, stars } from '../../store/schema/raid.ts';
import { type Turn, tell, type World } from '../core/context.ts';

declare module '../core/context.ts' {
  interface Events {
    'star-found': { found: number; of: number };
  }
}

type Star = typeof stars.$inferSelect;

const [allStars, allFinds] = [records(stars), records(finds)];
const selectAll = rowsWhere(stars, undefined, asc(stars.id));
const selectOnMap = rowsWhere(stars, eq(stars.map, param('id')), asc(stars.id));

/** Stars that stayed put keep their numbers, and those that moved take over, in order, the numbers that were vacated. */
export function numberStars(world: World): void {
  const { db, content } = world;
  const known = selectAll(db);
  let next = known.length;
  for (const map of new Set([...content.maps.keys(), ...known.map((star) => star.map)])) {
    const [cells, numbered] = [chartOf(content, map)?.stars ?? [], known.filter((star) => star.map === map)];
    const vacated = numbered.filter((star) => !cells.some((cell) => sameCell(cell, star)));
    for (const star of numbered) allStars.save(db, { ...star, gone: vacated.includes(star) });
    for (const { x, y } of cells.filter((cell) => !numbered.some((star) => sameCell(cell, star)))) {
      const old = vacated.shift();
      if (old) allStars.save(db, { ...old, x, y, gone: false });
      else allStars.add(db, { id: next++, map, x, y, gone: false });
    }
  }
}

function bitsOf({ db }: World, playerId: string): Buffer {
  return allFinds.find(db, playerId)?.bits ?? Buffer.alloc(0);
}

function isSet(bits: Buffer, n: number): boolean {
  return ((bits[n >> 3] ?? 0) & (1 << (n & 7))) !== 0;
}

/** Every star that is on a map, or that the player found before it was taken off. */
export function starsOf(turn: Turn): (Star & { found: boolean })[] {
  const bits = bitsOf(turn, turn.player.id);
  return selectAll(turn.db)
    .map((star) => ({ ...star, found: isSet(bits, star.id) }))
    .filter(({ found, gone }) => found || !gone);
}

export function starsFound(turn: Turn): number {
  return bitsOf(turn, turn.player.id).reduce((sum, byte) => sum + byte.toString(2).replaceAll('0', '').length, 0);
}

/** A hired hand has no eye for them. */
export function unfoundStars(turn: Turn, chart: Chart): Star[] {
  if (turn.player.employer !== null) return [];
  const bits = bitsOf(turn, turn.player.id);
  return selectOnMap(turn.db, { id: chart.id }).filter((star) => !star.gone && !isSet(bits, star.id));
}

export function collectStars(turn: Turn, chart: Chart, cells: Cell[]): void {
  const { id } = turn.player;
  for (const star of unfoundStars(turn, chart).filter((each) => cells.some((cell) => sameCell(cell, each)))) {
    const before = bitsOf(turn, id);
    const bits = Buffer.concat([before], Math.max(before.length, (star.id >> 3) + 1));
    bits.writeUInt8(bits.readUInt8(star.id >> 3) | (1 << (star.id & 7)), star.id >> 3);
    allFinds.put(turn.db, { id, bits });
    tell(turn, { type: 'star-found', found: starsFound(turn), of: starsOf(turn).length });
  }
}
