// A player's puff, which fishing, foraging and hunting all draw on, and what they have under way.
import type { Patch, PatchOf, Scenery } from '../../content/schema/grounds.ts';
import { records } from '../../store/queries.ts';
import { rambles } from '../../store/schema/grounds.ts';
import type { Phase, Turn } from '../core/context.ts';
import { type Offer, type Offerer, SAFE } from '../core/offers.ts';
import { dusksBy, nextDusk, phaseOf } from '../world/clock.ts';

export type Ramble = typeof rambles.$inferSelect;

/** An activity's state. `patch` is as it was defined when the player came to it. */
export interface Visit<K extends Patch['kind']> {
  id: string;
  patch: PatchOf<K>;
}

const allRambles = records(rambles);

/** Puff is renewed when someone looks, so dusk costs the same however many play. */
export function rambleOf({ db, player, inn }: Turn): Ramble {
  const dusk = dusksBy(inn.tick);
  const stored = allRambles.find(db, player.id);
  if (!stored) return { id: player.id, dusk, spent: 0, pursuits: { waters: {}, thickets: {} } };
  return stored.dusk === dusk ? stored : { ...stored, dusk, spent: 0 };
}

export function saveRamble({ db }: Turn, ramble: Ramble): void {
  allRambles.put(db, ramble);
}

function puffLeft(turn: Turn, { spent }: Ramble): number {
  return Math.max(turn.content.balance.grounds.puff - spent, 0);
}

export interface Effort extends Offer {
  puff: number;
}

/** Offers a move if there is puff for it. `work` is told whether the quoted chance of failing came up. */
export type Exert = (
  terms: { id: string; puff?: number; fails?: number },
  work: (failed: boolean) => void,
) => Effort | undefined;

/** Every move in the grounds is made through this, which charges it, rolls it and saves the ramble. */
export function exerting(turn: Turn, ramble: Ramble, offer: Offerer): Exert {
  return ({ id, puff = 0, fails = 0 }, work) => {
    if (puff > puffLeft(turn, ramble)) return undefined;
    const perform = (): void => {
      ramble.spent += puff;
      work(fails > 0 && turn.chance.percent(fails));
      saveRamble(turn, ramble);
    };
    return { ...offer(id, perform, { ...SAFE, fails }), puff };
  };
}

/** So many draws from a loot table, or none if it has been edited away. */
export function drawFrom({ content, chance }: Turn, loot: string, count: number): string[] {
  const table = content.loot.get(loot);
  return table ? Array.from({ length: count }, () => chance.weighted(Object.entries(table))) : [];
}

/** What every screen of a patch shows. */
export interface PatchView {
  name: string;
  text: string;
  scenery: Scenery;
  phase: Phase;
  /** `least` is what the cheapest move here takes. */
  puff: { left: number; least: number; renewedAt: number };
}

export function viewPatch(turn: Turn, ramble: Ramble, { name, text, scenery }: Patch, least: number): PatchView {
  const puff = { left: puffLeft(turn, ramble), least, renewedAt: nextDusk(turn.inn) };
  return { name, text, scenery, phase: phaseOf(turn.inn.tick), puff };
}
