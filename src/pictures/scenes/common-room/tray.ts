import { SUPPLIES } from '../../fittings/supplies.ts';
import { caption, write } from '../../kit/lettering.ts';
import { darker, FLAME, INK, IRON, STEEL } from '../../kit/palette.ts';
import { box, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { HEIGHT } from '../../layout.ts';
import { paintCandle } from '../../meters/candle.ts';
import type { CommonRoomScene } from '../../scene.ts';

/** More than this are shown by the number alone. */
const MOST = 3;

/** The player: a tray held out from the bottom of the picture, with their candle and whatever they carry. */
export function tray(pen: Pen, { holding }: NonNullable<CommonRoomScene['you']>, x: number): void {
  const shown = Math.min(MOST, Math.max(0, holding?.count ?? 0));
  const paint = (own: Pen): void => {
    own.glow(0, -24, 110, FLAME, 0.6);
    own.shape(oval(0, -15, 86, 22), darker(STEEL, 0.1), 4);
    own.shape(oval(0, -17, 75, 15), darker(IRON, 0.25), 2);
    own.at({ x: holding ? -52 : 0, y: -18, scale: 0.5 }, () => paintCandle(own, 36, 'lit'));
    for (const i of steps(0, shown)) {
      own.at(
        { x: 12 + (i - (shown - 1) / 2) * 22, y: -38, scale: 0.95 },
        () => holding && SUPPLIES[holding.supply](own),
      );
    }
    own.shape(box(-32, -24, 64, 30, 9), FLAME, 3);
    write(own, 'You', 0, -11, { size: 24, colour: INK, bare: true });
  };
  stamp(pen, { key: ['tray', holding?.supply, shown], bounds: [-110, -134, 220, 134], paint }, x, HEIGHT);
  if (holding) caption(pen, `×${holding.count}`, x + 62, HEIGHT - 17, { size: 28, most: 46 });
}
