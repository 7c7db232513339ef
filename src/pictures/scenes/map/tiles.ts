// One cell of a chart, stamped together from small sprites that every map shares.
import type { Cell, Chart } from '../../../content/chart.ts';
import { DIRECTIONS, type Tile } from '../../../content/schema/maps.ts';
import { LINEN, mix, moonlit } from '../../kit/palette.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { type Sprite, stamp } from '../../kit/sprites.ts';
import type { Look } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { creak, ledge, plinth, puddle, stairs, water } from './features.ts';
import { type Grid, middleOf } from './grid.ts';
import { GROUND } from './ground.ts';
import type { Direction, Painter, Patch } from './patch.ts';
import { shade, wall } from './walls.ts';

const STEPS: Record<Direction, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** Furniture stops a thief too, but it is drawn standing on a floor, and light passes over it. */
export function isBuilt(tile: Tile | undefined): boolean {
  if (!tile?.wall || tile.surface === 'void') return false;
  return !tile.icon || tile.surface === 'plaster' || tile.surface === 'brick' || tile.surface === 'hedge';
}

function sides(chart: Chart, { x, y }: Cell, test: (next: Tile | undefined) => boolean): Direction[] {
  return DIRECTIONS.filter((side) => test(chart.tileAt({ x: x + STEPS[side].x, y: y + STEPS[side].y })));
}

/** Which of its looks a texture has at this cell, in no pattern that the eye can find. */
function variantAt({ x, y }: Cell, count: number): number {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 16) % count;
}

function lighting(night: boolean): Patch['lit'] {
  return (colour, share = 1) => (night ? mix(colour, moonlit(colour), share) : colour);
}

export function tile(pen: Pen, { chart, tile: size }: Grid, cell: Cell, night: boolean): void {
  const layer = (key: Sprite['key'], looks: number, edges: Direction[], painter: Painter): void => {
    const variant = variantAt(cell, looks);
    const sprite: Sprite = {
      key: ['tile', ...key, size.width, size.height, night, variant, ...edges],
      bounds: [0, 0, size.width, size.height],
      paint: (own) => painter(own, { ...size, any: scatter(variant * 7919), edges, lit: lighting(night) }),
    };
    stamp(pen, sprite, cell.x * size.width, cell.y * size.height);
  };
  const edges = (test: (next: Tile | undefined) => boolean): Direction[] => sides(chart, cell, test);

  const here = chart.tileAt(cell);
  const surface = here?.surface ?? 'void';
  if (isBuilt(here)) {
    layer(
      ['wall', surface],
      4,
      edges((next) => !isBuilt(next)),
      (own, patch) => wall(own, patch, surface),
    );
    return;
  }
  const hem = surface === 'rug' ? edges((next) => next?.surface !== 'rug') : [];
  layer([surface], hem.length ? 1 : 8, hem, GROUND[surface]);
  if (!here || surface === 'void') return;

  const { creaks, ledge: down, stairs: up } = here;
  if (here.water)
    layer(
      ['water'],
      4,
      edges((next) => !next?.water),
      water,
    );
  layer(['shade'], 1, edges(isBuilt), shade);
  if (here.raised)
    layer(
      ['plinth'],
      1,
      edges((next) => !next?.raised),
      plinth,
    );
  if (up) layer(['stairs', up], 1, [], (own, patch) => stairs(own, patch, up));
  if (down) layer(['ledge', down], 1, [], (own, patch) => ledge(own, patch, down));
  if (here.puddle) layer(['puddle'], 4, [], puddle);
  if (creaks) layer(['creak', creaks > 1], 3, [], (own, patch) => creak(own, patch, creaks > 1));
}

export function furniture(pen: Pen, { chart, tile: size }: Grid, cell: Cell, night: boolean): void {
  const { icon, colour = LINEN } = chart.tileAt(cell) ?? {};
  if (!icon) return;
  const [x, y] = middleOf(size, cell);
  const look: Look = { icon, colour: lighting(night)(colour, 0.45), finish: 'matt' };
  thing(pen, look, { x, y, radius: (size.width + size.height) * 0.25 });
}
