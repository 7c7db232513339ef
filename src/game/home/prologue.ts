// A newcomer's first two minutes: one easy bag, one sale, and one true secret.
import type { Person } from '../../content/schema/people.ts';
import { addContainer, sackOf, sizeOf } from '../core/containers.ts';
import type { Activity, GameEvent, Turn } from '../core/context.ts';
import { mint } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { goTo } from '../core/stack.ts';
import { setOut } from '../theft/setting-out.ts';
import { ensureMarks } from '../world/bedrooms.ts';
import { candlesOf } from '../world/candles.ts';
import { checkIn, checkOut, type Guest, keptFor, spotsOf, staff } from '../world/guests.ts';
import { PRACTICE_ROOM } from '../world/rooms.ts';
import { learn, prizeOf, type Secret, secretsOf } from '../world/secrets.ts';

export interface PrologueView {
  kind: 'prologue';
  landlady: Person;
  candles: number;
  step: 'rob' | 'sell' | 'secret';
  /** Who is asleep in the snug. */
  sleeper: string;
  secret?: Secret;
  next: Offer;
  /** Ends the prologue in the kitchen, with the secret all the same. */
  skip: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    prologue: { state: null; view: PrologueView };
  }
}

function practiceGuest(turn: Turn): Guest | undefined {
  return keptFor(turn, turn.player.id).find((guest) => guest.room === PRACTICE_ROOM);
}

/** Made once, so trying again finds the bag as it was left. */
function seatPracticeGuest(turn: Turn): Guest {
  const { bag, pile, ...who } = turn.content.prologue;
  const guest = checkIn(turn, { ...who, room: PRACTICE_ROOM, markOf: turn.player.id });
  const inside = addContainer(turn, {
    thingId: mint(turn, bag, spotsOf(turn, guest).floor, 'arrival').id,
    role: 'inside',
  });
  for (const { item, x, y } of pile) mint(turn, item, inside, 'arrival', { x, y });
  return guest;
}

/** The prize that is least likely to wake its owner, so that a first outing has a fair chance. */
function confide(turn: Turn): void {
  const oddsOf = (mark: Guest): number => prizeOf(turn, mark)?.odds ?? Infinity;
  const [easiest] = ensureMarks(turn).toSorted((a, b) => oddsOf(a) - oddsOf(b));
  if (easiest) learn(turn, easiest, 'prize');
}

function graduate(turn: Turn): void {
  const guest = practiceGuest(turn);
  if (guest) checkOut(turn, guest);
  confide(turn);
  turn.player.prologue = 'done';
}

/** Only the practice outing counts, so a newcomer who began with /steal still gets the whole prologue. */
export function followPrologue(turn: Turn, event: GameEvent): void {
  const { player } = turn;
  if (player.prologue === 'welcome' && event.type === 'outing-ended' && event.practice && event.things > 0)
    player.prologue = 'robbed';
  if (player.prologue === 'robbed' && event.type === 'sold') {
    player.prologue = 'sold';
    confide(turn);
  }
  // Someone who has gone on to steal in earnest needs no more of it.
  if (event.type === 'outing-ended' && !event.practice && ['robbed', 'sold'].includes(player.prologue)) graduate(turn);
}

export const prologue: Activity<'prologue'> = {
  present(turn, _state, offer) {
    const { prologue: progress } = turn.player;
    const step =
      progress === 'sold' ? 'secret' : progress === 'robbed' && sizeOf(turn, sackOf(turn).id) > 0 ? 'sell' : 'rob';
    const onward = {
      rob: (): void => setOut(turn, practiceGuest(turn) ?? seatPracticeGuest(turn), { practice: true }),
      sell: (): void => goTo(turn, 'fence'),
      secret(): void {
        graduate(turn);
        goTo(turn, 'landing');
      },
    };
    return {
      kind: 'prologue',
      landlady: staff(turn, 'landlady'),
      candles: candlesOf(turn).count,
      step,
      sleeper: turn.content.prologue.name,
      secret: step === 'secret' ? secretsOf(turn).findLast(({ prize, shared }) => prize && !shared) : undefined,
      next: offer(step, onward[step]),
      skip: offer('skip', () => graduate(turn)),
    };
  },
};
