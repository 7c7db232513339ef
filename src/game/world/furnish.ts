// Fills a party's rooms from their archetypes: luggage, what is worn and held, prizes, strongboxes and their keys.
import type { Range } from '../../content/schema/basics.ts';
import type { Archetype } from '../../content/schema/people.ts';
import type { Target } from '../../content/schema/raids.ts';
import {
  addContainer,
  type Container,
  contentsOf,
  insideOf,
  reorder,
  type Thing,
  updateContainer,
  updateThing,
} from '../core/containers.ts';
import type { World } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { mint } from '../core/ledger.ts';
import { RADII, scatter } from '../theft/geometry.ts';
import { personOf } from './cast.ts';
import { allGuests, archetypeOf, type Guest, type Spots, spotsOf } from './guests.ts';

interface Room {
  spots: Spots;
  bags: Container[];
  strongbox?: Thing;
  /** Only a picklock will open it. */
  keyless?: boolean;
  prize?: Thing;
}

/** What a raid's target puts in a room, over and above its archetype. */
type Extra = Pick<Target['rooms'][number], 'prize' | 'hoard'>;

class Packer {
  readonly piles: Container[] = [];
  readonly letters: Thing[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Makes one thing. A bundle or a box comes with its contents. */
  put(item: string, into: Container, details: Partial<Thing> = {}): Thing {
    const world = this.#world;
    const thing = mint(world, item, into, 'arrival', details);
    const { bundle, container, text } = itemOf(world, thing);
    const kind = container === undefined ? undefined : world.content.containers.get(container);
    if (text) this.letters.push(thing);
    if (!bundle && !kind) return thing;

    const inside = addContainer(world, { thingId: thing.id, role: 'inside', locked: kind?.key !== undefined });
    const fill = bundle ?? kind?.fill;
    if (fill) this.draw(fill.loot, fill.count, inside);
    if (kind) this.piles.push(inside);
    return thing;
  }

  /** Draws from a loot table, without repeating what the container holds while the table has anything else. */
  draw(loot: string, count: Range, into: Container): void {
    const { chance, content } = this.#world;
    const table = Object.entries(content.loot.get(loot) ?? {});
    const held = new Set(contentsOf(this.#world, into).map((thing) => thing.item));
    for (let left = chance.within(count); left > 0; left--) {
      const fresh = table.filter(([item]) => !held.has(item));
      held.add(this.put(chance.weighted(fresh.length > 0 ? fresh : table), into).item);
    }
  }
}

function packRoom(
  world: World,
  packer: Packer,
  guest: Guest,
  prize: Archetype['prizes'][number] | undefined,
  hoard?: Extra['hoard'],
): Room {
  const { chance } = world;
  const archetype = archetypeOf(world, guest);
  const spots = spotsOf(world, guest);
  const bags = archetype.luggage.map(({ bag, goods, goodsCount, cover, coverCount }) => {
    const inside = insideOf(world, packer.put(bag, spots.floor)) as Container;
    packer.draw(goods, goodsCount, inside);
    packer.draw(cover, coverCount, inside);
    return inside;
  });
  packer.draw(archetype.underBed.loot, archetype.underBed.count, spots['under-bed']);
  packer.piles.push(spots['under-bed']);
  for (const spot of ['neck', 'finger', 'fist', 'pillow'] as const) {
    const worn = archetype[spot];
    if (worn && prize?.place !== spot && chance.percent(worn.chance)) packer.draw(worn.loot, [1, 1], spots[spot]);
  }

  const room: Room = { spots, bags };
  if (hoard) {
    room.strongbox = packer.put(hoard.box, spots['under-bed']);
    room.keyless = !hoard.key;
    packer.draw(hoard.loot, hoard.count, insideOf(world, room.strongbox) as Container);
  } else if (archetype.strongbox && (prize?.place === 'strongbox' || chance.percent(archetype.strongbox.chance))) {
    room.strongbox = packer.put(archetype.strongbox.item, spots['under-bed']);
  }
  if (prize) {
    const strongbox = room.strongbox && insideOf(world, room.strongbox);
    const places = { ...spots, luggage: chance.pick(bags), strongbox: strongbox ?? chance.pick(bags) };
    room.prize = packer.put(prize.item, places[prize.place], { odds: prize.odds });
  }
  return room;
}

function hideKey(world: World, packer: Packer, strongbox: Thing, own: Room, party: Room[]): void {
  const { chance, content } = world;
  const others = party.filter((room) => room !== own);
  const { spots, bags } =
    others.length > 0 && chance.percent(content.balance.rooms.keyElsewhereChance) ? chance.pick(others) : own;
  const bare = [spots.neck, spots.pillow].filter((spot) => contentsOf(world, spot).length === 0);
  const key = content.containers.get(itemOf(world, strongbox).container as string)?.key as string;
  packer.put(key, chance.pick([...bags, ...bare]), { refersTo: strongbox.id });
}

function layOut(world: World, pile: Container): void {
  const things = contentsOf(world, pile).map((thing) => {
    const { size, value } = itemOf(world, thing);
    return { thing, radius: RADII[size], value };
  });
  const laid = scatter(things, world.chance).map(({ thing, x, y, turn }) => ({ ...thing, x, y, turn }));
  reorder(world, laid);
}

/** Makes one thing, unlocked and with its contents. A box that would be empty draws from `filling`. */
export function place(world: World, item: string, into: Container, filling?: { loot: string; count: Range }): void {
  const packer = new Packer(world);
  const inside = insideOf(world, packer.put(item, into));
  if (inside) updateContainer(world, inside, { locked: false });
  if (inside && filling && contentsOf(world, inside).length === 0) packer.draw(filling.loot, filling.count, inside);
  for (const pile of packer.piles) layOut(world, pile);
}

export function furnish(
  world: World,
  party: Guest[],
  { certainPrize, extras = [] }: { certainPrize: boolean; extras?: Extra[] },
): void {
  const { chance, content } = world;
  const packer = new Packer(world);
  const favoured = party.filter(() => chance.percent(content.balance.rooms.prizeChance));
  if (certainPrize && favoured.length === 0) favoured.push(chance.pick(party));
  const rooms = party.map((guest, i) => {
    const drawn = favoured.includes(guest) ? chance.pick(archetypeOf(world, guest).prizes) : undefined;
    const room = packRoom(
      world,
      packer,
      guest,
      extras[i]?.prize ?? personOf(world, guest)?.guest?.prize ?? drawn,
      extras[i]?.hoard,
    );
    allGuests.save(world.db, Object.assign(guest, { prizeId: room.prize?.id ?? null }));
    return room;
  });

  for (const room of rooms) if (room.strongbox && !room.keyless) hideKey(world, packer, room.strongbox, room, rooms);
  const prizes = rooms.flatMap((room) => room.prize ?? []);
  if (prizes.length > 0)
    for (const letter of packer.letters) updateThing(world, letter, { refersTo: chance.pick(prizes).id });
  for (const pile of packer.piles) layOut(world, pile);
}
