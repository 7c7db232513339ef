// The story as the kitchen shows it: what to do next, and which places it has opened.

import { DESTINATIONS, type Step } from '../../content/schema/goals.ts';
import type { Turn } from '../core/context.ts';
import { apply, lackFor } from '../core/language.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { talkTo } from '../dialog/company.ts';
import { type Errand, errandsOf, unbegun } from './quests.ts';
import type { Progress } from './undertakings.ts';

export type Destination = (typeof DESTINATIONS)[number];

export interface ErrandView extends Progress {
  name: string;
  chapter?: number;
  text: string;
  /** `to` is the place that it opens, if it opens one. */
  lead?: Offer & { text: string; to?: string };
}

function follow(turn: Turn, { effects: { talk, ...effects }, dialog }: NonNullable<Step['lead']>): void {
  apply(turn, effects);
  if (talk) talkTo(turn, talk, dialog);
}

function describeErrand({ quest, step, done, of }: Errand): ErrandView {
  return { name: quest.name, chapter: quest.chapter, text: step.text, done, of };
}

export function viewErrand(turn: Turn, errand: Errand, offer: Offerer): ErrandView {
  const { id, stage, step } = errand;
  const { lead } = step;
  const possible = lead && !lackFor(turn, lead.effects);
  const view = describeErrand(errand);
  return possible
    ? {
        ...view,
        lead: { ...offer(`lead-${id}-${stage}`, () => follow(turn, lead)), text: lead.text, to: lead.effects.open },
      }
    : view;
}

/** The step that the story is on, if it is to be done in this place. */
export function errandAt(turn: Turn, place: Destination): ErrandView | undefined {
  const [errand] = errandsOf(turn);
  return errand?.step.lead?.effects.open === place ? describeErrand(errand) : undefined;
}

export interface StoryView {
  errand?: ErrandView;
  /** Between chapters: what the next is waiting for. */
  waiting?: string;
  opened: Destination[];
}

export function viewStory(turn: Turn, offer: Offerer): StoryView {
  const [[errand], ahead] = [errandsOf(turn), unbegun(turn)];
  const [next] = ahead.filter(({ chapter }) => chapter).sort((a, b) => (a.chapter ?? 0) - (b.chapter ?? 0));
  return {
    errand: errand && viewErrand(turn, errand, offer),
    waiting: errand?.quest.chapter ? undefined : next?.waiting,
    opened: DESTINATIONS.filter((place) => !ahead.some(({ opens }) => opens.includes(place))),
  };
}
