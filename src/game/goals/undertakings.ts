// What quests, contracts and achievements have in common: a row each, deeds counted from a start, and a reward.
import { and, eq, sql } from 'drizzle-orm';
import type { Effects } from '../../content/schema/language.ts';
import { param, prepared, rowsWhere } from '../../store/queries.ts';
import { undertakings } from '../../store/schema/goals.ts';
import { type Events, type GameEvent, type Turn, tell } from '../core/context.ts';
import { bestow } from '../core/language.ts';
import { tallyOf } from './deeds.ts';

export type Undertaking = typeof undertakings.$inferSelect;
type Deeds = Record<string, number>;

declare module '../core/context.ts' {
  interface Events {
    accomplished: {
      what: 'begun' | 'step' | 'quest' | 'contract' | 'achievement';
      name: string;
      text?: string;
      rewards: GameEvent[];
    };
  }
}

const [playerId, kind, name] = [param('playerId'), param('kind'), param('name')];
const ofKind = and(eq(undertakings.playerId, playerId), eq(undertakings.kind, kind));
const selectKind = rowsWhere(undertakings, ofKind, undertakings.name);
const selectOne = rowsWhere(undertakings, and(ofKind, eq(undertakings.name, name)));
const deleteKind = prepared((db) => db.delete(undertakings).where(ofKind).prepare());
const upsert = prepared((db) =>
  db
    .insert(undertakings)
    .values({ playerId, kind, name, stage: param('stage'), from: param('from'), done: param('done') })
    .onConflictDoUpdate({
      target: [undertakings.playerId, undertakings.kind, undertakings.name],
      set: { stage: sql`excluded.stage`, from: sql`excluded."from"`, done: sql`excluded.done` },
    })
    .prepare(),
);

export function undertakingsOf({ db, player }: Turn, kind: Undertaking['kind']): Undertaking[] {
  return selectKind(db, { playerId: player.id, kind });
}

export function undertakingOf({ db, player }: Turn, kind: Undertaking['kind'], name: string): Undertaking | undefined {
  return selectOne(db, { playerId: player.id, kind, name })[0];
}

export function dropAll({ db, player }: Turn, kind: Undertaking['kind']): void {
  deleteKind(db).run({ playerId: player.id, kind });
}

/** `deeds` are counted from now. */
export function undertake(
  turn: Turn,
  what: Pick<Undertaking, 'kind' | 'name' | 'stage' | 'done'>,
  deeds: Deeds = {},
): Undertaking {
  const from = Object.fromEntries(Object.keys(deeds).map((deed) => [deed, tallyOf(turn, deed)]));
  const undertaking = { ...what, playerId: turn.player.id, from };
  upsert(turn.db).run(undertaking);
  return undertaking;
}

export interface Progress {
  done: number;
  of: number;
}

export function progressOf(turn: Turn, { from }: Undertaking, deeds: Deeds = {}): Progress {
  const each = Object.entries(deeds).map(([deed, of]) => ({
    of,
    done: Math.min(tallyOf(turn, deed) - (from[deed] ?? 0), of),
  }));
  return each.reduce((sum, { done, of }) => ({ done: sum.done + done, of: sum.of + of }), { done: 0, of: 0 });
}

export function accomplish(turn: Turn, told: Omit<Events['accomplished'], 'rewards'>, effects?: Effects): void {
  const before = turn.news.length;
  bestow(turn, effects);
  tell(turn, { type: 'accomplished', ...told, rewards: turn.news.splice(before) });
}
