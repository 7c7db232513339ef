// Flags, as an admin names them: as in content, but with the player and the area spelt out.
import { and, eq, notLike } from 'drizzle-orm';
import { clausesOf } from '../../content/checks/clauses.ts';
import { partsOf } from '../../content/checks/flags.ts';
import { AUTOMATIC_FLAGS, flag as flagSchema } from '../../content/schema/language.ts';
import { flags } from '../../store/schema/people.ts';
import type { Area, Speaker, Turn, World } from '../core/context.ts';
import { clearFlag, hasFlag, setFlag } from '../core/flags.ts';
import { chosen, Objection } from './objection.ts';

export const FLAG_ACTIONS = ['show', 'set', 'clear'] as const;

export interface FlagOrder {
  action: (typeof FLAG_ACTIONS)[number];
  flag: string;
  player?: Turn;
  area?: Area;
}

export interface FlagView {
  flag: string;
  set: boolean;
  /** Whose it is, if it is not the world's. */
  playerId?: string;
  area?: Area;
}

/** Those that the content reads or sets, and those that the game sets. */
export function knownFlags({ content }: World): string[] {
  const written = clausesOf(content)
    .filter(({ key }) => key === 'flag' || key === 'set' || key === 'clear')
    .map(({ value }) => value as string)
    .filter((flag) => partsOf(flag).scope !== 'npc');
  return [...new Set([...written, ...AUTOMATIC_FLAGS.player])].sort();
}

/** A player's, or else everyone's. The game's own notes have a dot in them, and are left out. */
export function flagsSet({ db }: World, playerId = ''): string[] {
  const rows = db
    .select()
    .from(flags)
    .where(and(eq(flags.playerId, playerId), notLike(flags.name, '%.%'), notLike(flags.subject, '%.%')))
    .all();
  return rows.map(({ subject, name }) => {
    if (subject.startsWith('area:')) return `area:${name} (${subject.slice('area:'.length)})`;
    return playerId && !subject ? name : `${subject || 'world'}:${name}`;
  });
}

function ownerOf(world: World, { flag, player, area }: FlagOrder): { player?: Turn; area?: Area } {
  if (!flagSchema.safeParse(flag).success) throw new Objection({ type: 'flag' });
  const { scope } = partsOf(flag);
  if (scope === 'npc') throw new Objection({ type: 'flag-npc' });
  const scopes = ['world', 'area', 'player', ...world.content.people.keys(), ...world.content.objects.keys()];
  chosen(
    'scope',
    scope,
    scopes.map((id) => ({ id, name: id })),
  );
  if (scope === 'world') return {};
  if (scope === 'area' ? !area : !player) throw new Objection({ type: scope === 'area' ? 'flag-area' : 'flag-player' });
  return scope === 'area' ? { area } : { player };
}

export function orderFlag(world: World, order: FlagOrder): FlagView {
  const { player, area } = ownerOf(world, order);
  const address = [player ?? world, order.flag, { area } as Speaker] as const;
  if (order.action === 'set') setFlag(...address);
  if (order.action === 'clear') clearFlag(...address);
  return { flag: order.flag, set: hasFlag(...address), playerId: player?.player.id, area };
}
