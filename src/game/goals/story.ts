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
  lead?: Offer & { text: string };
}

function follow(turn: Turn, { effects: { talk, ...effects }, dialog }: NonNullable<Step['lead']>): void {
  apply(turn, effects);
  if (talk) talkTo(turn, talk, dialog);
}

export function viewErrand(turn: Turn, { id, quest, stage, step, done, of }: Errand, offer: Offerer): ErrandView {
  const { lead } = step;
  const possible = lead && !lackFor(turn, lead.effects);
  const view = { name: quest.name, chapter: quest.chapter, text: step.text, done, of };
  return possible
    ? { ...view, lead: { ...offer(`lead-${id}-${stage}`, () => follow(turn, lead)), text: lead.text } }
    : view;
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
