// The ways between the fence, the shops and the bank.
import type { Frame, Turn } from '../core/context.ts';
import { holds } from '../core/language.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { proceed } from '../core/stack.ts';

export type Errand = Offer & ({ to: 'fence' | 'bank' } | { to: 'shop'; name: string; sells?: string });

/** `here` is `fence`, `bank`, or `shop-` and a shop's id. */
export function offerErrands(turn: Turn, here: string, offer: Offerer): Errand[] {
  const go = (id: string, frame: Frame): Offer[] => (id === here ? [] : [offer(id, () => proceed(turn, frame))]);
  const to = (kind: 'fence' | 'bank'): Errand[] => go(kind, { kind, state: {} }).map((way) => ({ ...way, to: kind }));
  const shops = [...turn.content.shops].flatMap(([shop, { name, sells, when }]): Errand[] => {
    const ways = holds(turn, when) ? go(`shop-${shop}`, { kind: 'shop', state: { shop } }) : [];
    return ways.map((way) => ({ ...way, to: 'shop', name, sells }));
  });
  return [...to('fence'), ...shops, ...to('bank')];
}
