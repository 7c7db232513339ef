// Quests, of which the story's chapters are the ones that the kitchen follows.
import type { Quest, Step } from '../../content/schema/goals.ts';
import type { Turn } from '../core/context.ts';
import { holds } from '../core/language.ts';
import {
  accomplish,
  type Progress,
  progressOf,
  type Undertaking,
  undertake,
  undertakingOf,
  undertakingsOf,
} from './undertakings.ts';

function enterStep(turn: Turn, name: string, { steps }: Quest, stage: number): Undertaking {
  return undertake(turn, { kind: 'quest', name, stage, done: stage >= steps.length }, steps[stage]?.deeds);
}

export function beginQuest(turn: Turn, id: string): void {
  const quest = turn.content.quests.get(id);
  if (!quest || undertakingOf(turn, 'quest', id)) return;
  enterStep(turn, id, quest, 0);
  accomplish(turn, { what: 'begun', name: quest.name, text: quest.steps[0]?.text });
}

function isDone(turn: Turn, undertaking: Undertaking, step: Step): boolean {
  const { done, of } = progressOf(turn, undertaking, step.deeds);
  return done >= of && holds(turn, step.when);
}

/** An edit may have left a quest with fewer steps than a player has taken, and then it is finished. */
function carryOn(turn: Turn, begun: Undertaking, quest: Quest): void {
  for (let at = begun; !at.done; ) {
    const step = quest.steps[at.stage];
    if (step && !isDone(turn, at, step)) return;
    at = enterStep(turn, at.name, quest, at.stage + 1);
    const next = quest.steps[at.stage];
    accomplish(turn, { what: next ? 'step' : 'quest', name: quest.name, text: next?.text }, step?.effects);
  }
}

export function followQuests(turn: Turn): void {
  const { quests } = turn.content;
  const known = undertakingsOf(turn, 'quest');
  for (const undertaking of known) {
    const quest = quests.get(undertaking.name);
    if (quest) carryOn(turn, undertaking, quest);
  }
  const names = new Set(known.map(({ name }) => name));
  for (const [id, { begins }] of quests) if (begins && !names.has(id) && holds(turn, begins)) beginQuest(turn, id);
}

export interface Errand extends Progress {
  id: string;
  quest: Quest;
  stage: number;
  step: Step;
}

/** Those that are under way: the story's first, in its order. */
export function errandsOf(turn: Turn): Errand[] {
  const errands = undertakingsOf(turn, 'quest').flatMap((undertaking): Errand[] => {
    const { name: id, stage, done } = undertaking;
    const quest = done ? undefined : turn.content.quests.get(id);
    const step = quest?.steps[stage];
    return quest && step ? [{ id, quest, stage, step, ...progressOf(turn, undertaking, step.deeds) }] : [];
  });
  return errands.sort((a, b) => (a.quest.chapter ?? Infinity) - (b.quest.chapter ?? Infinity) || 0);
}

/** The quests that the player has yet to begin. */
export function unbegun(turn: Turn): Quest[] {
  const names = new Set(undertakingsOf(turn, 'quest').map(({ name }) => name));
  return [...turn.content.quests].flatMap(([id, quest]) => (names.has(id) ? [] : [quest]));
}
