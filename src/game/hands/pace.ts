// When those whom nobody is playing get to move: beat for beat with the people, and then all the way home.
import type { Turn, World } from '../core/context.ts';
import { remind } from '../core/deadlines.ts';
import { crewOf, findCrew, getCrew, isIdle, saveCrew, seatOf, stillIn } from '../raid/crew.ts';
import { playFor } from './proxies.ts';

/** How many times the idle limit a raider is waited for, once somebody is waiting for their share. */
const GRACE = 3;

function moveProxies(world: World, crewId: number, beats: number): void {
  const crew = getCrew(world, crewId);
  const playing = stillIn(crew).filter((seat) => !seat.hand && !isIdle(world, seat));
  for (const seat of stillIn(crew).filter((each) => !playing.includes(each))) {
    if (seat.hand && seatOf(crew, seat.hand.employer)?.fate) playFor(world, crewId, seat.id, Infinity);
    else if (beats > 0) playFor(world, crewId, seat.id, beats / Math.max(playing.length, 1));
  }
}

/** A raider who looks at their panel is back. If the stand-in went on, their every click would come too late. */
export function attend(turn: Turn): void {
  const crew = crewOf(turn);
  const seat = crew?.target ? seatOf(crew, turn.player.id) : undefined;
  if (!crew || !seat || !isIdle(turn, seat)) return;
  seat.movedAt = turn.now;
  saveCrew(turn, crew);
}

/** Runs after a person's move has been saved. Says whether anything more has happened. */
export function keepPace(turn: Turn): boolean {
  if (turn.stack.at(-1)?.kind === 'fight') attend(turn);
  const moves = turn.news.filter((event) => event.type === 'crew-moved');
  const beats = moves.reduce((sum, move) => sum + move.beats, 0);
  if (moves[0]) moveProxies(turn, moves[0].crewId, beats);
  return moves.length > 0;
}

/** Someone is out and waiting for their share. If all who remain have wandered off, stand-ins finish for them. */
export function finishIfAbandoned(world: World, key: string): void {
  const crew = findCrew(world, Number(key));
  if (crew?.stage !== 'out') return;
  const people = stillIn(crew).filter((seat) => !seat.hand);
  const due = Math.max(...people.map((seat) => seat.movedAt)) + GRACE * world.content.balance.crew.idleSeconds * 1000;
  if (due > world.now) remind(world, 'crew', key, due);
  else for (const seat of people) playFor(world, crew.id, seat.id, Infinity);
  moveProxies(world, crew.id, 0);
}
