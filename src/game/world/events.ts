// World events: one at a time, each changing the balance numbers while it lasts.
import type { Content } from '../../content/content.ts';
import { modified } from '../../content/modifiers.ts';
import type { WorldEvent } from '../../content/schema/world.ts';
import type { Inn, Phase, World } from '../core/context.ts';
import { apply, holds } from '../core/language.ts';
import { dueAt } from './clock.ts';
import { announce } from './tidings.ts';

const plainOf = new WeakMap<Content, Content>();
const underEvents = new WeakMap<Content, Map<WorldEvent, Content>>();

/** The content with the running event's modifiers, and no other's. */
export function inForce(content: Content, inn: Inn): Content {
  const plain = plainOf.get(content) ?? content;
  const event = plain.events.get(inn.event ?? '');
  if (!event) return plain;
  return underEvents
    .getOrInsertComputed(plain, () => new Map())
    .getOrInsertComputed(event, () => {
      const changed = { ...plain, balance: modified(plain.balance, event.modifiers) };
      plainOf.set(changed, plain);
      return changed;
    });
}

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
