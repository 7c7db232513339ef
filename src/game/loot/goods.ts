// The conditions and effects that deal in coins and things.
import { PURSE_CEILING } from '../../store/schema/core.ts';
import { sackOf, type Thing } from '../core/containers.ts';
import { type Conditions, type EffectTable, type Lack, type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { coinsOf, mint, pay } from '../core/ledger.ts';
import { belongings, giveUp, roomTaken, sackLoad } from './handling.ts';

declare module '../core/context.ts' {
  interface Events {
    paid: { coins: number };
    handed: { items: string[]; names: string[]; to: 'player' | 'speaker' };
  }
}

/** A different thing in the sack or its bags for each of the items, or the first item for which there is none. */
function gather(turn: Turn, items: string[]): Thing[] | { item: string } {
  const left = belongings(turn);
  const found: Thing[] = [];
  for (const item of items) {
    const index = left.findIndex((thing) => thing.item === item);
    if (index < 0) return { item: itemOf(turn, { item }).name };
    found.push(...left.splice(index, 1));
  }
  return found;
}

function lackCoins(turn: Turn, coins: number): Lack | undefined {
  return coins > coinsOf(turn, turn.player.id) ? { coins } : undefined;
}

/** What will not fit in the purse is not given. A reward comes unasked, so it must never be refused. */
function changePurse(turn: Turn, wanted: number): void {
  const coins = Math.min(wanted, PURSE_CEILING - coinsOf(turn, turn.player.id));
  pay(turn, turn.player.id, coins, 'dialog');
  if (coins !== 0) tell(turn, { type: 'paid', coins });
}

export const goodsConditions = {
  coins: (turn, least) => !lackCoins(turn, least),
  has: (turn, items) => Array.isArray(gather(turn, items)),
} satisfies Partial<Conditions>;

export const goodsEffects = {
  take: {
    lack(turn, items) {
      const found = gather(turn, items);
      return Array.isArray(found) ? undefined : found;
    },
    apply(turn, items) {
      for (const thing of gather(turn, items) as Thing[]) giveUp(turn, thing, 'dialog');
      tell(turn, { type: 'handed', items, names: items.map((item) => itemOf(turn, { item }).name), to: 'speaker' });
    },
  },
  give: {
    lack(turn, items, _speaker, { take = [] }) {
      const [given = 0, taken = 0] = [items, take].map((ids) =>
        roomTaken(
          turn,
          ids.map((item) => ({ item })),
        ),
      );
      const room = given - taken;
      return room > 0 && sackLoad(turn) + room > turn.content.balance.sack.holds ? { room } : undefined;
    },
    apply(turn, items) {
      const names = items.map((item) => itemOf(turn, mint(turn, item, sackOf(turn), 'dialog')).name);
      tell(turn, { type: 'handed', items, names, to: 'player' });
    },
  },
  coins: { lack: (turn, coins) => lackCoins(turn, -coins), apply: changePurse },
  repay: {
    lack: (turn, _, speaker, { coins = 0 }) => lackCoins(turn, (speaker?.loss?.worth ?? 0) - coins),
    apply: (turn, _, speaker) => changePurse(turn, -(speaker?.loss?.worth ?? 0)),
  },
} satisfies Partial<EffectTable>;
