// Walking about the house on honest business, which burns no candle.

import type { Cell, Chart, Spot } from '../../content/chart.ts';
import { sameCell } from '../../content/chart.ts';
import { DOWNSTAIRS } from '../../content/content.ts';
import { routes } from '../../content/routes.ts';
import { sackOf } from '../core/containers.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { apply, holds, lackFor } from '../core/language.ts';
import { transfer } from '../core/ledger.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import type { ResponseView } from '../dialog/conversation.ts';
import { digest } from '../dialog/script.ts';
import { sackHasRoom } from '../loot/handling.ts';
import { phaseOf } from '../world/clock.ts';
import { bare, chartFor, type Footing, standingAt } from './cells.ts';
import { type FloorView, type Stop, viewFloor } from './floor.ts';
import { lyingOn } from './ground.ts';
import { collectStars } from './stars.ts';

export interface StrollView {
  kind: 'stroll';
  floor: FloorView;
  here?: { name: string; text?: string };
  uses: ResponseView[];
  through?: Offer & { name: string };
  /** What lies underfoot. It cannot be picked up if the sack is full. */
  underfoot: { name: string; take?: Offer }[];
  /** `offers` is what can be done there. */
  stops: (Stop & { offers: string[] })[];
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    stroll: { state: Partial<Footing>; view: StrollView };
  }
  interface Events {
    'picked-up': { name: string };
  }
}

function offerUses(turn: Turn, { uses }: Spot, offer: Offerer): ResponseView[] {
  return uses.flatMap((use): ResponseView[] => {
    const shown = { text: use.text, price: Math.max(-(use.effects.coins ?? 0), 0) };
    if (!holds(turn, use.when)) return use.locked ? [{ ...shown, locked: use.locked }] : [];
    const locked = lackFor(turn, use.effects);
    return [
      locked ? { ...shown, locked } : { ...shown, say: offer(`use-${digest(use)}`, () => apply(turn, use.effects)) },
    ];
  });
}

function offerThrough(turn: Turn, state: Partial<Footing>, { to }: Spot, offer: Offerer): StrollView['through'] {
  if (!to) return undefined;
  const beyond = chartFor(turn, to.map);
  const at = bare(beyond.places.get(to.place) ?? beyond.entrance);
  return { ...offer(`through-${beyond.id}`, () => Object.assign(state, { map: beyond.id, at })), name: beyond.name };
}

function offersAt(turn: Turn, { uses }: Spot): string[] {
  return uses.filter(({ when }) => holds(turn, when)).map(({ text }) => text);
}

function offerStops(turn: Turn, state: Partial<Footing>, floor: FloorView, offer: Offerer): StrollView['stops'] {
  const { chart, at } = floor;
  const stop = (sort: Stop['sort'], name: string, cell: Cell, offers: string[] = []): StrollView['stops'] => {
    const route = sameCell(cell, at) ? undefined : routes(chart, at, cell)?.quick;
    if (!route) return [];
    const walk = (): void => {
      Object.assign(state, { map: chart.id, at: bare(cell) });
      collectStars(turn, chart, route.cells);
    };
    return [
      {
        sort,
        name,
        offers,
        ...bare(cell),
        go: { ...offer(`go-${cell.x}-${cell.y}`, walk), wet: route.wet, ledge: route.ledge },
      },
    ];
  };
  const places = [...chart.places.values()].filter((place) => place.room === undefined && holds(turn, place.when));
  const strewn = floor.things.filter(
    (thing, i, all) => ![...places, ...all.slice(0, i)].some((each) => sameCell(each, thing)),
  );
  return [
    ...floor.stars.flatMap((star) => stop('star', 'something sparkling', star)),
    ...places.flatMap((place) => stop('place', place.name, place, offersAt(turn, place))),
    ...strewn.flatMap((thing) => stop('thing', thing.item.name, thing)),
  ];
}

function placeAt(turn: Turn, chart: Chart, at: Cell): Spot | undefined {
  return chart.places.values().find((place) => sameCell(place, at) && holds(turn, place.when));
}

export const stroll: Activity<'stroll'> = {
  /** A `visit` made while strolling is the same stroll, so the way back is still one click. */
  arrive({ stack }) {
    if (stack.at(-2)?.kind === 'stroll') stack.splice(-2, 1);
  },
  present(turn, state, offer) {
    const chart = chartFor(turn, state.map ?? DOWNSTAIRS);
    const at = standingAt(chart, state.at ?? bare(chart.entrance));
    const floor = viewFloor(turn, chart, at, phaseOf(turn.inn.tick) === 'night');
    const here = placeAt(turn, chart, at);
    const underfoot = lyingOn(turn, chart.id)
      .filter((thing) => sameCell(thing, at))
      .map((thing) => {
        const { name } = itemOf(turn, thing);
        const take = (): void => {
          transfer(turn, thing, sackOf(turn), 'found');
          tell(turn, { type: 'picked-up', name });
        };
        return { name, take: sackHasRoom(turn) ? offer(`pick-up-${thing.id}`, take) : undefined };
      });
    return {
      kind: 'stroll',
      floor,
      here: here && { name: here.name, text: here.text },
      uses: here ? offerUses(turn, here, offer) : [],
      through: here && offerThrough(turn, state, here, offer),
      underfoot,
      stops: offerStops(turn, state, floor, offer),
      back: offer('back', () => back(turn)),
    };
  },
};
