// Everyone and everything that a player could talk to just now.
import type { Activity, Area, Phase, Speaker, Turn } from '../core/context.ts';
import { holds } from '../core/language.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { ensureMarks, marksOf } from '../world/bedrooms.ts';
import { isAbout, personOf, speakerOf } from '../world/cast.ts';
import { phaseOf } from '../world/clock.ts';
import { archetypeOf, lodgers } from '../world/guests.ts';
import { type Seat, seat } from '../world/seating.ts';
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

/** The inn's own people, and its objects. */
export function offerResidents(
  turn: Turn,
  offer: Offerer,
  only?: Area,
): (Someone & { mutters: string[]; key: string })[] {
  const { people, objects } = turn.content;
  return [...people, ...objects].flatMap(([key, who]) => {
    const { name, place: area } = who;
    if (!area || (only && area !== only)) return [];
    const person = 'face' in who ? who : undefined;
    const portrait = 'face' in who ? { face: who.face } : { icon: who.icon, colour: who.colour };
    const speaker: Speaker = { key, name, title: person?.title, portrait, area };
    if ((person && !isAbout(turn, key, person)) || !holds(turn, who.when, speaker)) return [];
    const talk = offer(`talk-${key}`, () => startTalking(turn, speaker, who));
    const sort = person ? ('staff' as const) : ('object' as const);
    return [
      {
        key,
        name,
        title: speaker.title,
        area,
        sort,
        talk,
        mutters: person?.mutters.map((line) => fillIn(line, speaker)) ?? [],
      },
    ];
  });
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
