// Where things are on a map. A map can be edited under someone's feet, so each look-up has a stand-by.
import { type Cell, type Chart, chartOf, sameCell } from '../../content/chart.ts';
import { DOWNSTAIRS } from '../../content/content.ts';
import { routes } from '../../content/routes.ts';
import type { World } from '../core/context.ts';

/** What an activity's state has if the player is on a map. */
export interface Footing {
  map: string;
  at: Cell;
}

export function bare({ x, y }: Cell): Cell {
  return { x, y };
}

export function chartFor({ content }: World, map: string): Chart {
  return chartOf(content, map) ?? (chartOf(content, DOWNSTAIRS) as Chart);
}

export function standingAt(chart: Chart, at: Cell): Cell {
  return sameCell(at, chart.entrance) || routes(chart, at, chart.entrance) ? at : bare(chart.entrance);
}

/** A room of the inn's is found by its key, and one of a raid's by its name. */
export function bedOf(chart: Chart, room: string): Cell {
  return bare(chart.places.values().find((place) => (place.room ?? place.name) === room) ?? chart.entrance);
}
