// At the bedside: the luggage, the blanket and shirt with what they hide, the pillow, and tidying up.
import type { Trait } from '../../content/schema/people.ts';
import { type Container, contentsOf, insideOf, updateContainer } from '../core/containers.ts';
import { tell, type World } from '../core/context.ts';
import { describe, type ItemView } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { isKey, sackHasRoom } from '../loot/handling.ts';
import { type Guest, isTipsy, type Spots, spotsOf, traitSum, traitsOf } from '../world/guests.ts';
import { type Secret, secretsOf } from '../world/secrets.ts';
import { offerOpening } from './pile.ts';
import type { Move, Visit } from './prowl.ts';
import { effortFor, liftEffort, pocket } from './taking.ts';

/** What each stage of the blanket uncovers. */
const BLANKET = ['chest', 'finger', 'fist'] as const;

/** A thing found on or about the sleeper. `reach` takes it, or bends over it if there is more to do. */
export interface Find {
  item: ItemView;
  prize: boolean;
  key?: boolean;
  reach?: Move | Offer;
}

export interface BedView {
  blanket: number;
  shirtOpen: boolean;
  rolled: boolean;
  finds: Partial<Record<'neck' | 'finger' | 'fist' | 'pillow', Find>>;
  bags: { item: ItemView; open: boolean; search?: Move | Offer }[];
  traits: Pick<Trait, 'name' | 'prop'>[];
  supper: Guest['supper'] & { drunk: boolean };
}

export interface BedsideView {
  at: 'bedside';
  bed: BedView;
  secrets: Secret[];
  underBed?: Move | Offer;
  blanket?: Move;
  shirt?: Move;
  pillow?: Move;
  nudge?: Move;
  /** Offered once the room has been robbed, while it looks it. */
  tidy?: Move;
}

function bagsOf(world: World, spots: Spots): { item: ItemView; inside: Container }[] {
  return contentsOf(world, spots.floor).map((bag) => ({
    item: describe(world, bag),
    inside: insideOf(world, bag) as Container,
  }));
}

export function isUntidy(world: World, guest: Guest, spots: Spots = spotsOf(world, guest)): boolean {
  return guest.bed.blanket > 0 || bagsOf(world, spots).some(({ inside }) => inside.open);
}

/** The bed as it looks, with no moves. */
export function viewBed({ turn, guest }: Visit, spots: Spots = spotsOf(turn, guest)): BedView {
  const { blanket, rolled } = guest.bed;
  const shown = {
    neck: spots.neck.open,
    finger: blanket >= 2,
    fist: blanket >= 3,
    pillow: spots.pillow.open && rolled,
  };
  const finds: BedView['finds'] = {};
  for (const spot of ['neck', 'finger', 'fist', 'pillow'] as const) {
    const [thing] = shown[spot] ? contentsOf(turn, spots[spot]) : [];
    if (thing) finds[spot] = { item: describe(turn, thing), prize: thing.odds > 0, key: isKey(turn, thing) };
  }
  const bags = bagsOf(turn, spots).map(({ item, inside }) => ({ item, open: inside.open }));
  const traits = traitsOf(turn, guest).map(({ name, prop }) => ({ name, prop }));
  const supper = { ...guest.supper, drunk: isTipsy(turn, guest) };
  return { blanket, shirtOpen: spots.neck.open, rolled, finds, bags, traits, supper };
}

function offerReaching(visit: Visit, spots: Spots, { finds }: BedView): void {
  const { turn, thief } = visit;
  if (finds.finger && thief.beats > 0) finds.finger.reach = visit.look('ring', 'ring');
  if (finds.fist && thief.beats > 0)
    finds.fist.reach = visit.free('fist', () =>
      Object.assign(thief, { focus: 'fist', reachedFor: contentsOf(turn, spots.fist)[0]?.id }),
    );
  for (const spot of ['neck', 'pillow'] as const) {
    const [find, [thing]] = [finds[spot], contentsOf(turn, spots[spot])];
    if (!find || !thing || !sackHasRoom(turn)) continue;
    const effort = spot === 'neck' ? effortFor(thing, turn.content.balance.moves.unclasp) : liftEffort(turn, thing);
    find.reach = visit.touch(`take-${spot}`, effort, (loud) => pocket(visit, thing, loud));
  }
}

function offerUncovering(visit: Visit, spots: Spots): Pick<BedsideView, 'blanket' | 'shirt' | 'pillow' | 'nudge'> {
  const { turn } = visit;
  const { bed } = visit.guest;
  const { moves } = turn.content.balance;
  const uncover = (spot: (typeof BLANKET)[number] | 'neck' | 'pillow'): void => {
    const [thing] = spot === 'chest' ? [] : contentsOf(turn, spots[spot]);
    tell(turn, { type: 'uncovered', spot, item: thing && describe(turn, thing) });
  };
  const search = (spot: 'neck' | 'pillow') => (): void => {
    updateContainer(turn, spots[spot], { open: true });
    uncover(spot);
  };
  const stage = BLANKET[bed.blanket];
  const pillowHides = !spots.pillow.open || contentsOf(turn, spots.pillow).length > 0;
  return {
    blanket:
      stage &&
      visit.touch('blanket', moves.blanket, () => {
        bed.blanket += 1;
        uncover(stage);
      }),
    shirt: bed.blanket > 0 && !spots.neck.open ? visit.touch('shirt', moves.shirt, search('neck')) : undefined,
    pillow: bed.rolled && !spots.pillow.open ? visit.touch('pillow', moves.pillow, search('pillow')) : undefined,
    nudge:
      !bed.rolled && pillowHides
        ? visit.touch('nudge', moves.nudge, () => Object.assign(bed, { rolled: true }))
        : undefined,
  };
}

function tidy({ turn, guest }: Visit, spots: Spots): void {
  guest.bed.blanket = 0;
  for (const container of [spots.neck, ...bagsOf(turn, spots).map((bag) => bag.inside)])
    updateContainer(turn, container, { open: false });
  tell(turn, { type: 'tidied' });
}

export function presentBedside(visit: Visit): BedsideView {
  const { turn, thief, guest } = visit;
  const { moves } = turn.content.balance;
  const spots = spotsOf(turn, guest);
  const bed = viewBed(visit, spots);
  const [bell, locks] = [traitSum(turn, guest, 'openingNoise'), traitSum(turn, guest, 'openingBeats')];
  bed.bags = bagsOf(turn, spots).map(({ item, inside }, i) => {
    return {
      item,
      open: inside.open,
      search: offerOpening(visit, `bag-${i + 1}`, inside, { beats: 1 + locks, noise: [bell, bell] }),
    };
  });
  const secrets = secretsOf(turn).filter(({ room, prize }) => room === guest.room || prize?.key?.room === guest.room);
  // The practice room is a lesson in one bag.
  if (thief.practice) return { at: 'bedside', bed, secrets };

  offerReaching(visit, spots, bed);
  const looksRobbed = thief.robbed.includes(guest.id) && isUntidy(turn, guest, spots);
  return {
    at: 'bedside',
    bed,
    secrets,
    underBed: offerOpening(visit, 'under-bed', spots['under-bed'], moves.underBed),
    ...offerUncovering(visit, spots),
    tidy: looksRobbed ? visit.attempt('tidy', moves.tidy, () => tidy(visit, spots)) : undefined,
  };
}
