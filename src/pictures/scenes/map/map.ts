// A floor from above, and who and what is on it.
import { CREAM } from '../../kit/palette.ts';
import type { Point } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { share } from '../../kit/share.ts';
import { around, type Bounds, stamp } from '../../kit/sprites.ts';
import { HEIGHT, STAGE, WIDTH } from '../../layout.ts';
import { noiseStrip, STRIP } from '../../meters/noise.ts';
import { panel } from '../../meters/panel.ts';
import type { MapScene } from '../../scene.ts';
import { stances, TOKEN, token } from './figures.ts';
import { find, sparkle, spotOf } from './finds.ts';
import { floor } from './floor.ts';
import { type Grid, gridOf, inView, middleOf } from './grid.ts';
import { pool } from './lights.ts';
import { signposts } from './signposts.ts';
import { trail } from './trails.ts';

export function map(pen: Pen, scene: MapScene): void {
  const { chart, figures, meters, noise } = scene;
  const room = { width: meters ? STAGE : WIDTH, height: noise && !meters ? HEIGHT - STRIP : HEIGHT };
  const grid = gridOf(chart, room, figures[0] ?? chart.entrance);
  pen.at({ x: -grid.view[0], y: -grid.view[1] }, () => {
    floor(pen, grid, scene.night);
    if (scene.night) lights(pen, grid, scene);
    contents(pen, grid, scene);
  });
  onward(pen, grid);
  if (meters) panel(pen, meters, true);
  else if (noise) noiseStrip(pen, noise);
}

/** The lantern goes down last, since where it shines matters most. */
function lights(pen: Pen, grid: Grid, { figures, meters }: MapScene): void {
  const left = meters ? share(meters.candle.left, meters.candle.full) : 1;
  const yours = left === 0 ? 0.35 : left < 0.25 ? 0.7 : 1;
  const bearers = inView(grid, figures);
  for (const one of bearers) if (one.who !== 'guard') pool(pen, grid, one, one.who === 'you' ? yours : 1);
  for (const one of bearers) if (one.who === 'guard') pool(pen, grid, one, 1);
}

function contents(pen: Pen, grid: Grid, scene: MapScene): void {
  const [stars, things] = [inView(grid, scene.stars), inView(grid, scene.things)];
  const standing = stances(grid, inView(grid, scene.figures));
  const guard = scene.figures.find(({ who }) => who === 'guard');
  trail(pen, grid, 'prints', scene.prints);
  trail(pen, grid, 'ahead', scene.ahead, guard);
  for (const cell of stars) sparkle(pen, grid, cell);
  for (const one of things) find(pen, grid, one);
  for (const stance of standing) token(pen, grid, stance);

  const from = ([x, y]: Point, [left, top, width, height]: Bounds): Bounds => [x + left, y + top, width, height];
  signposts(pen, grid, inView(grid, scene.signposts), [
    ...standing.map(({ at }) => from(at, TOKEN)),
    ...[...stars, ...scene.ahead].map((cell) => from(middleOf(grid.tile, cell), around(12))),
    ...things.flatMap((one) => [from(spotOf(grid, one).at, around(14)), from(middleOf(grid.tile, one), around(12))]),
  ]);
}

/** An arrow on each side where the map goes on out of view. */
function onward(pen: Pen, { chart, tile, view: [left, top, width, height] }: Grid): void {
  for (const [more, turn, x, y] of [
    [left + width < chart.width * tile.width, 0, width - 12, height / 2],
    [top + height < chart.height * tile.height, 90, width / 2, height - 12],
    [left > 0, 180, 12, height / 2],
    [top > 0, 270, width / 2, 12],
  ] as const) {
    const paint = (own: Pen): void => own.at({ turn }, () => own.shape('M-6-20L8 0-6 20Z', CREAM, 3));
    if (more) stamp(pen, { key: ['onward', turn], bounds: around(24), paint }, x, y);
  }
}
