// What clings to a thing because of how it was come by: a prize is hot for a while, and the prologue's loot for good.
import { contentsOf, sackOf, type Thing, updateThing } from '../core/containers.ts';
import type { GameEvent, Turn, World } from '../core/context.ts';
import { dayOf, dueAt, morningOf } from '../world/clock.ts';

export function isHot({ inn }: World, thing: Thing): boolean {
  return dayOf(inn.tick) < thing.coolsOn;
}

export function hotUntil(world: World, thing: Thing): number | undefined {
  return isHot(world, thing) ? dueAt(world.inn, morningOf(thing.coolsOn)) : undefined;
}

export function markLoot(turn: Turn, event: GameEvent): void {
  if (event.type === 'took' && event.prize) {
    const prize = contentsOf(turn, sackOf(turn)).findLast((thing) => thing.item === event.item.id);
    if (prize) updateThing(turn, prize, { coolsOn: dayOf(turn.inn.tick) + turn.content.balance.fence.hotDawns });
  }
  if (event.type === 'outing-ended' && event.practice) {
    for (const thing of contentsOf(turn, sackOf(turn))) {
      const practised = event.robberies.some(({ guestId }) => guestId === thing.takenFrom);
      if (practised) updateThing(turn, thing, { origin: 'practice' });
    }
  }
}
