// Charming: find the topic that a guest loves, warm them with others, and ask as many questions as you dare.
import { type Activity, type Phase, type Speaker, type Turn, tell } from '../core/context.ts';
import { setFlag } from '../core/flags.ts';
import { type Offer, type Offerer, SAFE } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { clamp } from '../core/sums.ts';
import { fillIn } from '../dialog/script.ts';
import { type Bond, bondWith, saveBond } from '../world/bonds.ts';
import { speakerOf } from '../world/cast.ts';
import { phaseOf } from '../world/clock.ts';
import { allGuests, type Guest, isTipsy } from '../world/guests.ts';
import type { Corner } from '../world/seating.ts';
import { type About, knownOf, learn, SECRET_KINDS } from '../world/secrets.ts';
import { addSuspicion } from '../world/standing.ts';
import { type Attitude, attitudeTo, remarkOn, topicName } from '../world/topics.ts';
import { type Chore, momentsLeft, offend, offerChore } from './shift.ts';

interface Wooing {
  speaker: Speaker;
  corner: Corner;
}

export interface CharmingView {
  kind: 'charming';
  speaker: Pick<Speaker, 'name' | 'title' | 'portrait' | 'area'>;
  phase: Phase;
  /** `open`: their favourite topic has been raised, so they can be asked things. */
  state: 'guarded' | 'open' | 'offended' | 'gone';
  warmth: { level: number; full: number };
  /** `attitude` is there once it has been overheard. */
  topics: { name: string; attitude?: Attitude; raise?: Chore }[];
  questions: { about: About; ask?: Chore }[];
  moments: number;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    charming: { state: Wooing; view: CharmingView };
  }
  interface Events {
    remarked: { topic: string; text: string; attitude: Attitude };
    pried: object;
  }
}

function warmthOf(turn: Turn, guest: Guest, { trust, today }: Bond): number {
  const { warmth } = turn.content.balance.charming;
  const gains = today.raised.map((topic) => (attitudeTo(topic, guest) === 'fond' ? warmth.fond : warmth.mild));
  return gains.reduce((sum, gain) => sum + gain, trust + (isTipsy(turn, guest) ? warmth.drunk : 0));
}

function raise(turn: Turn, guest: Guest, bond: Bond, topic: string): void {
  const attitude = attitudeTo(topic, guest);
  const wiser = { ...bond, heard: [...new Set([...bond.heard, topic])] };
  if (attitude === 'sore') offend(turn, wiser);
  else saveBond(turn, { ...wiser, today: { ...bond.today, raised: [...bond.today.raised, topic] } });
  tell(turn, {
    type: 'remarked',
    topic: topicName(turn, topic),
    text: fillIn(remarkOn(turn, topic, attitude), speakerOf(turn, guest)),
    attitude,
  });
}

function offerTopics(turn: Turn, guest: Guest, bond: Bond, corner: Corner, offer: Offerer): CharmingView['topics'] {
  const unheard = guest.topics.filter((topic) => !bond.heard.includes(topic));
  // For all that the player knows, any topic that they have not overheard may be the sore one.
  const blind = unheard.some((topic) => attitudeTo(topic, guest) === 'sore') ? Math.ceil(100 / unheard.length) : 0;
  const unraised = guest.topics.filter((topic) => !bond.today.raised.includes(topic)).sort();
  return unraised.map((topic) => {
    const attitude = unheard.includes(topic) ? undefined : attitudeTo(topic, guest);
    const terms = { id: `raise-${topic}`, corner, risk: { ...SAFE, fails: attitude ? 0 : blind } };
    const chore = attitude !== 'sore' && offerChore(turn, offer, terms, () => raise(turn, guest, bond, topic));
    return { name: topicName(turn, topic), attitude, raise: chore || undefined };
  });
}

function ask(turn: Turn, guest: Guest, bond: Bond, about: About, fails: number): void {
  if (turn.chance.percent(fails)) {
    offend(turn, bond);
    tell(turn, { type: 'pried' });
    addSuspicion(turn, turn.content.balance.suspicion.nosy);
    return;
  }
  saveBond(turn, { ...bond, today: { ...bond.today, asked: bond.today.asked + 1 } });
  setFlag(turn, `${bond.npc}:charmed`);
  tell(turn, { type: 'learned', secret: learn(turn, guest, about) });
}

export const charming: Activity<'charming'> = {
  holds: ({ speaker }) => speaker.key,
  present(turn, { speaker: { key, guest: booking, ...speaker }, corner }, offer) {
    const { fails: cold, lessPerWarmth, morePerQuestion } = turn.content.balance.charming;
    const [guest, bond] = [allGuests.find(turn.db, booking?.id ?? 0), bondWith(turn, key)];
    const { offended, raised, asked } = bond.today;
    const level = guest && !offended ? warmthOf(turn, guest, bond) : 0;
    const view: CharmingView = {
      kind: 'charming',
      speaker,
      phase: phaseOf(turn.inn.tick),
      state: !guest ? 'gone' : offended ? 'offended' : raised.includes(guest.topics[0] ?? '') ? 'open' : 'guarded',
      warmth: { level, full: clamp(Math.ceil(cold / Math.max(lessPerWarmth, 1)), 1, 8) },
      topics: [],
      questions: [],
      moments: momentsLeft(turn),
      back: offer('back', () => back(turn)),
    };
    if (!guest || offended) return view;

    const fails = clamp(cold - lessPerWarmth * level + morePerQuestion * asked, 0, 95);
    const known = knownOf(turn, guest);
    view.questions = SECRET_KINDS.filter((about) => !known.includes(about)).map((about) => {
      const terms = { id: `ask-${about}`, corner, risk: { ...SAFE, fails } };
      const chore = view.state === 'open' && offerChore(turn, offer, terms, () => ask(turn, guest, bond, about, fails));
      return { about, ask: chore || undefined };
    });
    if (view.questions.length > 0) view.topics = offerTopics(turn, guest, bond, corner, offer);
    return view;
  },
};
