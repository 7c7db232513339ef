// Where a fight is: in a passage, or out in the yard.
import { barrel } from '../../fittings/barrels.ts';
import { casement } from '../../fittings/casement.ts';
import { backWall, dim } from '../../fittings/taproom.ts';
import { vignette } from '../../kit/light.ts';
import { darker, EMBER, INK, OAK, WALNUT } from '../../kit/palette.ts';
import { box } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { boards } from '../../kit/surfaces.ts';
import { HEIGHT, WIDTH } from '../../layout.ts';
import { paintCandle } from '../../meters/candle.ts';
import type { Phase } from '../../scene.ts';
import { paintYard } from '../talk/yard.ts';

const FLOOR = 350;

export function arena(pen: Pen, outdoors: boolean): void {
  const paint = (own: Pen): void => {
    const phase = own.plain ? 'day' : 'night';
    if (outdoors) paintYard(own, phase, HEIGHT);
    else passage(own, phase);
    vignette(own, WIDTH, HEIGHT, 0.7);
  };
  stamp(pen, { key: ['arena', outdoors], bounds: [0, 0, WIDTH, HEIGHT], opaque: true, paint });
}

function passage(pen: Pen, phase: Phase): void {
  backWall(pen, phase, FLOOR);
  boards(pen, [0, FLOOR, WIDTH, HEIGHT - FLOOR], darker(OAK, 0.2), 33);
  pen.line(`M0 ${FLOOR}H${WIDTH}`, INK, 4);
  pen.shape(box(-5, -5, WIDTH + 10, 30), WALNUT);
  pen.at({ x: 652, y: FLOOR + 30, scale: 1.4 }, () => barrel(pen));
  dim(pen, phase);
  pen.at({ x: 96, y: 220 }, () => casement(pen, phase, 110, 130));
  pen.blend('screen', () => pen.glow(652, 230, 260, EMBER, 0.5));
  pen.at({ x: 650, y: 276, scale: 0.6 }, () => paintCandle(pen, 50, 'lit'));
}
