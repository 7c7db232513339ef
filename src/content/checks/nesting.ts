// Things inside things come to an end, and soon.
import type { Fault, Path } from '../problem.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';

/** Bags, bundles and the space under a bed each count: a pouch in a casket in a trunk is as deep as it goes. */
const MAX_DEPTH = 3;

/** Things that open, each of which can be inside the one before, with the loot tables that allow it. */
type Chain = string[];

export function* checkNesting({ content }: Draft): Generator<Fault> {
  const { archetypes, prologue } = content;
  const { byItem, byTable } = longestChains(content);

  for (const [id, chain] of byItem) {
    if (chain.length > MAX_DEPTH) yield tooDeep(chain, ['items', id]);
  }

  /** A chain that is too long by itself is reported at its item, and not again for each place that it is put. */
  function* inside(outer: string, chain: Chain | undefined, path: Path): Generator<Fault> {
    if (chain?.length === MAX_DEPTH) yield tooDeep([outer, ...chain], path);
  }

  for (const [id, { luggage, underBed, strongbox }] of archetypes) {
    const at = ['archetypes', id];
    for (const [index, { bag, goods, cover }] of luggage.entries()) {
      yield* inside(bag, byTable.get(goods), [...at, 'luggage', index, 'goods']);
      yield* inside(bag, byTable.get(cover), [...at, 'luggage', index, 'cover']);
    }
    yield* inside('under the bed', byTable.get(underBed.loot), [...at, 'underBed', 'loot']);
    if (strongbox) yield* inside('under the bed', byItem.get(strongbox.item), [...at, 'strongbox', 'item']);
  }
  for (const [{ box, loot }, at] of find<{ box: string; loot: string }>(content, 'targets.*.rooms.*.hoard')) {
    const chain = [`${box} (loot.${loot})`, ...(byTable.get(loot) ?? [])];
    if (chain.length >= MAX_DEPTH) yield tooDeep(['under the bed', ...chain], [...at, 'loot']);
  }
  if (!prologue) return;
  for (const [index, { item }] of prologue.pile.entries()) {
    yield* inside(prologue.bag, byItem.get(item), ['prologue', 'pile', index, 'item']);
  }
}

/** Each round lengthens the chains by one, so a few rounds find both excess and cycles, without recursion. */
function longestChains({
  items,
  containers,
  loot,
}: Draft['content']): Record<'byItem' | 'byTable', Map<string, Chain>> {
  const byItem = new Map<string, Chain>();
  const byTable = new Map<string, Chain>();
  for (let round = 0; round <= MAX_DEPTH; round++) {
    for (const [id, { bundle, container }] of items) {
      const table = container ? containers.get(container)?.fill?.loot : bundle?.loot;
      if (table) byItem.set(id, [`${id} (loot.${table})`, ...(byTable.get(table) ?? [])]);
      else if (container) byItem.set(id, [id]);
    }
    for (const [id, table] of loot) {
      const chains = Object.keys(table).map((item) => byItem.get(item) ?? []);
      byTable.set(
        id,
        chains.reduce((longest, chain) => (chain.length > longest.length ? chain : longest)),
      );
    }
  }
  return { byItem, byTable };
}

function tooDeep(chain: Chain, path: Path): Fault {
  const repeat = chain.findIndex((link, index) => chain.indexOf(link) < index);
  const message =
    repeat === -1
      ? `things nest at most ${MAX_DEPTH} deep, but this allows ${chain.join(' > ')}`
      : `a thing cannot be inside its own kind, but this allows ${chain.slice(0, repeat + 1).join(' > ')}`;
  return { path, message };
}
