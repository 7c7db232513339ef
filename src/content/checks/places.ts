// Each place is given only the sort of thing that the game can put there.
import { UNDER_BED } from '../content.ts';
import { type Fault, type Path, quote } from '../problem.ts';
import { type Archetype, SPOTS } from '../schema/people.ts';
import { valuesOf } from './clauses.ts';
import type { Draft } from './draft.ts';
import { findKeys } from './find.ts';

type Sort = 'a plain thing' | 'a bundle' | 'an unlocked container' | 'a locked container';

interface Rule {
  allows: Sort[];
  because: string;
}

const RULES = {
  bag: { allows: ['an unlocked container'], because: 'a bag must be a container without a key' },
  strongbox: { allows: ['a locked container'], because: 'a strongbox must be a container with a key' },
  prize: { allows: ['a plain thing'], because: 'a prize cannot be a container or a bundle' },
  key: { allows: ['a plain thing'], because: 'a key cannot be a container or a bundle' },
  gift: { allows: ['a plain thing'], because: 'what is given cannot be a container or a bundle' },
  spot: { allows: ['a plain thing'], because: 'what is kept on a sleeper cannot be a container or a bundle' },
  chest: { allows: ['a plain thing'], because: 'what two carry out cannot be a container or a bundle' },
  trinket: { allows: ['a plain thing'], because: 'a trinket cannot be a container or a bundle' },
  drop: { allows: ['a plain thing'], because: 'what a foe drops cannot be a container or a bundle' },
  bundled: { allows: ['a plain thing', 'a bundle'], because: 'a bundle cannot hold a container' },
  loose: {
    allows: ['a plain thing', 'a bundle', 'an unlocked container'],
    because: "nobody would have its key: only an archetype's strongbox and a hoard are given one",
  },
} satisfies Record<string, Rule>;

export function* checkPlaces(draft: Draft): Generator<Fault> {
  const { items, containers, loot, archetypes, people, prologue, targets } = draft.content;

  function sortOf(id: string): Sort | undefined {
    const item = items.get(id);
    if (!item?.container) return item && (item.bundle ? 'a bundle' : 'a plain thing');
    const kind = containers.get(item.container);
    return kind && (kind.key ? 'a locked container' : 'an unlocked container');
  }

  function* item(id: string | undefined, { allows, because }: Rule, path: Path): Generator<Fault> {
    const sort = id && sortOf(id);
    if (sort && !allows.includes(sort)) yield { path, message: `${quote(id)} is ${sort}, but ${because}` };
  }

  function* table(id: string | undefined, rule: Rule, path: Path): Generator<Fault> {
    for (const each of Object.keys((id && loot.get(id)) || {})) {
      for (const { message } of item(each, rule, path)) yield { path, message: `in ${quote(id)}, ${message}` };
    }
  }

  function* prize(kept: Archetype['prizes'][number], owner: Archetype | undefined, at: Path): Generator<Fault> {
    yield* item(kept.item, RULES.prize, [...at, 'item']);
    if (kept.place === 'strongbox' && owner && !owner.strongbox) {
      yield { path: [...at, 'place'], message: 'this is "strongbox", but the archetype has none' };
    }
  }

  for (const [id, { bundle, container, text }] of items) {
    const roles = Object.entries({ bundle, container, text }).flatMap(([role, value]) => (value ? [role] : []));
    if (roles.length > 1) yield { path: ['items', id], message: `this has ${roles.join(' and ')}; keep one of them` };
    yield* table(bundle?.loot, RULES.bundled, ['items', id, 'bundle', 'loot']);
  }
  for (const [id, { key }] of containers) yield* item(key, RULES.key, ['containers', id, 'key']);
  if (containers.get(UNDER_BED)?.key) {
    yield { path: ['containers', UNDER_BED, 'key'], message: 'the space under a bed cannot be locked' };
  }
  for (const [id, shares] of loot) {
    for (const each of Object.keys(shares)) yield* item(each, RULES.loose, ['loot', id, each]);
  }
  for (const [id, archetype] of archetypes) {
    const at = ['archetypes', id];
    for (const [index, { bag }] of archetype.luggage.entries()) {
      yield* item(bag, RULES.bag, [...at, 'luggage', index, 'bag']);
    }
    yield* item(archetype.strongbox?.item, RULES.strongbox, [...at, 'strongbox', 'item']);
    for (const spot of SPOTS) yield* table(archetype[spot]?.loot, RULES.spot, [...at, spot, 'loot']);
    for (const [index, each] of archetype.prizes.entries()) yield* prize(each, archetype, [...at, 'prizes', index]);
  }
  for (const [id, { guest }] of people) {
    if (guest) yield* prize(guest.prize, archetypes.get(guest.archetype), ['people', id, 'guest', 'prize']);
  }
  for (const [id, { rooms, chests, trinkets }] of targets) {
    const at = ['targets', id];
    for (const [index, room] of rooms.entries()) {
      yield* item(room.hoard?.box, RULES.strongbox, [...at, 'rooms', index, 'hoard', 'box']);
      // A hoard's box stands in for the archetype's strongbox.
      const owner = room.hoard ? undefined : archetypes.get(room.archetype);
      if (room.prize) yield* prize(room.prize, owner, [...at, 'rooms', index, 'prize']);
    }
    for (const [index, chest] of chests.entries())
      yield* item(chest.item, RULES.chest, [...at, 'chests', index, 'item']);
    yield* table(trinkets, RULES.trinket, [...at, 'trinkets']);
  }
  for (const [id, path] of findKeys(draft.content, 'foes.*.drops')) yield* item(id, RULES.drop, path);
  for (const [id, path] of valuesOf(draft, 'wears')) {
    if (items.has(id) && !items.get(id)?.gear)
      yield { path, message: `${quote(id)} has no "gear", so nobody can wear it` };
  }
  for (const [id, path] of valuesOf(draft, 'give')) yield* item(id, RULES.gift, path);
  yield* item(prologue?.bag, RULES.bag, ['prologue', 'bag']);
  for (const [index, laid] of prologue?.pile.entries() ?? []) {
    yield* item(laid.item, RULES.loose, ['prologue', 'pile', index, 'item']);
  }
}
