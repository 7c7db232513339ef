// Found out: hide, run, bluff or fight.
import type { GameEvent, Speaker, Turn } from '../core/context.ts';
import { worthOf } from '../core/items.ts';
import { type Offer, SAFE } from '../core/offers.ts';
import { clamp } from '../core/sums.ts';
import { foeOf } from '../fight/blows.ts';
import { healthOf } from '../fight/body.ts';
import { startFight } from '../fight/fight.ts';
import { stillIn, targetOf } from '../raid/crew.ts';
import { trustOf } from '../world/bonds.ts';
import { speakerOf } from '../world/cast.ts';
import { archetypeOf } from '../world/guests.ts';
import { isEngaged } from '../world/seating.ts';
import { endOuting, halfOf, haulOf, watchmanOf } from './ending.ts';
import { type Prowl, thiefOf } from './prowl.ts';

export interface Escapes {
  worth: number;
  hide: Offer & { keeps: number };
  run: Offer;
  bluff: Offer;
  /** Absent if another player has them in conversation. */
  fight?: Offer & { health: number; yours: number; suspicion: number };
  /** For running, and for a bluff that fails. */
  suspicion: number;
}

function finderOf(prowl: Prowl): { speaker: Speaker; foe: string } {
  const { turn, thief, guest, crew } = prowl;
  if (guest && thief.danger === 'waking')
    return { speaker: speakerOf(turn, guest), foe: archetypeOf(turn, guest).foe ?? 'guest' };
  const [{ name, face }, guard] = [watchmanOf(prowl), targetOf(turn, crew)?.guard];
  const key = guard ? `guard.${crew?.id}` : 'watchman';
  return { speaker: { key, name, portrait: { face }, area: 'yard' }, foe: guard?.foe ?? 'watchman' };
}

/** The thief's own hired hands come running. */
function offerFight(prowl: Prowl, speaker: Speaker, foe: string): Escapes['fight'] {
  const { turn, thief, crew } = prowl;
  const { noise, suspicion } = turn.content.balance.fight;
  if (thief.practice || isEngaged(turn, speaker.key)) return undefined;
  const allies = (crew ? stillIn(crew) : []).flatMap(({ hand }) =>
    hand?.employer === turn.player.id ? [hand.id] : [],
  );
  const fight = prowl.free('fight', () => {
    thief.fought = 'beaten';
    prowl.makeNoise(noise);
    startFight(turn, foe, allies, speaker, 'haul');
  });
  return { ...fight, health: foeOf(turn, foe).health, yours: healthOf(turn).health, suspicion };
}

export function offerEscapes(prowl: Prowl): Escapes {
  const { turn, thief, guest } = prowl;
  const { waking, suspicion } = turn.content.balance;
  const [haul, { speaker, foe }] = [haulOf(turn, thief), finderOf(prowl)];
  const wariness = thief.danger === 'waking' ? (guest?.wariness ?? 0) : 0;
  const believed =
    waking.bluff + trustOf(turn, speaker.key) * waking.bluffPerTrust - wariness * waking.bluffPerWariness;
  const fails = clamp(100 - believed, 0, 95);
  const bluff = (): void => endOuting(turn, thief, turn.chance.percent(fails) ? 'caught' : 'bluffed');
  return {
    worth: worthOf(turn, haul),
    hide: { ...prowl.final('hide', () => endOuting(turn, thief, 'hid')), keeps: worthOf(turn, halfOf(turn, haul)) },
    run: prowl.final('run', () => endOuting(turn, thief, 'ran')),
    bluff: prowl.final('bluff', bluff, { ...SAFE, fails }),
    fight: offerFight(prowl, speaker, foe),
    suspicion: thief.practice ? 0 : suspicion.seen,
  };
}

/** However a fight goes, it is the end of the outing beneath it. */
export function followFight(turn: Turn, event: GameEvent): void {
  if (event.type !== 'fight-over' && event.type !== 'fight-left') return;
  const thief = thiefOf(turn);
  if (!thief) return;
  thief.fought = event.outcome;
  if (event.type === 'fight-left') endOuting(turn, thief, event.outcome);
}
