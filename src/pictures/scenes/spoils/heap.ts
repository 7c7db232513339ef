// The haul, piled on a drift of coins.
import { darker, FLAME, GOLD, WHITE } from '../../kit/palette.ts';
import { star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { stamp } from '../../kit/sprites.ts';
import { WIDTH } from '../../layout.ts';
import type { Look } from '../../scene.ts';
import { coin } from '../../things/coins.ts';
import { thing } from '../../things/thing.ts';

const FOOT = 436;
/** The things in each row, from the front to the back. Any more would only be buried. */
const ROWS = [8, 7, 6];
const SIZES = 6;
const SACK: Look = { icon: 'swap-bag', colour: '#b08d57', finish: 'woven' };
const RAT: Look = { icon: 'rat', colour: '#b3a79b', finish: 'matt' };

export function heap(pen: Pen, haul: Look[], total: number): void {
  if (haul.length === 0 && total <= 0) thing(pen, RAT, { x: WIDTH / 2, y: FOOT - 72, radius: 48 });
  else thing(pen, SACK, { x: 60, y: FOOT - 32, radius: 54 });
  // The drift grows a size each time that the total doubles.
  const size = Math.min(SIZES, Math.ceil(Math.log2(1 + Math.max(0, total) / 12)));
  if (size > 0)
    stamp(
      pen,
      { key: ['drift', size], bounds: [-290, -184, 580, 222], paint: (own) => drift(own, size) },
      WIDTH / 2,
      FOOT,
    );

  const depth = haul.length > 12 ? 3 : haul.length > 5 ? 2 : 1;
  const shown = haul.slice(
    0,
    ROWS.slice(0, depth).reduce((sum, count) => sum + count),
  );
  const radius = depth === 1 ? 46 : 36;
  for (const row of steps(0, depth).reverse()) {
    const things = shown.filter((_, i) => i % depth === row);
    const pitch = Math.min(radius * 1.9, (520 - row * 80) / things.length);
    for (const [i, look] of things.entries()) {
      const along = i - (things.length - 1) / 2 + (row % 2 ? 0.25 : -0.15) * Math.sign(depth - 1);
      const y = FOOT - 66 + (depth - 1) * 12 - row * 36 + Math.abs(along) ** 1.5 * 5;
      thing(pen, look, { x: WIDTH / 2 + along * pitch, y, radius, turn: (i + row) % 2 ? 14 : -14 });
    }
  }
}

function drift(pen: Pen, size: number): void {
  const any = scatter(size);
  const [half, height] = [70 + size * 32, 50 + size * 15];
  const depthAt = (x: number): number => height * Math.cos(((x / half) * Math.PI) / 2);
  pen.glow(0, -70, 112, FLAME, 0.5);
  pen.shape(`M${-half} 0Q0 ${-1.9 * height} ${half} 0Q0 30 ${-half} 0Z`, darker(GOLD, 0.3), 4);
  const coins = steps(0, size * size * 4 + 10).map((): [number, number] => {
    const x = any(-half, half);
    return [x, 10 - any(0, 1) * depthAt(x)];
  });
  for (const [x, y] of coins.sort((a, b) => a[1] - b[1]))
    pen.at({ x, y, turn: any(-16, 16) + (x / half) * 18 }, () => coin(pen, 0, 0));
  for (const side of [-1, 1]) {
    coin(pen, side * (half + 8), 24);
    pen.shape(star(side * half * 0.92, -depthAt(half * 0.6) - 6, 8 + size * 1.5), WHITE, 2);
  }
}
