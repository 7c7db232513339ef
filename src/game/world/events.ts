import type { Phase, World } from '../core/context.ts';
import { apply, holds } from '../core/language.ts';
import { dueAt } from './clock.ts';
import { announce } from './tidings.ts';

export function turnEvents(world: World, phase: Phase): void {
  const { inn, content, chance } = world;
  if (inn.event !== null) {
    if (inn.tick < inn.eventEnds) return;
    apply(world, content.events.get(inn.event)?.afterwards);
    inn.event = null;
    return;
  }
  const due = [...content.events].filter(
    ([, event]) => event.begins === phase && holds(world, event.when) && chance.percent(event.chance),
  );
  if (due.length === 0) return;
  const [id, { name, text, lasts, effects }] = chance.pick(due);
  Object.assign(inn, { event: id, eventEnds: inn.tick + lasts });
  announce(world, { type: 'event', name, text });
  apply(world, effects);
}

export interface EventView {
  name: string;
  text: string;
  endsAt: number;
}

export function viewEvent({ inn, content }: World): EventView | undefined {
  const event = content.events.get(inn.event ?? '');
  return event && { name: event.name, text: event.text, endsAt: dueAt(inn, inn.eventEnds) };
}
