// The conditions and effects that deal in the world and in the player's standing in it.
import { type Conditions, type EffectTable, type Speaker, type Turn, tell } from '../core/context.ts';
import { clearFlag, hasFlag, setFlag } from '../core/flags.ts';
import { holds } from '../core/language.ts';
import { clamp } from '../core/sums.ts';
import { fillIn } from '../dialog/script.ts';
import { ensureMarks, marksOf } from './bedrooms.ts';
import { bondWith, saveBond, trustOf } from './bonds.ts';
import { addCandles, candlesOf } from './candles.ts';
import { isPresent, remove, spawn } from './cast.ts';
import { dayOf, phaseOf } from './clock.ts';
import { allGuests, type Guest } from './guests.ts';
import { type About, knownOf, learn, prizeOf, SECRET_KINDS, type Secret } from './secrets.ts';
import { announce } from './tidings.ts';

declare module '../core/context.ts' {
  interface Events {
    changed: { what: 'candles' | 'suspicion' | 'trust' | 'sleep' | 'health'; by: number };
    learned: { secret: Secret };
    'nothing-new': object;
  }
}

/** However often a dialog soothes or rattles a guest. */
const MOST_SUPPER_SLEEP = 12;

export function addSuspicion(turn: Turn, more: number): void {
  const before = turn.player.suspicion;
  turn.player.suspicion = clamp(before + more, 0, turn.content.balance.suspicion.most);
  if (turn.player.suspicion !== before)
    tell(turn, { type: 'changed', what: 'suspicion', by: turn.player.suspicion - before });
}

/** Returns the difference that it made. */
export function deepenSleep(turn: Turn, guest: Guest, more: number): number {
  const before = guest.supper.sleep;
  guest.supper.sleep = clamp(before + more, -MOST_SUPPER_SLEEP, MOST_SUPPER_SLEEP);
  allGuests.save(turn.db, guest);
  return guest.supper.sleep - before;
}

function guestOf(turn: Turn, speaker?: Speaker): Guest | undefined {
  return speaker?.guest && allGuests.find(turn.db, speaker.guest.id);
}

/** A guest tells of their own prize. The staff know the marks: their prizes first, and then the rest. */
function nextSecret(turn: Turn, speaker: Speaker | undefined): [Guest, About] | undefined {
  const guest = guestOf(turn, speaker);
  const secrets = guest
    ? [[guest, 'prize'] satisfies [Guest, About]]
    : SECRET_KINDS.flatMap((about) => marksOf(turn).map((mark): [Guest, About] => [mark, about]));
  const news = secrets.filter(([whose, about]) => !knownOf(turn, whose).includes(about));
  return news.find(([whose, about]) => about !== 'prize' || prizeOf(turn, whose)) ?? news[0];
}

export const worldConditions = {
  not: (at, condition, speaker) => !holds(at, condition, speaker),
  any: (at, conditions, speaker) => conditions.some((condition) => holds(at, condition, speaker)),
  flag: (at, flags, speaker) => flags.every((flag) => hasFlag(at, flag, speaker)),
  phase: ({ inn }, phases) => phases.includes(phaseOf(inn.tick)),
  day: ({ inn }, least) => dayOf(inn.tick) + 1 >= least,
  event: ({ inn }, id) => inn.event === id,
  present: isPresent,
  innSuspicion: ({ inn }, least) => inn.suspicion >= least,
  suspicion: ({ player }, least) => player.suspicion >= least,
  trust: (turn, least, speaker) => speaker !== undefined && trustOf(turn, speaker.key) >= least,
} satisfies Partial<Conditions>;

export const worldEffects = {
  candles: {
    lack: (turn, more) => (candlesOf(turn).count + more < 0 ? { candles: -more } : undefined),
    apply(turn, by) {
      addCandles(turn, by);
      tell(turn, { type: 'changed', what: 'candles', by });
    },
  },
  suspicion: { apply: addSuspicion },
  trust: {
    apply(turn, more, speaker) {
      if (!speaker) return;
      const bond = bondWith(turn, speaker.key);
      const before = bond.trust;
      saveBond(turn, Object.assign(bond, { trust: before + more }));
      if (bond.trust !== before) tell(turn, { type: 'changed', what: 'trust', by: bond.trust - before });
    },
  },
  sleep: {
    apply(turn, more, speaker) {
      const guest = guestOf(turn, speaker);
      const by = guest && deepenSleep(turn, guest, more);
      if (by) tell(turn, { type: 'changed', what: 'sleep', by });
    },
  },
  secret: {
    // Nobody should pay to be told what they know.
    lack(turn, _, speaker, { coins = 0, candles = 0, take }) {
      const told = (coins < 0 || candles < 0 || take) && marksOf(turn).length > 0 && !nextSecret(turn, speaker);
      return told ? { known: true } : undefined;
    },
    apply(turn, _, speaker) {
      ensureMarks(turn);
      const guest = guestOf(turn, speaker);
      const secret = guest ? ([guest, 'prize'] satisfies [Guest, About]) : nextSecret(turn, speaker);
      tell(turn, secret ? { type: 'learned', secret: learn(turn, ...secret) } : { type: 'nothing-new' });
    },
  },
  clear: {
    apply(at, flags, speaker) {
      for (const flag of flags) clearFlag(at, flag, speaker);
    },
  },
  set: {
    apply(at, flags, speaker) {
      for (const flag of flags) setFlag(at, flag, speaker);
    },
  },
  remove: { apply: remove },
  spawn: { apply: spawn },
  gazette: { apply: (at, text, speaker) => announce(at, { type: 'said', text: fillIn(text, speaker) }) },
} satisfies Partial<EffectTable>;
