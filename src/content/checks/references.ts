// Every id that is named exists, and so does every entry that the game itself names.
import { SINGLES, STAFF, UNDER_BED } from '../content.ts';
import { didYouMean, type Fault, type Path, quote } from '../problem.ts';
import { type Archetype, SPOTS } from '../schema/people.ts';
import type { Collection, Draft } from './draft.ts';

type Reference = [to: Collection, id: string | undefined, from: Path];

export function* checkReferences({ content, ids }: Draft): Generator<Fault> {
  const needed = [
    ...Object.keys(SINGLES).map((section) => [section]),
    ...STAFF.map((id) => ['people', id]),
    ['containers', UNDER_BED],
  ] as [section: string, id?: string][];
  for (const path of needed) {
    const [section, id] = path;
    const present = id === undefined ? ids.has(section) : ids.get(section)?.has(id);
    if (!present) yield { path: path as Path, message: 'the game needs this, and no file has it' };
  }

  for (const [section, id, path] of references(content)) {
    const known = ids.get(section) ?? new Set();
    if (id === undefined || known.has(id)) continue;
    yield { path, message: `there is no ${quote(id)} in ${section}${didYouMean(id, known)}` };
  }
}

function* references({ items, containers, loot, archetypes, prologue }: Draft['content']): Generator<Reference> {
  for (const [id, item] of items) {
    yield ['materials', item.material, ['items', id, 'material']];
    yield ['loot', item.bundle?.loot, ['items', id, 'bundle', 'loot']];
    yield ['containers', item.container, ['items', id, 'container']];
  }
  for (const [id, kind] of containers) {
    yield ['items', kind.key, ['containers', id, 'key']];
    yield ['loot', kind.fill?.loot, ['containers', id, 'fill', 'loot']];
  }
  for (const [id, table] of loot) {
    for (const item of Object.keys(table)) yield ['items', item, ['loot', id, item]];
  }
  for (const [id, archetype] of archetypes) yield* archetypeReferences(archetype, ['archetypes', id]);
  if (prologue) {
    yield ['archetypes', prologue.archetype, ['prologue', 'archetype']];
    yield ['items', prologue.bag, ['prologue', 'bag']];
    for (const [index, trait] of prologue.traits.entries()) yield ['traits', trait, ['prologue', 'traits', index]];
    for (const [index, { item }] of prologue.pile.entries()) yield ['items', item, ['prologue', 'pile', index, 'item']];
  }
}

function* archetypeReferences(archetype: Archetype, at: Path): Generator<Reference> {
  for (const trait of Object.keys(archetype.traits)) yield ['traits', trait, [...at, 'traits', trait]];
  for (const [index, { bag, goods, cover }] of archetype.luggage.entries()) {
    yield ['items', bag, [...at, 'luggage', index, 'bag']];
    yield ['loot', goods, [...at, 'luggage', index, 'goods']];
    yield ['loot', cover, [...at, 'luggage', index, 'cover']];
  }
  for (const place of ['underBed', ...SPOTS] as const) yield ['loot', archetype[place]?.loot, [...at, place, 'loot']];
  yield ['items', archetype.strongbox?.item, [...at, 'strongbox', 'item']];
  for (const [index, { item }] of archetype.prizes.entries()) yield ['items', item, [...at, 'prizes', index, 'item']];
}
