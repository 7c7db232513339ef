// The inn's debt, which a share of every sale pays off, and the milestones on the way.

import { sql } from 'drizzle-orm';
import type { Milestone } from '../../content/schema/goals.ts';
import { records } from '../../store/queries.ts';
import { debt as debts } from '../../store/schema/goals.ts';
import type { World } from '../core/context.ts';
import { apply } from '../core/language.ts';
import { wordsIn } from '../core/words.ts';
import { CALENDAR_DAY } from '../world/clock.ts';
import { touch } from '../world/outbox.ts';
import { announce } from '../world/tidings.ts';

type Debt = typeof debts.$inferSelect;

const WHOLE = 1_000_000_000;
/** A player who has not been in for this long is not expected to pay their way. */
const LATELY = 2 * CALENDAR_DAY;

const allDebts = records(debts);

function debtOf({ db, content }: World): Debt {
  return allDebts.find(db, 1) ?? { id: 1, paid: 0, size: content.balance.goals.debt, counted: 0 };
}

export function percentPaid(world: World): number {
  return (100 * debtOf(world).paid) / WHOLE;
}

function unreached({ inn, content }: World): [string, Milestone][] {
  const reached = wordsIn(inn.milestones);
  return [...content.milestones].filter(([id]) => !reached.includes(id)).sort(([, a], [, b]) => a.at - b.at);
}

/** Counts what has been sold since it last ran. */
export function payCreditors(world: World): void {
  const { inn, content } = world;
  const debt = debtOf(world);
  if (debt.counted === inn.renown) return;
  const { share } = content.balance.goals;
  const coins = ((inn.renown - debt.counted) * share) / Math.max(100 - share, 1);
  allDebts.put(world.db, { ...debt, counted: inn.renown, paid: debt.paid + Math.round((coins * WHOLE) / debt.size) });
  for (const [id, { name, text, effects }] of unreached(world).filter(([, { at }]) => at <= percentPaid(world))) {
    inn.milestones = `${inn.milestones} ${id}`.trim();
    announce(world, { type: 'milestone', name, text });
    apply(world, effects);
    touch(world, 'board');
  }
}

/** What is left is scaled to the players. What is paid stays paid, as a share of the whole. */
export function scaleDebt(world: World): void {
  payCreditors(world);
  const { debt, company } = world.content.balance.goals;
  const { players } = world.db.get<{ players: number }>(
    sql`select count(*) as players from players where employer is null and prologue = 'done' and played_at > ${world.now - LATELY}`,
  );
  allDebts.put(world.db, {
    ...debtOf(world),
    size: Math.round(debt * (1 + (Math.max(players - 1, 0) * company) / 100)),
  });
}

export interface DebtView {
  percent: number;
  owed: number;
  /** How many milestones have changed the house. */
  reached: number;
  next?: { name: string; coins: number };
}

export function viewDebt(world: World): DebtView {
  const { paid, size } = debtOf(world);
  const short = (percent: number): number => Math.max(Math.ceil((percent / 100 - paid / WHOLE) * size), 0);
  const ahead = unreached(world);
  const [, next] = ahead[0] ?? [];
  return {
    percent: Math.min(Math.floor((100 * paid) / WHOLE), 100),
    owed: short(100),
    reached: world.content.milestones.size - ahead.length,
    next: next && { name: next.name, coins: short(next.at) },
  };
}
