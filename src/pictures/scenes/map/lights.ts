// The pool of light around each candle and lantern, which walls stop.
import { LRUCache } from 'lru-cache';
import type { Cell } from '../../../content/chart.ts';
import { faint, WHITE } from '../../kit/palette.ts';
import { box, extent, type Point, polar, polygons, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, stamp } from '../../kit/sprites.ts';
import type { Figure } from '../../scene.ts';
import { gridKey, paintFloor } from './floor.ts';
import { type Grid, middleOf } from './grid.ts';
import { isBuilt } from './tiles.ts';
import { browOf } from './walls.ts';

const RAYS = steps(1.5, 360, 3).map((angle) => polar(1, angle));
const CANDLE = { tint: faint('#ffb84a', 0.24), reach: 4.6 };
const LANTERN = { tint: faint('#ff2a3c', 0.42), reach: 3.6 };

interface Outline {
  path: string;
  bounds: Bounds;
}

const outlines = new LRUCache<string, Outline, () => Outline>({
  max: 500,
  memoMethod: (_key, _old, { context }) => context(),
});

/** Shows the floor as it is by day, as far as the light goes. `strength` is less for a candle nearly burnt out. */
export function pool(pen: Pen, grid: Grid, figure: Figure, strength: number): void {
  const light = figure.who === 'guard' ? LANTERN : CANDLE;
  const reach = Math.round((light.reach * strength * (grid.tile.width + grid.tile.height)) / 2);
  const [x, y] = middleOf(grid.tile, figure);
  const key = ['pool', ...gridKey(grid), x, y, light.tint, reach];
  const { path, bounds } = outlines.memo(key.join(), { context: () => reached(grid, figure, reach) });
  const paint = (own: Pen): void => {
    const fading = [1, 0.9, 0.5, 0].map((opacity) => faint(WHITE, opacity));
    paintFloor(own, grid, bounds, false);
    own.wash(light.tint);
    own.blend('destination-in', () => own.fill(path, own.radial(x, y, reach * 0.2, reach, fading)));
  };
  stamp(pen, { key, bounds, passing: true, paint });
}

/** All that a light at `cell` falls on: the floor as far as each ray goes, and the face of each wall that stops one. */
function reached({ chart, tile }: Grid, cell: Cell, reach: number): Outline {
  const [x, y] = middleOf(tile, cell);
  const [faces, brow] = [new Set<string>(), browOf(tile.height)];
  const ends = RAYS.map(([across, down]) => {
    for (let length = 8; ; length += 2) {
      const end: Point = [Math.round(x + across * length), Math.round(y + down * length)];
      const under = { x: Math.floor(end[0] / tile.width), y: Math.floor(end[1] / tile.height) };
      if (length >= reach) return end;
      if (!isBuilt(chart.tileAt(under))) continue;
      const facing = under.y < cell.y && !isBuilt(chart.tileAt({ x: under.x, y: under.y + 1 }));
      if (facing) faces.add(box(under.x * tile.width, under.y * tile.height + brow, tile.width, tile.height - brow));
      return end;
    }
  });
  const path = `M${ends.join(' ')}Z${[...faces].join('')}`;
  return { path, bounds: extent(polygons(path).flat()) };
}
