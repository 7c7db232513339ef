// Who is in the common room, where they sit and what they mutter. All of it follows from the time, so none is stored.
import { and, eq, gt, sql } from 'drizzle-orm';
import { param, prepared } from '../../store/queries.ts';
import { conversations, players } from '../../store/schema/core.ts';
import { draw } from '../core/chance.ts';
import type { Turn, World } from '../core/context.ts';
import { fillIn } from '../dialog/script.ts';
import { FIGHTING } from '../fight/blows.ts';
import { keyOf, personOf, speakerOf } from './cast.ts';
import { phaseOf } from './clock.ts';
import { archetypeOf, type Guest, isAsleep } from './guests.ts';

export const CORNERS = ['bar', 'hearth', 'tables'] as const;
export type Corner = (typeof CORNERS)[number];

/** How long a guest stays in one place, how long a muttering lasts, and how soon an idle conversation lets go. */
const [STAY, MUTTERING, ATTENTION] = [4 * 60_000, 40_000, 2 * 60_000];

const selectHeld = prepared((db) =>
  db
    .select({
      by: conversations.id,
      key: conversations.npc,
      corner: sql<Corner | null>`${players.stack} ->> '$[#-1].state.corner'`,
    })
    .from(conversations)
    .crossJoin(players)
    .where(and(eq(players.id, conversations.id), gt(players.playedAt, param('since'))))
    .prepare(),
);

/** Everyone who is in conversation, by key, with where they are sitting if they are a guest. */
export function inConversation({ db, now }: World): Map<string | null, Corner | null> {
  return new Map(
    selectHeld(db)
      .all({ since: now - ATTENTION })
      .map(({ key, corner }) => [key, corner]),
  );
}

/** Whether another player has them in conversation, or in a fight. */
export function isEngaged({ db, now, player }: Turn, key: string): boolean {
  const held = selectHeld(db).all({ since: now - ATTENTION });
  return held.some((each) => each.by !== player.id && [key, FIGHTING + key].includes(each.key));
}

export interface Seat {
  guest: Guest;
  corner: Corner;
  talking: boolean;
  mutter?: string;
}

/** About a third of a room is muttering at any time. */
export function mutterAt(time: number, seed: number, lines: string[]): string | undefined {
  const spell = Math.floor(time / MUTTERING);
  return draw([0, 1, 2], seed, spell, 1) === 0 ? draw(lines, seed, spell, 2) : undefined;
}

/** Those of the guests who are up. A player's marks come down whenever that player does. */
export function seat(world: World, guests: Guest[], time: number): Seat[] {
  const held = inConversation(world);
  const up = guests
    .filter((guest) => guest.markOf !== null || !isAsleep(guest, phaseOf(world.inn.tick)))
    .filter((guest) => !held.has(FIGHTING + keyOf(guest)));
  return up.map((guest) => {
    const talking = held.has(keyOf(guest));
    const stay = Math.floor(time / STAY + guest.id * 0.37);
    const lines = personOf(world, guest)?.mutters ?? archetypeOf(world, guest).mutters;
    const corner = held.get(keyOf(guest)) ?? draw(CORNERS, guest.id, stay);
    const mutter = talking ? undefined : mutterAt(time, guest.id, lines);
    return { guest, corner, talking, mutter: mutter && fillIn(mutter, speakerOf(world, guest)) };
  });
}
