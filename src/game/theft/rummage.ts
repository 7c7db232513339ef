// Rummaging in a pile: take, move aside, tug, open, untie and read.

import type { ContainerKind, Material } from '../../content/schema/things.ts';
import { allContainers, type Container, contentsOf, insideOf, raise, sackOf, updateThing } from '../core/containers.ts';
import { tell } from '../core/context.ts';
import { describe, type ItemView, itemOf, materialOf } from '../core/items.ts';
import { destroy } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { isKey, sackHasRoom } from '../loot/handling.ts';
import { readLetter, untie } from '../loot/opening.ts';
import { pickingCost } from '../loot/using.ts';
import { storeOf } from '../raid/crew.ts';
import { type Point, RADII, type Surveyed } from './geometry.ts';
import type { Effort } from './odds.ts';
import { discover, holderOf, kindOf, type Lying, offerOpening, roomFor, surveyPile } from './pile.ts';
import type { Move, Visit } from './prowl.ts';
import { effortFor, liftEffort, pocket, soundOf } from './taking.ts';

/** A thing in sight. Moves name it by its tag, since the gaps between ids would count what is hidden. */
export interface Sighting extends Point {
  tag: number;
  tagAt: Point;
  radius: number;
  turn: number;
  /** All that shows of a thing never yet seen in the clear. */
  glimpse: Pick<Material, 'glimpse' | 'colour' | 'finish'>;
  item?: ItemView;
  prize: boolean;
  key: boolean;
  /** The tag of what pins it down, when it is not in the clear. */
  under?: number;
  /** Locked, and its key is not in the sack. */
  locked?: boolean;
  take?: Move;
  aside?: Move;
  tug?: Move;
  open?: Move | Offer;
  pick?: Move | Offer;
  untie?: Move;
  read?: Move;
}

export interface PileView {
  at: 'pile';
  /** Absent under the bed. */
  name?: string;
  inside: ContainerKind['inside'];
  /** From the bottom up. */
  things: Sighting[];
  /** The container that `back` leads to, if it is not the bedside. */
  outer?: { name?: string };
  back: Offer;
}

function settlePile({ turn }: Visit, pile: Container): void {
  const found = discover(turn, pile);
  if (found.names.length + found.glimpses > 0) tell(turn, { type: 'found', ...found });
}

function offerBox(visit: Visit, box: Lying, inside: Container): Partial<Sighting> {
  const { turn, crew, seat } = visit;
  const id = `open-${box.tag}`;
  if (!inside.locked) return { open: offerOpening(visit, id, inside) };
  const pockets = [sackOf(turn), ...(crew ? [storeOf(turn, crew, 'pouch')] : [])];
  const key = pockets.flatMap((each) => contentsOf(turn, each)).find((thing) => thing.refersTo === box.id);
  const unlock = (): void => {
    inside.locked = false;
    if (key) destroy(turn, key, 'unlocking');
    tell(turn, { type: 'unlocked', name: itemOf(turn, box).name, picked: !key });
  };
  if (key) return { open: offerOpening(visit, id, inside, {}, unlock) };
  const pick = pickingCost(turn, seat?.role === 'picklock');
  return {
    locked: true,
    pick: pick && offerOpening(visit, `pick-${box.tag}`, inside, pick, unlock),
  };
}

function offerMoves(
  visit: Visit,
  pile: Container,
  { disc: thing, sight }: Surveyed<Lying>,
  pinsOthers: boolean,
  canCarry: boolean,
): Partial<Sighting> {
  const { turn } = visit;
  const { moves } = turn.content.balance;
  const { name, bundle, text } = itemOf(turn, thing);
  const inside = insideOf(turn, thing);
  const portable = !inside || bundle !== undefined;
  const attempt = (verb: string, effort: Effort, succeed: (loud: boolean) => void): Move | undefined =>
    visit.attempt(`${verb}-${thing.tag}`, effort, (loud) => {
      succeed(loud);
      settlePile(visit, pile);
    });

  if (sight === 'glimpsed') {
    // A box cannot be carried off, but to offer no tug would tell what it is. It is tugged into the clear instead.
    const pullClear = (): void => {
      raise(turn, thing);
      tell(turn, { type: 'moved', name, sound: soundOf(turn, thing, true) });
    };
    const pull = portable ? (): void => pocket(visit, thing, true) : pullClear;
    return { tug: canCarry ? attempt('tug', effortFor(thing, moves.tug), pull) : undefined };
  }

  const offers: Partial<Sighting> = inside && !portable ? offerBox(visit, thing, inside) : {};
  if (portable && canCarry)
    offers.take = attempt('take', liftEffort(turn, thing), (loud) => pocket(visit, thing, loud));
  if (pinsOthers || thing.radius >= RADII.large) {
    offers.aside = attempt('aside', { ...materialOf(turn, thing).cost, beats: 1 }, (loud) => {
      updateThing(turn, thing, roomFor(turn, pile, thing));
      raise(turn, thing);
      tell(turn, { type: 'moved', name, sound: soundOf(turn, thing, loud) });
    });
  }
  if (bundle)
    offers.untie = attempt('untie', moves.untie, () =>
      untie(turn, thing, (content) => ({ ...roomFor(turn, pile, content), known: true })),
    );
  if (text) offers.read = attempt('read', moves.read, () => readLetter(turn, thing));
  return offers;
}

export function presentPile(visit: Visit, containerId: number): PileView {
  const { turn } = visit;
  const pile = allContainers.get(turn.db, containerId);
  const inSight = surveyPile(turn, pile).filter(({ sight, disc }) => sight !== 'hidden' && disc.tag > 0);
  const pinning = new Set(inSight.flatMap(({ sight, under }) => (sight === 'glimpsed' ? under : [])));
  const canCarry = sackHasRoom(turn);
  const things = inSight.map((surveyed): Sighting => {
    const { disc, sight, under, tagAt } = surveyed;
    const { tag, x, y, radius, known } = disc;
    const { glimpse, colour, finish } = materialOf(turn, disc);
    return {
      tag,
      tagAt,
      x,
      y,
      radius,
      turn: disc.turn,
      glimpse: { glimpse, colour, finish },
      item: known ? describe(turn, disc) : undefined,
      prize: known && disc.odds > 0,
      key: known && isKey(turn, disc),
      under: sight === 'glimpsed' ? under.find((cover) => inSight.some((seen) => seen.disc === cover))?.tag : undefined,
      ...offerMoves(visit, pile, surveyed, pinning.has(disc), canCarry),
    };
  });

  const nameOf = (container: Container): string | undefined => {
    const holder = holderOf(turn, container);
    return holder && itemOf(turn, holder).name;
  };
  const holder = holderOf(turn, pile);
  const around = holder && allContainers.get(turn.db, holder.containerId);
  const outer = around?.role === 'floor' ? undefined : around;
  const back = visit.look('back', outer ? { pile: outer.id } : 'room');
  return {
    at: 'pile',
    name: nameOf(pile),
    inside: kindOf(turn, pile).inside,
    things,
    outer: outer && { name: nameOf(outer) },
    back,
  };
}
