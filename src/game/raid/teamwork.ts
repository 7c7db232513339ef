// What a thief can do for their crew, or behind its back. Help is one move that lasts for several.
import type { Cell } from '../../content/chart.ts';
import { contentsOf, sackOf } from '../core/containers.ts';
import { tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { mint } from '../core/ledger.ts';
import { saveTurn } from '../core/turn.ts';
import { changeHealth } from '../fight/body.ts';
import { lineOf, openHand } from '../hands/party.ts';
import { bare } from '../house/cells.ts';
import { sackHasRoom } from '../loot/handling.ts';
import type { Move, Prowl } from '../theft/prowl.ts';
import { fullSleep } from '../theft/sleep.ts';
import { type CrewView, viewCrew } from './board.ts';
import { type Crew, type Seat, stillIn, storeOf, targetOf } from './crew.ts';

export interface TeamView extends CrewView {
  you: string;
  /** Chests that somebody else has roped, and that are waiting for a second pair of hands. */
  roped: Cell[];
  ropedByYou: Cell[];
  watch?: Move;
  soothe?: Move;
  /** `named` is the chance of being mentioned in the recap. */
  palm?: Move & { named: number };
  deserters: { name: string; strike?: Move }[];
}

declare module '../core/context.ts' {
  interface Events {
    watching: object;
    soothed: { name: string };
    palmed: { name: string; worth: number };
    'struck-deserter': { name: string };
  }
}

/** Help is offered again only when it is about to run out. */
const NEARLY_OVER = 3;

function offerWatch(prowl: Prowl, { common }: Crew): Move | undefined {
  const { moves, roles } = prowl.turn.content.balance;
  const nobodyAbout = prowl.guardsWay.length === 0 && !prowl.noise.dogStirred;
  if (nobodyAbout || common.watchedUntil - common.steps > NEARLY_OVER) return undefined;
  return prowl.attempt('watch', moves.watch, () => {
    common.watchedUntil = common.steps + roles.watchFor;
    tell(prowl.turn, { type: 'watching' });
  });
}

function offerSoothing(prowl: Prowl): Move | undefined {
  const { turn, guest, outing } = prowl;
  const { moves, roles, hold } = turn.content.balance;
  if (!guest || guest.bed.soothed > NEARLY_OVER) return undefined;
  return prowl.attempt('soothe', moves.soothe, () => {
    const sleep = Math.max(
      Math.min(guest.bed.sleep + hold.sleep, fullSleep(turn, guest, outing.phase)),
      guest.bed.sleep,
    );
    Object.assign(guest.bed, { sleep, soothed: roles.sootheFor, deep: true, left: roles.sootheFor + 1 });
    tell(turn, { type: 'soothed', name: guest.name });
  });
}

function offerPalming(prowl: Prowl, crew: Crew, seat: Seat): TeamView['palm'] {
  const { turn, guest } = prowl;
  const { moves, crew: rules } = turn.content.balance;
  const trinkets = turn.content.loot.get(targetOf(turn, crew)?.trinkets ?? '');
  if (!guest || !trinkets || seat.palmed || seat.hand || !sackHasRoom(turn)) return undefined;
  const move = prowl.attempt('palm', moves.palm, () => {
    const trinket = mint(turn, turn.chance.weighted(Object.entries(trinkets)), sackOf(turn), 'theft', {
      takenFrom: guest.id,
    });
    seat.palmed = turn.chance.percent(rules.named) ? 'named' : 'unseen';
    tell(turn, { type: 'palmed', name: itemOf(turn, trinket).name, worth: itemOf(turn, trinket).value });
  });
  return move && { ...move, named: rules.named };
}

function offerStrikes(prowl: Prowl, crew: Crew): TeamView['deserters'] {
  const { turn } = prowl;
  return stillIn(crew).flatMap(({ hand: whose, mind }) => {
    const hand = whose && mind.state === 'flee' ? turn.content.hands.get(whose.id) : undefined;
    if (!whose || !hand || prowl.seat?.hand) return [];
    const strike = prowl.attempt(`strike-${whose.id}`, turn.content.balance.moves.strike, () => {
      const own = openHand(turn, whose.employer, whose.id);
      changeHealth(own, -turn.chance.within(turn.content.balance.fight.damage));
      saveTurn(own);
      Object.assign(mind, { state: 'follow', cowed: true });
      tell(turn, { type: 'struck-deserter', name: hand.name });
      tell(turn, lineOf(turn, hand, 'struck'));
    });
    return [{ name: hand.name, strike }];
  });
}

/** `able` is whether the thief can make any move but to get out. */
export function presentTeam(prowl: Prowl, able: boolean): TeamView | undefined {
  const { turn, crew, seat } = prowl;
  if (!crew || !seat || !prowl.seeks('watch', 'soothe', 'palm', 'strike')) return undefined;
  const chests = contentsOf(turn, storeOf(turn, crew, 'plinths'));
  const ropedBy = (you: boolean): Cell[] =>
    chests.filter(({ id }) => id in crew.common.roped && (crew.common.roped[id] === seat.id) === you).map(bare);
  const [roped, ropedByYou] = [ropedBy(false), ropedBy(true)];
  const view: TeamView = { ...viewCrew(turn, crew), you: seat.id, roped, ropedByYou, deserters: [] };
  if (!able) return view;
  return {
    ...view,
    watch: seat.role === 'lookout' ? offerWatch(prowl, crew) : undefined,
    soothe: seat.role === 'soother' ? offerSoothing(prowl) : undefined,
    palm: prowl.thief.focus === 'room' ? offerPalming(prowl, crew, seat) : undefined,
    deserters: offerStrikes(prowl, crew),
  };
}
