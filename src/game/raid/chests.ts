// A chest takes two: one gets a rope round it, and then another hauls it out. Neither has to wait for the other.
import { sameCell } from '../../content/chart.ts';
import { contentsOf } from '../core/containers.ts';
import { tell } from '../core/context.ts';
import { describe, type ItemView } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';
import type { Move, Prowl } from '../theft/prowl.ts';
import { seatOf, storeOf } from './crew.ts';

export interface ChestView {
  item: ItemView;
  /** Neither is on offer to whoever roped it. */
  rope?: Move;
  heave?: Move;
}

declare module '../core/context.ts' {
  interface Events {
    roped: { name: string };
    heaved: { name: string; worth: number };
  }
}

export function offerChest(prowl: Prowl): ChestView | undefined {
  const { turn, thief, crew, seat } = prowl;
  const chest = crew && contentsOf(turn, storeOf(turn, crew, 'plinths')).find((each) => sameCell(each, thief.at));
  if (!crew || !seat || !chest) return undefined;
  const [item, { moves }] = [describe(turn, chest), turn.content.balance];
  const partner = seatOf(crew, crew.common.roped[chest.id] ?? '');
  if (partner === seat) return { item };
  if (!partner) {
    const rope = prowl.attempt('rope', moves.grip, () => {
      crew.common.roped[chest.id] = seat.id;
      tell(turn, { type: 'roped', name: item.name });
    });
    return { item, rope };
  }
  const withPorter = [seat, partner].some(({ role }) => role === 'porter');
  const heave = prowl.attempt('heave', withPorter ? moves.porter : moves.heave, () => {
    transfer(turn, chest, storeOf(turn, crew, 'haul'), 'theft');
    delete crew.common.roped[chest.id];
    tell(turn, { type: 'heaved', name: item.name, worth: item.value });
  });
  return { item, heave };
}
