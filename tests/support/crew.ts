// A raid laid out by a test: a short corridor, sleepers who stay deep, and rooms with nothing in them.
import { gather } from '../../simulation/raids.ts';
import { addContainer } from '../../src/game/core/containers.ts';
import { empty, mint } from '../../src/game/core/ledger.ts';
import { findCrew } from '../../src/game/raid/crew.ts';
import { allOutings } from '../../src/game/theft/noise.ts';
import { allGuests, guestsOf, spotsOf } from '../../src/game/world/guests.ts';
import { contentWith, innWith, servant } from './talk.ts';

const rows = (...lines) => lines.join('\n');
const face = { head: 'short2', skin: '#e0aa7c', hair: '#6b4226', clothes: '#8fae6e' };

/** Rooms 1 and 2 share a wall, and room 3 is far off. The guard paces at the far end, out of earshot. */
export const HALL = {
  maps: {
    hall: {
      ...{ name: 'The hall', tileset: 'house', entrance: 'E' },
      ground: rows('#'.repeat(26), `#${'.'.repeat(5)}+${'.'.repeat(18)}#`, `#${'.'.repeat(24)}#`, '#'.repeat(26)),
      foreground: rows(
        '.'.repeat(26),
        '.1.2..X......3..4.5.6.7..'.padEnd(26, '.'),
        '..E.................P...Q.',
        '.'.repeat(26),
      ),
      places: Object.fromEntries([...'E1234567XPQ'].map((key) => [key, { name: `the ${key} room` }])),
    },
  },
  targets: {
    hall: {
      ...{ name: 'the hall', text: 'A hall.', map: 'hall', trinkets: 'vestry-trinkets' },
      chests: [{ place: 'X', item: 'silver-swan' }],
      rooms: [...'1234567'].map((place) => ({ place, archetype: 'pedlar' })),
      guard: { name: 'Mr Boots', face, foe: 'verger', patrol: 'PQ' },
    },
  },
};

const STILL = { beats: 1, sleep: [0, 0], noise: [0, 0] };

export function hallContent(balance = {}, files = {}) {
  const [sleep, moves] = [
    { deep: [900, 900], ...balance.sleep },
    { enter: STILL, ...balance.moves },
  ];
  return contentWith({ hall: HALL, ...files }, { ...balance, sleep, moves });
}

/** One raider for each of `roles`. The first has hired `hands`. */
export function raidOn(roles, { hands = [], content = hallContent(), seed = 1 } = {}) {
  const inn = innWith(content, seed);
  const crew = roles.map((_, i) => servant(inn, String(i + 1)));
  const seats = crew.map(({ seat }) => seat);
  const id = gather(seats, { target: 'hall', hands }, roles);
  const guests = () => inn.tend((world) => guestsOf(world, id));
  /** `work` is given a room's spots, with an open trunk, and ways to put things in them. */
  const furnish = (room, work) =>
    inn.tend((world) => {
      const spots = spotsOf(world, guestsOf(world, id)[room - 1]);
      const put = (item, into, details = {}) => mint(world, item, into, 'arrival', { x: 250, y: 190, ...details });
      const inside = (thing, details = {}) => addContainer(world, { thingId: thing.id, role: 'inside', ...details });
      return work({ ...spots, trunk: () => inside(put('trunk', spots.floor), { open: true }), put, inside });
    });
  const changeGuest = (room, change) =>
    inn.tend((world) => {
      const guest = guestsOf(world, id)[room - 1];
      change(guest);
      allGuests.save(world.db, guest);
    });
  inn.tend((world) => {
    for (const guest of guestsOf(world, id))
      for (const spot of Object.values(spotsOf(world, guest))) empty(world, spot, 'departure');
  });
  const stored = () => inn.tend((world) => findCrew(world, id));
  return Object.assign(inn, {
    ...{ id, crew, guests, furnish, changeGuest, stored },
    /** The id of the move that goes into a room. */
    door: (room) => `enter-${guests()[room - 1].id}`,
    seatOf: (hand) => stored().seats.find((seat) => seat.hand?.id === hand),
    setNoise: (noise) =>
      inn.tend(({ db }) => allOutings.save(db, { ...allOutings.get(db, stored().common.outingId), noise })),
  });
}
