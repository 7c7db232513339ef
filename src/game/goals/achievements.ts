import type { Turn } from '../core/context.ts';
import { holds } from '../core/language.ts';
import { accomplish, undertake, undertakingsOf } from './undertakings.ts';

function earnedBy(turn: Turn): Set<string> {
  return new Set(undertakingsOf(turn, 'achievement').map(({ name }) => name));
}

export function followAchievements(turn: Turn): void {
  const earned = earnedBy(turn);
  for (const [id, { name, text, when, effects }] of turn.content.achievements) {
    if (earned.has(id) || !holds(turn, when)) continue;
    undertake(turn, { kind: 'achievement', name: id, stage: 0, done: true });
    accomplish(turn, { what: 'achievement', name, text }, effects);
  }
}

export interface AchievementsView {
  listed: { name: string; text: string; earned: boolean }[];
  /** How many more there are, of which nothing is told. */
  secret: number;
}

export function viewAchievements(turn: Turn): AchievementsView {
  const [earned, all] = [earnedBy(turn), [...turn.content.achievements]];
  const listed = all.flatMap(([id, { name, text, secret }]) =>
    secret && !earned.has(id) ? [] : [{ name, text, earned: earned.has(id) }],
  );
  return { listed, secret: all.length - listed.length };
}
