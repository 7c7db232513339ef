// A secret is only a pointer to a prize. Its words are read off the world each time, so it cannot be untrue.
import { and, eq } from 'drizzle-orm';
import { param, prepared, rowsWhere } from '../../store/queries.ts';
import { secrets, things } from '../../store/schema/things.ts';
import { allThings, everythingIn, insideOf, type Role, type Thing, whereIs } from '../core/containers.ts';
import type { Turn, World } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { allGuests, type Guest, spotsOf } from './guests.ts';

export interface Whereabouts {
  guest: string;
  room: string;
  spot: Role;
  /** The names of what encloses it, innermost first. */
  within: string[];
}

export interface Secret extends Whereabouts {
  prize: string;
  /** Where the key is, if the prize is locked away and a guest still has it. */
  key?: Whereabouts;
}

const ofPlayer = eq(secrets.playerId, param('playerId'));
const selectKnown = rowsWhere(secrets, ofPlayer);
const selectOne = rowsWhere(secrets, and(ofPlayer, eq(secrets.thingId, param('thingId'))));
const selectReferrers = rowsWhere(things, eq(things.refersTo, param('id')));
const insertSecret = prepared((db) =>
  db
    .insert(secrets)
    .values({ playerId: param('playerId'), thingId: param('thingId') })
    .onConflictDoNothing()
    .prepare(),
);

function locate(world: World, thing: Thing): Whereabouts | undefined {
  const { root, within } = whereIs(world, thing);
  if (root.guestId === null) return undefined;
  const { name, room } = allGuests.get(world.db, root.guestId);
  return { guest: name, room, spot: root.role, within: within.map((holder) => itemOf(world, holder).name) };
}

/** Nothing, once the prize has been taken. */
function secretOf(world: World, prize: Thing): Secret | undefined {
  const place = prize.odds > 0 ? locate(world, prize) : undefined;
  if (!place) return undefined;
  const strongbox = whereIs(world, prize).within.find((holder) => insideOf(world, holder)?.locked);
  const [key] = strongbox ? selectReferrers(world.db, { id: strongbox.id }) : [];
  return { ...place, prize: itemOf(world, prize).name, key: key && locate(world, key) };
}

export function secretsOf(turn: Turn): Secret[] {
  const known = selectKnown(turn.db, { playerId: turn.player.id });
  return known.flatMap(({ thingId }) => secretOf(turn, allThings.get(turn.db, thingId)) ?? []);
}

export function knowsOf(turn: Turn, prize: Thing): boolean {
  return selectOne(turn.db, { playerId: turn.player.id, thingId: prize.id }).length > 0;
}

export function learn(turn: Turn, prize: Thing): Secret | undefined {
  const secret = secretOf(turn, prize);
  if (secret) insertSecret(turn.db).run({ playerId: turn.player.id, thingId: prize.id });
  return secret;
}

export function prizesOf(world: World, guest: Guest): Thing[] {
  const spots = Object.values(spotsOf(world, guest));
  return spots.flatMap((spot) => everythingIn(world, spot)).filter((thing) => thing.odds > 0);
}
