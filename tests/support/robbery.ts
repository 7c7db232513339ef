// A theft made to order, for tests of what comes after.
import { contentsOf } from '../../src/game/core/containers.ts';
import { destroy, mint } from '../../src/game/core/ledger.ts';
import { allGuests, spotsOf } from '../../src/game/world/guests.ts';

/** Nobody wakes, and each loss is certain to be noticed. */
export const CERTAIN = { sleep: { full: 500 }, noticing: { perTenCoins: 100, most: 100 }, candles: { kept: 20 } };

/** Leaves a watch under a guest's pillow, with the pillow free. */
export function plant(world, guestId, details = {}) {
  const guest = allGuests.get(world.db, guestId);
  const { pillow } = spotsOf(world, guest);
  for (const thing of contentsOf(world, pillow)) destroy(world, thing, 'departure');
  const watch = mint(world, 'pocket-watch', pillow, 'arrival', details);
  const prizeId = watch.odds > 0 ? watch.id : guest.prizeId;
  allGuests.save(world.db, { ...guest, prizeId, traits: [], bed: { ...guest.bed, rolled: true } });
}

/** Takes a watch from behind the first door that `chosen` likes, and stays at the bedside. Returns the guest's name. */
export function lift(thief, chosen = () => true) {
  const { enter } = thief.go('landing').doors.find((door) => door.enter && chosen(door));
  thief.act((turn) => plant(turn, Number(enter.id.split('-')[1])));
  thief.do(enter.id);
  if (thief.offer('pillow')) thief.do('pillow');
  return thief.do('take-pillow').view.sleeper.name;
}

export function rob(thief, chosen) {
  const name = lift(thief, chosen);
  thief.do('kitchen', 'done');
  return name;
}
