// Eavesdropping: a crowded corner tells more at once, and each line overheard makes the player more conspicuous.
import type { Shift } from '../../store/schema/core.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { type Offer, SAFE } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { seatsFor } from '../dialog/company.ts';
import { fillIn } from '../dialog/script.ts';
import { saveBond } from '../world/bonds.ts';
import { speakerOf } from '../world/cast.ts';
import { CORNERS, type Corner } from '../world/seating.ts';
import { addSuspicion } from '../world/standing.ts';
import { type Attitude, attitudeTo, remarkOn, topicName } from '../world/topics.ts';
import {
  type Chore,
  offend,
  offerChore,
  type Patron,
  type PatronView,
  patronsOf,
  type RoomView,
  shiftOf,
  viewRoom,
} from './shift.ts';

const WITHIN_EARSHOT = 3;
/** People talk most of what they feel most about. */
const TALKED_OF: Record<Attitude, number> = { fond: 3, sore: 2, mild: 1 };

export interface ListeningView extends RoomView<PatronView & { fond?: string }> {
  kind: 'listening';
  /** `tags` are the patrons who would be overheard. */
  corners: { corner: Corner; tags: number[]; listen?: Chore }[];
  lookBusy?: Chore;
  suspicion: number;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    listening: { state: object; view: ListeningView };
  }
  interface Events {
    overheard: { name: string; text: string; topic: string; attitude: Attitude };
    'caught-listening': { names: string[] };
    'looked-busy': object;
  }
}

export function fondOf(turn: Turn, { guest, bond }: Pick<Patron, 'guest' | 'bond'>): string | undefined {
  const [fond = ''] = guest.topics;
  return bond.heard.includes(fond) ? topicName(turn, fond) : undefined;
}

function overhear(turn: Turn, { guest, bond }: Patron): void {
  const unheard = guest.topics.filter((topic) => !bond.heard.includes(topic));
  const topic = turn.chance.weighted(unheard.map((each) => [each, TALKED_OF[attitudeTo(each, guest)]] as const));
  const attitude = attitudeTo(topic, guest);
  saveBond(turn, { ...bond, heard: [...bond.heard, topic] });
  const text = fillIn(remarkOn(turn, topic, attitude), speakerOf(turn, guest));
  tell(turn, { type: 'overheard', name: guest.name, text, topic: topicName(turn, topic), attitude });
}

function listen(turn: Turn, shift: Shift, talkers: Patron[], fails: number): void {
  if (turn.chance.percent(fails)) {
    shift.overheard = 0;
    for (const { bond } of talkers) offend(turn, bond);
    tell(turn, { type: 'caught-listening', names: talkers.map(({ guest }) => guest.name) });
    addSuspicion(turn, turn.content.balance.suspicion.nosy);
    return;
  }
  shift.overheard += talkers.length;
  for (const talker of talkers) overhear(turn, talker);
}

export const listening: Activity<'listening'> = {
  present(turn, _state, offer) {
    const { listening: rules, suspicion } = turn.content.balance;
    const patrons = patronsOf(turn, seatsFor(turn));
    const { overheard } = shiftOf(turn);
    const fails = Math.min(overheard * rules.riskPerLine, 95);
    const corners = CORNERS.map((corner) => {
      const talkers = patrons
        .filter((each) => each.corner === corner && !each.talking && !each.bond.today.offended && !fondOf(turn, each))
        .slice(0, WITHIN_EARSHOT);
      const terms = { id: `listen-${corner}`, corner, risk: { ...SAFE, fails } };
      const chore =
        talkers.length > 0 && offerChore(turn, offer, terms, (shift) => listen(turn, shift, talkers, fails));
      return { corner, tags: talkers.map(({ view }) => view.tag), listen: chore || undefined };
    });
    const lookBusy = (shift: Shift): void => {
      shift.overheard = 0;
      tell(turn, { type: 'looked-busy' });
    };
    return {
      kind: 'listening',
      ...viewRoom(
        turn,
        patrons.map((patron) => ({ ...patron.view, fond: fondOf(turn, patron) })),
      ),
      corners,
      lookBusy: overheard > 0 ? offerChore(turn, offer, { id: 'busy', moments: rules.lookBusy }, lookBusy) : undefined,
      suspicion: suspicion.nosy,
      back: offer('back', () => back(turn)),
    };
  },
};
