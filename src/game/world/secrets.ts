// A secret is only a pointer to a guest. Its words are read off the world each time, so it cannot be untrue.
import { and, eq, inArray } from 'drizzle-orm';
import { SPOTS } from '../../content/schema/people.ts';
import { param, prepared, rowsWhere } from '../../store/queries.ts';
import { secrets } from '../../store/schema/people.ts';
import { things } from '../../store/schema/things.ts';
import { allThings, contentsOf, insideOf, type Role, type Thing, whereIs } from '../core/containers.ts';
import type { Turn, World } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { allGuests, type Guest, spotsOf, traitsOf } from './guests.ts';

export const SECRET_KINDS = secrets.about.enumValues;
export type About = (typeof SECRET_KINDS)[number];

export interface Whereabouts {
  name: string;
  guest: string;
  room: string;
  spot: Role;
  /** The names of what encloses it, innermost first. */
  within: string[];
}

export interface Secret {
  about: About;
  guestId: number;
  guest: string;
  room: string;
  shared: boolean;
  /** Absent if the room has none. `key` is where that is, if the prize is locked away and a guest still has it. */
  prize?: Whereabouts & { key?: Whereabouts };
  /** What they sleep with on and about them. */
  worn?: Whereabouts[];
  traits?: string[];
}

const knownBy = inArray(secrets.playerId, [param('playerId'), '']);
const selectKnown = rowsWhere(secrets, knownBy, secrets.guestId, secrets.about);
const selectKnownOf = rowsWhere(secrets, and(knownBy, eq(secrets.guestId, param('guestId'))));
const selectReferrers = rowsWhere(things, eq(things.refersTo, param('id')));
const [playerId, guestId, about] = [param('playerId'), param('guestId'), param('about')];
const insertSecret = prepared((db) =>
  db.insert(secrets).values({ playerId, guestId, about }).onConflictDoNothing().prepare(),
);
const deleteSecret = prepared((db) =>
  db
    .delete(secrets)
    .where(and(eq(secrets.guestId, guestId), eq(secrets.about, about)))
    .prepare(),
);

/** The guest in whose room a thing still lies. */
export function keeperOf(world: World, thing: Thing): Guest | undefined {
  const { guestId } = whereIs(world, thing).root;
  return guestId === null ? undefined : allGuests.get(world.db, guestId);
}

function locate(world: World, thing: Thing): Whereabouts | undefined {
  const { root, within } = whereIs(world, thing);
  if (root.guestId === null) return undefined;
  const { name: guest, room } = allGuests.get(world.db, root.guestId);
  const nameOf = (each: Thing): string => itemOf(world, each).name;
  return { name: nameOf(thing), guest, room, spot: root.role, within: within.map(nameOf) };
}

/** Nothing, once it has been taken. */
export function prizeOf(world: World, guest: Guest): Thing | undefined {
  const prize = guest.prizeId === null ? undefined : allThings.find(world.db, guest.prizeId);
  return prize?.odds ? prize : undefined;
}

const TRUTHS: Record<About, (world: World, guest: Guest) => Partial<Secret>> = {
  prize(world, guest) {
    const prize = prizeOf(world, guest);
    if (!prize) return {};
    const strongbox = whereIs(world, prize).within.find((holder) => insideOf(world, holder)?.locked);
    const [key] = strongbox ? selectReferrers(world.db, { id: strongbox.id }) : [];
    return { prize: { ...(locate(world, prize) as Whereabouts), key: key && locate(world, key) } };
  },
  person(world, guest) {
    const spots = spotsOf(world, guest);
    return {
      worn: SPOTS.flatMap((spot) => contentsOf(world, spots[spot]).flatMap((each) => locate(world, each) ?? [])),
    };
  },
  sleep: (world, guest) => ({ traits: traitsOf(world, guest).map((trait) => trait.name) }),
};

function secretOf(world: World, guest: Guest, about: About, shared: boolean): Secret {
  return { about, guestId: guest.id, guest: guest.name, room: guest.room, shared, ...TRUTHS[about](world, guest) };
}

export function secretsOf(turn: Turn): Secret[] {
  return selectKnown(turn.db, { playerId: turn.player.id }).map(({ playerId, guestId, about }) =>
    secretOf(turn, allGuests.get(turn.db, guestId), about, playerId === ''),
  );
}

export function knownOf(turn: Turn, guest: Guest): About[] {
  return selectKnownOf(turn.db, { playerId: turn.player.id, guestId: guest.id }).map((secret) => secret.about);
}

export function learn(turn: Turn, guest: Guest, about: About): Secret {
  if (!knownOf(turn, guest).includes(about))
    insertSecret(turn.db).run({ playerId: turn.player.id, guestId: guest.id, about });
  return secretOf(turn, guest, about, false);
}

/** Makes it everyone's. */
export function share(world: World, { guestId, about }: Secret): void {
  deleteSecret(world.db).run({ guestId, about });
  insertSecret(world.db).run({ playerId: '', guestId, about });
}
