// What can be done to a raid from outside a panel: by the command, and by the buttons of its public message.
import { type Turn, tell } from '../core/context.ts';
import { Refusal } from '../core/offers.ts';
import { allOutings } from '../theft/noise.ts';
import { type Post, postOn, publish, settle } from '../world/outbox.ts';
import { type Crew, crewOf, findCrew, log, saveCrew, seatOf } from './crew.ts';
import { gatherCrew, sitDown, start } from './muster.ts';

declare module '../core/offers.ts' {
  interface Reasons extends Record<'under-way' | 'raid-over' | 'not-in-crew' | 'not-onlooker' | 'distracted', true> {}
}

declare module '../core/context.ts' {
  interface Events {
    distracted: object;
  }
}

/** Begins a raid in this channel. For a raider whose board has been lost, it hangs that here instead. */
export function openLobby(turn: Turn, channelId: string, { canPost = true } = {}): void {
  const present = crewOf(turn);
  const boardless = present?.target && postOn(turn, 'raid', present.id)?.status !== 'live';
  const { id } = boardless ? present : gatherCrew(turn);
  publish(turn, 'raid', channelId, id);
  if (!canPost) settle(turn, postOn(turn, 'raid', id) as Post, 'forbidden');
}

function raidAt(turn: Turn, crewId: number, stage: Crew['stage']): Crew {
  const crew = findCrew(turn, crewId);
  if (crew?.stage !== stage || crew.target === null)
    throw new Refusal(crew?.stage === 'out' ? 'under-way' : 'raid-over');
  return crew;
}

/** Anyone may press these. For one of the crew, a late press just shows their panel. */
export const raidCalls = {
  join(turn: Turn, crewId: number): void {
    if (crewOf(turn)?.id !== crewId) sitDown(turn, raidAt(turn, crewId, 'lobby'));
  },
  start(turn: Turn, crewId: number): void {
    const crew = crewOf(turn);
    if (crew?.id !== crewId) {
      raidAt(turn, crewId, 'lobby');
      throw new Refusal('not-in-crew');
    }
    if (crew.stage === 'lobby') start(turn, crew);
  },
  distract(turn: Turn, crewId: number): void {
    const crew = raidAt(turn, crewId, 'out');
    if (seatOf(crew, turn.player.id)) throw new Refusal('not-onlooker');
    if (crew.common.distracted) throw new Refusal('distracted');
    const outing = allOutings.get(turn.db, crew.common.outingId as number);
    const noise = Math.max(outing.noise - turn.content.balance.crew.distraction, 0);
    allOutings.save(turn.db, { ...outing, noise, dogStirred: false });
    crew.common.distracted = true;
    log(crew, turn.player.id, { type: 'distracted' });
    saveCrew(turn, crew);
    tell(turn, { type: 'distracted' });
  },
};
