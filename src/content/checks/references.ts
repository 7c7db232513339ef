// Every id that is named exists, and so does every entry that the game itself names.
import { ACCUSATION, DOWNSTAIRS, FOES, SINGLES, STAFF, UNDER_BED, UPSTAIRS } from '../content.ts';
import { type Fault, type Path, quote, suggester } from '../problem.ts';
import { SPOTS } from '../schema/people.ts';
import { valuesOf } from './clauses.ts';
import type { Clause, Collection, Draft } from './draft.ts';
import { find, findKeys } from './find.ts';
import { SPOKEN } from './speakers.ts';

/** Where a section's ids are named: as values, as the keys of a table, and in conditions and effects. */
const NAMED: Partial<Record<Collection, { values?: string[]; keys?: string[]; clauses?: Clause['key'][] }>> = {
  materials: { values: ['items.*.material'] },
  items: {
    values: [
      'containers.*.key',
      'archetypes.*.luggage.*.bag',
      'archetypes.*.strongbox.item',
      'archetypes.*.prizes.*.item',
      'people.*.guest.prize.item',
      'prologue.bag',
      'prologue.pile.*.item',
      'targets.*.rooms.*.prize.item',
      'targets.*.rooms.*.hoard.box',
      'targets.*.chests.*.item',
      'hands.*.supper',
      'shops.*.wares.*.item',
      'recipes.*.makes',
      'items.*.gear.set.with.*',
    ],
    keys: ['loot.*', 'foes.*.drops', 'recipes.*.needs'],
    clauses: ['has', 'wears', 'take', 'give'],
  },
  containers: { values: ['items.*.container'] },
  loot: {
    values: [
      'items.*.bundle.loot',
      'containers.*.fill.loot',
      'archetypes.*.luggage.*.goods',
      'archetypes.*.luggage.*.cover',
      'targets.*.rooms.*.hoard.loot',
      'targets.*.trinkets',
      'patches.*.loot',
      ...['underBed', ...SPOTS].map((place) => `archetypes.*.${place}.loot`),
    ],
  },
  traits: {
    values: [
      'people.*.guest.traits.*',
      'prologue.traits.*',
      'targets.*.rooms.*.traits.*',
      'balance.suspicion.guards.*.trait',
    ],
    keys: ['archetypes.*.traits'],
  },
  archetypes: { values: ['people.*.guest.archetype', 'prologue.archetype', 'targets.*.rooms.*.archetype'] },
  shops: { clauses: ['shop'] },
  patches: { clauses: ['gather'] },
  quests: { clauses: ['quest', 'during', 'after'] },
  people: { values: ['shops.*.keeper'], clauses: ['present', 'remove', 'spawn'] },
  topics: { values: ['archetypes.*.topics.*', 'people.*.guest.fond'] },
  dialogs: { values: SPOKEN },
  events: { clauses: ['event'] },
  tilesets: { values: ['maps.*.tileset'] },
  maps: { values: ['maps.*.places.*.to.map', 'targets.*.map'], clauses: ['visit'] },
  hands: { clauses: ['party', 'hire', 'dismiss'] },
  foes: { values: ['archetypes.*.foe', 'targets.*.guard.foe'], clauses: ['fight'] },
};

export function* checkReferences(draft: Draft): Generator<Fault> {
  const { content, ids } = draft;
  for (const [section, { values = [], keys = [], clauses = [] }] of Object.entries(NAMED)) {
    const known = ids.get(section) ?? new Set();
    const suggest = suggester(known);
    const named = [...find<string>(content, ...values), ...findKeys(content, ...keys), ...valuesOf(draft, ...clauses)];
    for (const [id, path] of named) {
      if (!known.has(id)) yield { path, message: `there is no ${quote(id)} in ${section}${suggest(id)}` };
    }
  }
  yield* checkTalk(draft);
}

/** An object can be talked to as well as a person. */
function* checkTalk(draft: Draft): Generator<Fault> {
  const known = new Set(['people', 'objects'].flatMap((section) => [...(draft.ids.get(section) ?? [])]));
  const suggest = suggester(known);
  for (const [id, path] of valuesOf(draft, 'talk')) {
    if (!known.has(id)) yield { path, message: `there is no ${quote(id)} in people or objects${suggest(id)}` };
  }
}

export function* checkNeeded({ content: { balance }, ids }: Draft): Generator<Fault> {
  const needed = [
    ...Object.keys(SINGLES).map((section) => [section]),
    ...(ids.has('balance') ? Object.keys(SINGLES.balance.shape).map((table) => ['balance', table]) : []),
    ...STAFF.map((id) => ['people', id]),
    ['containers', UNDER_BED],
    ['dialogs', ACCUSATION],
    ['maps', UPSTAIRS],
    ['maps', DOWNSTAIRS],
    ...FOES.map((id) => ['foes', id]),
  ] as [section: string, id?: string][];
  for (const path of needed) {
    const [section, id] = path;
    const present = id === undefined ? ids.has(section) : ids.get(section)?.has(id);
    if (!present) yield { path: path as Path, message: 'the game needs this, and no file has it' };
  }
  const topics = ids.get('topics')?.size ?? 0;
  if (balance && balance.charming.topics > topics) {
    const message = `a guest cannot have more topics than the ${topics} that there are (found ${balance.charming.topics})`;
    yield { path: ['balance', 'charming', 'topics'], message };
  }
}
