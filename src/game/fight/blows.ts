// The state of a fight, and the sum that every blow goes through.
import type { Foe, HandState, Intent } from '../../content/schema/raids.ts';
import type { Speaker, Turn } from '../core/context.ts';

export type Outcome = 'won' | 'beaten' | 'ran';

/** Before the key of someone who is held in a fight, and not in conversation. */
export const FIGHTING = '!';

export interface Brawl extends Pick<Speaker, 'name' | 'portrait'> {
  id: string;
  /** As it was defined when the fight began. */
  foe: Foe;
  /** Whose name and face the foe has. */
  key?: string;
  health: number;
  intent: Intent;
  taunt: string;
  /** `cowed`: they were struck for running, and will not try it again. */
  allies: { id: string; state?: HandState; out?: 'fled' | 'down'; cowed?: boolean }[];
  /** What losing costs: the stolen goods in the sack, or the haul of the outing that it interrupts. */
  stakes: 'sack' | 'haul';
  outcome?: Outcome;
  /** Items that the foe dropped. They are not made until someone has them. */
  spoils: string[];
}

/** One that has left the content fights as a guest would. */
export function foeOf({ content: { foes } }: Turn, id: string): Foe {
  return foes.get(id) ?? (foes.get('guest') as Foe);
}

/** A braced foe takes half from an ordinary blow. Whatever lands does at least 1. */
export function blowAgainst({ content }: Turn, { foe, intent }: Brawl, force = 1): [number, number] {
  const scale = force === 1 && intent === 'brace' ? 0.5 : force;
  const [least, most] = content.balance.fight.damage.map((end) => Math.max(Math.floor(end * scale) - foe.armour, 1));
  return [least as number, most as number];
}
