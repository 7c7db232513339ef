// How to steal and fight, from a view alone: for hired hands, for whoever stands in for a raider, and for simulated players.
import type { GameEvent } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import type { FightView } from '../fight/fight.ts';
import type { OutingView } from '../theft/outing.ts';
import type { Move } from '../theft/prowl.ts';
import type { SleeperView } from '../theft/sleep.ts';
import { COINS_A_BEAT, keyOf, type Memory, type Plan, wishesOf } from './wishes.ts';

/** Moves that are worth making more than once in one place. */
const REPEATABLE = /^(twist|blanket|watch|soothe|rope|heave)/;

/** Odds that are not worth the candle to shorten, and the sleep beyond which a prize gets no safer. */
const [SLIGHT_ODDS, SOUND_SLEEP] = [5, 16];

export function remember(memory: Memory, news: GameEvent[]): void {
  for (const event of news)
    if (event.type === 'twisted' && event.feel !== 'runs-on') memory.way = event.way === 'left' ? 'right' : 'left';
}

function isRested({ sleep, full, breath }: SleeperView): boolean {
  return sleep >= full && breath?.deep === true;
}

function shouldWait({ sleeper, candle, hold, crew }: OutingView, move: Move | Offer, { temper }: Plan): boolean {
  if (!hold || !('beats' in move) || candle.left < hold.beats + move.beats) return false;
  if (temper === 'greedy') return sleeper !== undefined && move.sleep[1] >= sleeper.sleep && !isRested(sleeper);
  if (!sleeper) return crew?.guard !== undefined && candle.left > 12;
  const light = !sleeper.breath?.deep || sleeper.breath.beats < move.beats;
  const worrying = move.risk.waking > (temper === 'careful' ? 0 : SLIGHT_ODDS);
  return (
    (worrying && (light || sleeper.sleep < Math.min(sleeper.full, Math.max(SOUND_SLEEP, move.sleep[1] + 4)) - 3)) ||
    (light && move.sleep[1] > 9)
  );
}

/** What is left of the candle is no loss to someone who can do nothing with it but walk to the next room. */
function dares({ sack, candle, sleeper }: OutingView, { risk }: Offer, profit: number, plan: Plan): boolean {
  const odds = (risk.waking + risk.watchman) / 100;
  if (plan.temper !== 'calculating') return plan.temper === 'greedy' || odds === 0;
  const stake = sack.worth * 0.45 + candle.left * COINS_A_BEAT * (sleeper ? 1 : 0.5);
  return profit * (plan.nerve ?? 1) * (1 - odds) > odds * stake;
}

/** The best thing to do where the thief is, if there is anything. */
export function pursue(view: OutingView, plan: Plan, memory: Memory): Offer | undefined {
  const { sleeper, hold } = view;
  if (sleeper && !memory.rooms.includes(sleeper.room))
    Object.assign(memory, { rooms: [...memory.rooms, sleeper.room], tried: [] });
  const wishes = wishesOf(view, plan, memory);
  // Between rooms, a safer way to somewhere is as good as waiting for the guard to pass.
  const discounted = ({ move, profit }: (typeof wishes)[number]): number => profit * (1 - move.risk.watchman / 40);
  if (!sleeper && plan.temper !== 'greedy') wishes.sort((a, b) => discounted(b) - discounted(a));
  for (const { move, profit } of wishes) {
    if (sleeper && shouldWait(view, move, plan)) return hold;
    if (!dares(view, move, profit, plan)) continue;
    if (!REPEATABLE.test(move.id)) memory.tried.push(keyOf(view, move));
    return move;
  }
  return wishes[0] && !sleeper && shouldWait(view, wishes[0].move, plan) ? hold : undefined;
}

/** One step back from whatever the thief is bent over: to the bedside, then the landing. */
export function stepBack({ place, landing }: OutingView): Offer | undefined {
  return 'back' in place ? place.back : landing;
}

export function chooseMove(view: OutingView, plan: Plan, memory: Memory): Offer {
  const { place } = view;
  if (place.at === 'danger')
    return plan.temper !== 'careful' && place.worth * (1 - place.bluff.risk.fails / 100) > place.hide.keeps
      ? place.bluff
      : place.hide;
  const full = view.sack.count >= view.sack.holds && !(plan.teamwork && view.crew?.raid);
  return (view.candle.left > 0 && !full && (pursue(view, plan, memory) ?? stepBack(view))) || (view.kitchen as Offer);
}

export function chooseBlow({ foe, you, moves, spoils, done }: FightView, { inTrust = false } = {}): Offer {
  if (!moves) return spoils.find((each) => each.take)?.take ?? (done as Offer);
  if (foe.health <= moves.strike.damage[0]) return moves.strike;
  if (foe.intent === 'swing') return moves.parry;
  if (foe.intent === 'brace') return (!inTrust && you.health <= you.full / 2 && moves.eat[0]) || moves.haymaker;
  return moves.strike;
}
