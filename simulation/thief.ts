// A player upstairs. They steal as a hired hand does, but also follow up secrets and keys, and mind their name.
import { Chance, seedState } from '../src/game/core/chance.ts';
import type { Offer } from '../src/game/core/offers.ts';
import { chooseBlow, chooseMove, remember } from '../src/game/hands/tactics.ts';
import { blankMemory, type Plan, type Temper, type Wish } from '../src/game/hands/wishes.ts';
import type { BedsideView } from '../src/game/theft/bedside.ts';
import type { DangerView, OutingView } from '../src/game/theft/outing.ts';
import type { PileView } from '../src/game/theft/rummage.ts';
import type { Secret } from '../src/game/world/secrets.ts';
import { best } from './grounds.ts';
import { type Chooser, chooseDoor } from './outings.ts';

/** A point of suspicion takes three orders to work off, and so about this many coins' worth of clicks. */
export const COINS_A_SUSPICION = 12;
/** Guesses at the worth of a move towards a known prize, of a letter, and of a deed that a goal asks for. */
const [TRAIL, LETTER, ASKED] = [40, 14, 30];

const BEATS_A_PRIZE = 24;

interface Notes {
  /** The deeds that their goals ask for. */
  wants: string[];
  /** Whether a prize is any use to them. */
  bold: boolean;
  secrets: Secret[];
  hasKey: boolean;
}

/** Where in this room the prizes and keys that they know of are. */
function trailsIn({ sleeper }: OutingView, notes: Notes): NonNullable<Secret['worn']> {
  return trailsOf(notes).filter(({ room }) => room === sleeper?.room);
}

/** A prize that is locked up is reached by way of its key. */
function trailsOf({ secrets, bold }: Notes): NonNullable<Secret['worn']> {
  return secrets.flatMap(({ prize }) => (prize && bold ? [prize.key ?? prize] : []));
}

function bedsideWhims(place: BedsideView, view: OutingView, notes: Notes): Wish[] {
  const { bed, blanket, shirt, pillow, nudge, underBed } = place;
  const trails = trailsIn(view, notes);
  const trail = (...spots: string[]): number => (trails.some(({ spot }) => spots.includes(spot)) ? TRAIL : 0);
  const asked = (deed: string): number => (notes.wants.includes(deed) ? ASKED : 0);
  // Half of all prizes are kept about the sleeper, so it is worth a look if nothing is known.
  const hunch =
    notes.bold && !notes.secrets.some(({ room, about }) => room === view.sleeper?.room && about === 'prize');
  const deeper = [trail('neck', 'finger', 'fist'), trail('finger', 'fist'), trail('fist')][bed.blanket] ?? 0;
  return [
    [
      blanket,
      Math.max(deeper, view.sack.count > 0 ? asked('swap') : 0, bed.blanket < 2 ? asked('ring') : 0, hunch ? 9 : 0),
    ],
    [shirt, Math.max(trail('neck'), hunch ? 13 : 0)],
    [pillow, Math.max(trail('pillow'), hunch ? 16 : 0)],
    [nudge, Math.max(trail('pillow'), hunch ? 8 : 0)],
    [underBed, Math.max(notes.hasKey ? TRAIL / 2 : 0, asked('strongbox'))],
    ...bed.bags.map(
      ({ item, search }): Wish => [search, trails.some(({ within }) => within.includes(item.name)) ? TRAIL : 0],
    ),
    [bed.finds.fist?.reach, view.sack.count > 0 ? asked('swap') : 0],
    ...Object.values(bed.finds).map(({ key, reach }): Wish => [reach, key ? TRAIL / 2 : 0]),
  ];
}

function pileWhims({ name = '', things }: PileView, view: OutingView, notes: Notes): Wish[] {
  const here = trailsIn(view, notes).filter(({ within }) => within.includes(name));
  const buried = here.some((trail) => !things.some(({ item }) => item?.name === trail.name));
  const letter = notes.bold && !notes.secrets.some(({ prize }) => prize) ? LETTER : 0;
  return things.flatMap(({ item, aside, untie, read }): Wish[] => [
    [aside, buried ? TRAIL / 3 : 0],
    [untie, item?.name.includes('letter') ? letter : 0],
    [read, notes.wants.includes('read') ? ASKED : letter],
  ]);
}

