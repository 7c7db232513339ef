// Flags, in their four scopes: the player's, theirs with one person, an area's and the world's.
import { and, eq, sql } from 'drizzle-orm';
import { param, prepared } from '../../store/queries.ts';
import { flags } from '../../store/schema/people.ts';
import { dayOf } from '../world/clock.ts';
import type { Speaker, Turn, World } from './context.ts';

type Address = Omit<typeof flags.$inferSelect, 'day'>;

const [playerId, subject, name, day] = [param('playerId'), param('subject'), param('name'), param('day')];
const addressed = and(eq(flags.playerId, playerId), eq(flags.subject, subject), eq(flags.name, name));
const selectDay = prepared((db) => db.select({ day: flags.day }).from(flags).where(addressed).prepare());
const deleteFlag = prepared((db) => db.delete(flags).where(addressed).prepare());
const upsertFlag = prepared((db) =>
  db
    .insert(flags)
    .values({ playerId, subject, name, day })
    .onConflictDoUpdate({ target: [flags.playerId, flags.subject, flags.name], set: { day: sql`excluded.day` } })
    .prepare(),
);

/** Any other scope than these is the key of a person or an object. */
function addressOf(at: World | Turn, flag: string, speaker?: Speaker): Address {
  const colon = flag.indexOf(':');
  const [scope, name] = [colon < 0 ? 'player' : flag.slice(0, colon), flag.slice(colon + 1)];
  if (scope === 'world') return { playerId: '', subject: '', name };
  if (scope === 'area') return { playerId: '', subject: `area:${speaker?.area}`, name };
  const subject = scope === 'player' ? '' : scope === 'npc' ? (speaker?.key ?? 'nobody') : scope;
  return { playerId: (at as Turn).player.id, subject, name };
}

/** The game day on which it was last set, if it is set. */
export function flagDay(at: World, flag: string, speaker?: Speaker): number | undefined {
  return selectDay(at.db).get(addressOf(at, flag, speaker))?.day;
}

export function hasFlag(at: World, flag: string, speaker?: Speaker): boolean {
  return flagDay(at, flag, speaker) !== undefined;
}

export function setFlag(at: World, flag: string, speaker?: Speaker): void {
  upsertFlag(at.db).run({ ...addressOf(at, flag, speaker), day: dayOf(at.inn.tick) });
}

export function clearFlag(at: World, flag: string, speaker?: Speaker): void {
  deleteFlag(at.db).run(addressOf(at, flag, speaker));
}
