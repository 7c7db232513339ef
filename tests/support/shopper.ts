// Short ways to find things in the sack and at a counter.
import { sackOf } from '../../src/game/core/containers.ts';
import { mint } from '../../src/game/core/ledger.ts';
import { contentWith, innWith } from './talk.ts';

export const item = (name, more = {}) => ({
  ...{ name, look: 'Plain.', icon: 'ace', material: 'cloth', size: 'small', weight: 'light', value: 5 },
  ...more,
});

export const innOf = (pack, balance = {}) => innWith(contentWith(pack && { pack }, balance));

export const entry = (view, id) => view.things.find((thing) => thing.item.id === id);

/** Opens the sack at one item's menu. */
export const hold = (who, id) => who.do(entry(who.go('sack'), id).pick.id).view.inHand;

export const stash = (who, id, details) => who.act((turn) => mint(turn, id, sackOf(turn), 'theft', details));

/** Makes a move whether or not it is on offer. */
export const force = (who, id) => who.seat.look() && who.seat.make({ id, risk: { waking: 0, watchman: 0, fails: 0 } });

export function wear(who, ...items) {
  for (const thing of who.give(...items)) {
    who.go('sack');
    who.do(`equip-${thing.id}`);
  }
}
