// Back in the kitchen: how the outing went.

import type { Person } from '../../content/schema/people.ts';
import type { Activity, Turn } from '../core/context.ts';
import type { ItemView } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { back, goTo } from '../core/stack.ts';
import { sackLoad } from '../loot/handling.ts';
import { type CrewView, viewCrew } from '../raid/board.ts';
import { findCrew } from '../raid/crew.ts';
import { candlesOf } from '../world/candles.ts';
import { staff } from '../world/guests.ts';

export type Ending = 'home' | 'hid' | 'ran' | 'bluffed' | 'caught' | 'won' | 'beaten' | 'deserted';

interface Story {
  ending: Ending;
  /** It was left unattended, and ended by itself. */
  lapsed: boolean;
  foundBy?: string;
  excuse?: string;
  crewId?: number;
  kept: ItemView[];
  lost: ItemView[];
}

export interface RecapView extends Story {
  kind: 'recap';
  landlady: Person;
  candles: number;
  crew?: CrewView & { you: string };
  fence?: Offer;
  done: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    recap: { state: Story; view: RecapView };
  }
}

function crewOf(turn: Turn, { crewId = 0 }: Story): RecapView['crew'] {
  const crew = findCrew(turn, crewId);
  return crew && { ...viewCrew(turn, crew), you: turn.player.id };
}

export const recap: Activity<'recap'> = {
  patient: true,
  present: (turn, story, offer) => ({
    kind: 'recap',
    ...story,
    landlady: staff(turn, 'landlady'),
    candles: candlesOf(turn).count,
    crew: crewOf(turn, story),
    fence: sackLoad(turn) > 0 ? offer('fence', () => goTo(turn, 'fence')) : undefined,
    done: offer('done', () => back(turn)),
  }),
};
