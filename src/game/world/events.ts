import type { WorldEvent } from '../../content/schema/world.ts';
import type { Phase, World } from '../core/context.ts';
import { apply, holds } from '../core/language.ts';
import { dueAt } from './clock.ts';
import { announce } from './tidings.ts';

function endEvent(world: World): void {
  apply(world, world.content.events.get(world.inn.event ?? '')?.afterwards);
  world.inn.event = null;
}

/** Any other that is running ends. */
export function startEvent(world: World, id: string, { name, text, lasts, effects }: WorldEvent): void {
  endEvent(world);
  Object.assign(world.inn, { event: id, eventEnds: world.inn.tick + lasts });
  announce(world, { type: 'event', name, text });
  apply(world, effects);
}

export function turnEvents(world: World, phase: Phase): void {
  const { inn, content, chance } = world;
  if (inn.event !== null) {
    if (inn.tick >= inn.eventEnds) endEvent(world);
    return;
  }
  const due = [...content.events].filter(
    ([, event]) => event.begins === phase && holds(world, event.when) && chance.percent(event.chance),
  );
  if (due.length > 0) startEvent(world, ...chance.pick(due));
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
