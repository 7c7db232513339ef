// Everyone and everything that a player could talk to just now.

import type { Person } from '../../content/schema/people.ts';
import type { Fixture } from '../../content/schema/world.ts';
import type { Activity, Area, Phase, Speaker, Turn } from '../core/context.ts';
import { holds } from '../core/language.ts';
import { type Offer, type Offerer, Refusal } from '../core/offers.ts';
import { back, stopTalking } from '../core/stack.ts';
import { FIGHTING } from '../fight/blows.ts';
import { ensureMarks, marksOf } from '../world/bedrooms.ts';
import { isAbout, personOf, speakerOf } from '../world/cast.ts';
import { phaseOf } from '../world/clock.ts';
import { archetypeOf, lodgers } from '../world/guests.ts';
import { inConversation, type Seat, seat } from '../world/seating.ts';
import { startTalking, type Voice } from './conversation.ts';
import { fillIn } from './script.ts';

export interface Someone extends Pick<Speaker, 'name' | 'title' | 'area'> {
  sort: 'staff' | 'object' | 'mark' | 'named' | 'guest';
  talk: Offer;
}

export interface CompanyView {
  kind: 'company';
  phase: Phase;
  company: Someone[];
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    company: { state: object; view: CompanyView };
  }
}

/** Seats are as of the player's last move, so that nobody wanders between a control being drawn and pressed. */
export function seatsFor(turn: Turn): Seat[] {
  return seat(turn, [...marksOf(turn), ...lodgers(turn)], turn.player.playedAt);
}

export function offerTalk(turn: Turn, { guest, corner }: Seat, offer: Offerer): Someone {
  const speaker = speakerOf(turn, guest);
  const voice: Voice = personOf(turn, guest) ?? archetypeOf(turn, guest);
  const sort = guest.markOf !== null ? 'mark' : guest.person !== null ? 'named' : 'guest';
  const talk = offer(`talk-${speaker.key}`, () => startTalking(turn, speaker, voice, corner));
  return { name: speaker.name, title: speaker.title, area: speaker.area, sort, talk };
}

type Resident = Person | Fixture;

export function speakerFor(key: string, who: Resident): Speaker {
  const { name, place: area = 'common-room' } = who;
  if ('face' in who) return { key, name, title: who.title, portrait: { face: who.face }, area };
  return { key, name, portrait: { icon: who.icon, colour: who.colour }, area };
}

/** The inn's own people, and its objects. Someone who is in a fight will not talk. */
export function offerResidents(
  turn: Turn,
  offer: Offerer,
  only?: Area,
): (Someone & { mutters: string[]; key: string })[] {
  const { people, objects } = turn.content;
  const held = inConversation(turn);
  return [...people, ...objects].flatMap(([key, who]) => {
    if (!who.place || (only && who.place !== only) || held.has(FIGHTING + key)) return [];
    const [speaker, person] = [speakerFor(key, who), 'face' in who ? who : undefined];
    if ((person && !isAbout(turn, key, person)) || !holds(turn, who.when, speaker)) return [];
    const talk = offer(`talk-${key}`, () => startTalking(turn, speaker, who));
    const mutters = person?.mutters.map((line) => fillIn(line, speaker)) ?? [];
    const { name, title, area } = speaker;
    return [{ key, name, title, area, sort: person ? ('staff' as const) : ('object' as const), talk, mutters }];
  });
}

/** As an effect, it takes the place of any conversation that is going on. */
export function talkTo(turn: Turn, key: string, dialog?: string): void {
  const who = turn.content.people.get(key) ?? turn.content.objects.get(key);
  if (!who || inConversation(turn).has(FIGHTING + key)) throw new Refusal('gone');
  stopTalking(turn);
  startTalking(turn, speakerFor(key, who), dialog ? { dialog } : who);
}

export const company: Activity<'company'> = {
  arrive: ensureMarks,
  present: (turn, _state, offer) => ({
    kind: 'company',
    phase: phaseOf(turn.inn.tick),
    company: [...offerResidents(turn, offer), ...seatsFor(turn).map((each) => offerTalk(turn, each, offer))],
    back: offer('back', () => back(turn)),
  }),
};