function chooseEscape({ worth, hide, run, bluff, suspicion }: DangerView): Offer {
  const [shame, fails] = [suspicion * COINS_A_SUSPICION, bluff.risk.fails / 100];
  const ways: [Offer, number][] = [
    [hide, hide.keeps],
    [run, worth - shame],
    [bluff, worth * (1 - fails) - shame * fails],
  ];
  return best(ways, ([, coins]) => coins)?.[0] ?? hide;
}

export function thief(temper: Temper, wants: string[] = []): Chooser {
  const memory = blankMemory();
  const notes: Notes = { wants, bold: temper !== 'careful', secrets: [], hasKey: false };
  const whims: Plan['whims'] = (view) => {
    const { place, sack } = view;
    if (sack.count >= sack.holds) return [];
    if (place.at === 'landing') {
      const rooms = trailsOf(notes).map(({ room }) => room);
      const doors = place.doors.filter(({ room }) => rooms.includes(room) && !memory.rooms.includes(room));
      return doors.flatMap(({ enter, quietly }) => [enter, quietly].map((way): Wish => [way, TRAIL * 3]));
    }
    if (place.at === 'fist' && wants.includes('swap'))
      return place.swaps.map(({ swap, item }) => [swap, place.item.value + ASKED - item.value]);
    if (place.at === 'bedside') return bedsideWhims(place, view, notes);
    return place.at === 'pile' ? pileWhims(place, view, notes) : [];
  };
  return ({ view, news }) => {
    remember(memory, news);
    if (view.kind === 'landing') {
      notes.secrets = view.secrets;
      return chooseDoor(view, trailsOf(notes));
    }
    if (view.kind === 'fight') return chooseBlow(view);
    if (view.kind !== 'outing') throw new Error(`A thief has nothing to choose at the ${view.kind}`);
    for (const event of news) {
      if (event.type === 'took') notes.secrets = notes.secrets.filter(({ prize }) => prize?.name !== event.item.name);
      if (event.type === 'unlocked') notes.hasKey = false;
      if (event.type === 'took' && event.item.name.endsWith('key')) notes.hasKey = true;
      // What a letter or a key reveals makes this room worth another look.
      if ((event.type === 'read' && event.secret) || (event.type === 'took' && notes.hasKey))
        memory.tried = memory.tried.filter((move) => !/^\/(bag|under-bed)/.test(move));
    }
    if (view.place.at === 'landing') notes.secrets = view.place.secrets;
    if (view.place.at === 'bedside') {
      const { secrets } = view.place;
      const others = notes.secrets.filter(({ guestId }) => !secrets.some((secret) => secret.guestId === guestId));
      notes.secrets = [...others, ...secrets];
    }
    // What is left of the candle is kept for the prizes that are known to be elsewhere.
    const ahead = trailsOf(notes).filter(({ room }) => room !== view.sleeper?.room && !memory.rooms.includes(room));
    const hurried = ahead.length > 0 && trailsIn(view, notes).length === 0 && view.candle.left > 8;
    if (hurried && view.landing && view.candle.left < ahead.length * BEATS_A_PRIZE) return view.landing;
    if (view.place.at === 'danger') return chooseEscape(view.place);
    const move = chooseMove(view, { temper, teamwork: true, whims }, memory);
    const tidy = move === view.landing && view.place.at === 'bedside' ? view.place.tidy : undefined;
    const worthTidying = view.candle.left <= 8 || wants.includes('tidy');
    return tidy && worthTidying && tidy.risk.waking + tidy.risk.watchman === 0 ? tidy : move;
  };
}

/** Presses anything at all, but does not go home until they have had a hundred clicks or there is nothing else. */
export function randomThief(seed: number): Chooser {
  const chance = new Chance({ random: seedState(seed) });
  let clicks = 0;
  return ({ view, offers }) => {
    clicks += 1;
    if (view.kind === 'landing') return chance.pick(view.doors.flatMap(({ enter }) => enter ?? []));
    const staying = offers.filter(({ id }) => id !== 'kitchen' || clicks > 100);
    return chance.pick(staying.length > 0 ? staying : offers);
  };
}
