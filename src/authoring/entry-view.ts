// One entry, as its author is shown it.
import { placeOf } from '../content/entries.ts';
import type { Person } from '../content/schema/people.ts';
import type { World } from '../game/core/context.ts';
import { describe, type ItemView } from '../game/core/items.ts';
import { type Catalogue, shippedTexts } from './catalogue.ts';
import { PRIZE } from './forms/guest.ts';
import { idsFor, PREVIEWS, type Subject } from './previews.ts';
import { iconsFor } from './suggestions.ts';

export interface EntryView {
  name: string;
  id: string;
  origin: 'own' | 'shipped' | 'replacement';
  previews: Subject[];
  person?: Person & { trade?: string; prize?: ItemView };
  /** `owner` is the guest whose prize it is. The first of `icons` is its own. */
  item?: ItemView & { icons: string[]; owner?: string };
}

export function viewEntry(world: World, catalogue: Catalogue, name: string): EntryView {
  const [{ content }, { section, id = '' }] = [world, placeOf(name)];
  const subjects = (Object.keys(PREVIEWS) as Subject[]).filter((subject) => PREVIEWS[subject] === section);
  const view: EntryView = {
    name,
    id,
    origin: !catalogue.own.has(name) ? 'shipped' : shippedTexts().has(name) ? 'replacement' : 'own',
    previews: subjects.filter((subject) => idsFor(content, subject).includes(id)),
  };
  const person = section === 'people' && content.people.get(id);
  if (person) {
    const { guest } = person;
    const trade = person.title ?? content.archetypes.get(guest?.archetype ?? '')?.title;
    view.person = { ...person, trade, prize: guest && describe(world, guest.prize) };
  }
  if (section === 'items' && content.items.has(id)) {
    const [item, owner] = [describe(world, { item: id }), id.slice(0, -PRIZE.length)];
    const icons = [...new Set([item.icon, ...iconsFor(item.name)])];
    view.item = { ...item, icons, owner: content.people.get(owner)?.guest?.prize.item === id ? owner : undefined };
  }
  return view;
}
