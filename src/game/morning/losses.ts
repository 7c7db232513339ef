// What a theft leaves behind: a loss that may be noticed at dawn, and then an accusation to answer.
import { and, asc, eq } from 'drizzle-orm';
import { ACCUSATION } from '../../content/content.ts';
import { param, records, rowsWhere } from '../../store/queries.ts';
import { losses } from '../../store/schema/people.ts';
import { type GameEvent, type Speaker, type Turn, tell, type World } from '../core/context.ts';
import { setFlag } from '../core/flags.ts';
import { clamp } from '../core/sums.ts';
import { allPlayers, openTurn } from '../core/turn.ts';
import { startTalking } from '../dialog/conversation.ts';
import type { Robbery } from '../theft/events.ts';
import { keyOf, note, personOf, speakerOf } from '../world/cast.ts';
import { allGuests, archetypeOf, type Guest } from '../world/guests.ts';
import { addSuspicion } from '../world/standing.ts';
import { announce, inform } from '../world/tidings.ts';

type Accuser = Speaker & Required<Pick<Speaker, 'loss'>>;
export type Loss = typeof losses.$inferSelect & { accuser: Accuser };

declare module '../core/context.ts' {
  interface Events {
    'may-miss': { name: string; odds: number; untidy: boolean };
    'made-good': { name: string };
  }
}

/** The gazette names only the worst of a dawn's losses. */
const MOST_REPORTED = 3;

const allLosses = records(losses);
const selectUnnoticed = rowsWhere(losses, eq(losses.noticed, false), asc(losses.id));
const selectWaiting = rowsWhere(losses, and(eq(losses.playerId, param('id')), eq(losses.noticed, true)));

function recordLoss(turn: Turn, { guestId, best, worth, prize, untidy, repaid }: Robbery, woken: boolean): void {
  const guest = allGuests.get(turn.db, guestId);
  const rules = turn.content.balance.noticing;
  const signs = +prize * rules.prize + +untidy * rules.untidy + +woken * rules.woken - +repaid * rules.leftSomething;
  const odds = clamp(Math.round((worth * rules.perTenCoins) / 10) + signs, 0, rules.most);
  const accuser: Accuser = { ...speakerOf(turn, guest), loss: { item: best, worth } };
  const dialog = personOf(turn, guest)?.guest?.accusation ?? archetypeOf(turn, guest).accusation ?? ACCUSATION;
  // A player answers for what their hired hands take.
  allLosses.add(turn.db, { playerId: turn.player.employer ?? turn.player.id, accuser, dialog, odds, noticed: false });
  for (const flag of ['stole', `${accuser.key}:robbed`, ...(prize ? ['stole-prize'] : [])]) setFlag(turn, flag);
  if (guest.person !== null) setFlag(turn, note(guest.person, 'robbed'));
  tell(turn, { type: 'may-miss', name: guest.name, odds, untidy });
}

export function rememberOuting(turn: Turn, event: GameEvent): void {
  if (event.type !== 'outing-ended' || event.practice) return;
  const { ending, woken, fought, robberies } = event;
  for (const robbery of robberies) recordLoss(turn, robbery, robbery.guestId === woken && ending !== 'bluffed');
  if (woken !== undefined) setFlag(turn, `${keyOf(allGuests.get(turn.db, woken))}:woken`);
  if (turn.player.employer !== null || !(fought || ending === 'ran' || ending === 'caught')) return;
  const { fight, suspicion } = turn.content.balance;
  setFlag(turn, ending === 'caught' || ending === 'beaten' ? 'was-caught' : 'was-seen');
  addSuspicion(turn, fought ? fight.suspicion : suspicion.seen);
}

/** Putting back the very thing that a guest would miss leaves them nothing to notice. Says whether it did. */
export function makeGood(turn: Turn, guest: Guest, item: string): boolean {
  const loss = (selectUnnoticed(turn.db) as Loss[]).find(
    ({ playerId, accuser }) =>
      playerId === turn.player.id && accuser.key === keyOf(guest) && accuser.loss.item === item,
  );
  if (loss) allLosses.remove(turn.db, loss.id);
  return loss !== undefined;
}

export function accusationOf(turn: Turn): Loss | undefined {
  return selectWaiting(turn.db, { id: turn.player.id })[0] as Loss | undefined;
}

/** It is answered once, however the conversation ends. */
export function faceAccuser(turn: Turn, loss: Loss): void {
  allLosses.remove(turn.db, loss.id);
  startTalking(turn, loss.accuser, { dialog: turn.content.dialogs.has(loss.dialog) ? loss.dialog : ACCUSATION });
}

/** `noticed` has the worst loss first, which takes the place of any accusation that was still waiting. */
function suspect(world: World, playerId: string, noticed: Loss[]): void {
  const worst = noticed[0] as Loss;
  const turn = openTurn(world, playerId);
  const { noticed: each, mostInADawn } = world.content.balance.suspicion;
  const waiting = accusationOf(turn);
  if (waiting) allLosses.remove(world.db, waiting.id);
  allLosses.add(world.db, { ...worst, noticed: true });
  for (const flag of ['was-accused', ...noticed.map(({ accuser }) => `${accuser.key}:accused`)]) setFlag(turn, flag);
  addSuspicion(turn, Math.min(each * noticed.length, mostInADawn));
  allPlayers.save(world.db, turn.player);
  const guests = noticed.map(({ accuser }) => accuser.name);
  inform(world, playerId, { type: 'suspected', guests, suspicion: turn.player.suspicion });
}

export function noticeLosses(world: World): void {
  const all = selectUnnoticed(world.db) as Loss[];
  for (const loss of all) allLosses.remove(world.db, loss.id);
  const noticed = all.filter(({ odds }) => world.chance.percent(odds));
  noticed.sort((a, b) => b.accuser.loss.worth - a.accuser.loss.worth);
  const byThief = Map.groupBy(noticed, (loss) => loss.playerId);
  for (const playerId of new Set(all.map((loss) => loss.playerId))) {
    const theirs = byThief.get(playerId);
    if (theirs) suspect(world, playerId, theirs);
    else inform(world, playerId, { type: 'unmissed' });
  }
  for (const { accuser } of noticed.slice(0, MOST_REPORTED))
    announce(world, { type: 'missed', guest: accuser.name, item: accuser.loss.item });
}
