// A player's hired hands. Each is a player in their own right, whom nobody logs in as, so every rule holds for them too.

import type { Face } from '../../content/schema/people.ts';
import type { CrewRole, Hand } from '../../content/schema/raids.ts';
import { type Activity, type Turn, tell, type World } from '../core/context.ts';
import { holds } from '../core/language.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { openTurn } from '../core/turn.ts';
import { wordsIn } from '../core/words.ts';
import { did } from '../goals/deeds.ts';
import type { Profile } from './mind.ts';

export interface HiringView {
  kind: 'hiring';
  most: number;
  hands: (Profile & { name: string; text: string; role: CrewRole; face: Face; hired: boolean; toggle?: Offer })[];
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    hiring: { state: object; view: HiringView };
  }
  interface Events {
    'hand-says': { name: string; text: string };
    dismissed: { name: string };
  }
}

export function handId(employerId: string, hand: string): string {
  return `${employerId}.${hand}`;
}

export function openHand(world: World, employerId: string, hand: string): Turn {
  return openTurn(world, handId(employerId, hand), employerId);
}

export function partyOf({ player, content }: Turn): string[] {
  return wordsIn(player.party).filter((id) => content.hands.has(id));
}

export function handsFor(turn: Turn): [string, Hand][] {
  return [...turn.content.hands].filter(([id, hand]) => partyOf(turn).includes(id) || holds(turn, hand.when));
}

export function lineOf(
  { chance }: World,
  hand: Hand,
  kind: keyof Hand['lines'],
): { type: 'hand-says'; name: string; text: string } {
  return { type: 'hand-says', name: hand.name, text: chance.pick(hand.lines[kind]) };
}

/** If the party is full, whoever has been in it longest makes way. */
export function hire(turn: Turn, id: string): void {
  const [hand, most] = [turn.content.hands.get(id), turn.content.balance.crew.party];
  const party = [...partyOf(turn).filter((other) => other !== id), id];
  turn.player.party = party.slice(Math.max(party.length - most, 0)).join(' ');
  if (hand) tell(turn, lineOf(turn, hand, 'hired'));
  did(turn, 'hire', id);
}

export function dismiss(turn: Turn, id: string): void {
  if (partyOf(turn).includes(id)) tell(turn, { type: 'dismissed', name: turn.content.hands.get(id)?.name ?? id });
  turn.player.party = partyOf(turn)
    .filter((other) => other !== id)
    .join(' ');
}

export const hiring: Activity<'hiring'> = {
  present(turn, _state, offer) {
    const [party, most] = [partyOf(turn), turn.content.balance.crew.party];
    const hands = handsFor(turn).map(([id, { lines: _, when: __, ...hand }]) => {
      const hired = party.includes(id);
      if (hired) return { ...hand, hired, toggle: offer(`dismiss-${id}`, () => dismiss(turn, id)) };
      return { ...hand, hired, toggle: party.length < most ? offer(`hire-${id}`, () => hire(turn, id)) : undefined };
    });
    return { kind: 'hiring', most, hands, back: offer('back', () => back(turn)) };
  },
};
