// The sleeper's hand on the quilt, close up, with the ring part of the way along its finger.
import type { Face } from '../../content/schema/people.ts';
import { write } from '../kit/lettering.ts';
import { candlelight } from '../kit/light.ts';
import { BRASS, CREAM, darker, FLAME, faint, INK, LINEN, mix, NIGHT, WINE } from '../kit/palette.ts';
import { box, each, oval, polar, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, type Bounds, stamp } from '../kit/sprites.ts';
import { HEIGHT, STAGE } from '../layout.ts';
import { panel } from '../meters/panel.ts';
import { handShadow, openHand, RING_FINGER } from '../people/hand.ts';
import type { RingScene } from '../scene.ts';
import { band } from '../things/band.ts';
import { thing } from '../things/thing.ts';
import { patchwork } from './bedside/quilt.ts';

/** The hand is turned so that the ring finger lies level, which lets the ring be stamped anywhere along it. */
const WRIST = { x: 44, y: 262, turn: -RING_FINGER.turn, scale: 1.18 };
const [COS, SIN] = polar(WRIST.scale, WRIST.turn);
const ROOT = {
  x: WRIST.x + RING_FINGER.x * COS - RING_FINGER.y * SIN,
  y: WRIST.y + RING_FINGER.x * SIN + RING_FINGER.y * COS,
};
const TRACK = { x: 150, y: 448, length: 380 };

export function ring(pen: Pen, { meters, ring: look, eased, lastTwist }: RingScene): void {
  const { face } = meters.sleeper;
  const bounds: Bounds = [0, 0, STAGE, HEIGHT];
  stamp(pen, {
    key: ['bedding', face.clothes],
    bounds,
    opaque: true,
    passing: true,
    paint: (own) => bedding(own, face),
  });
  stamp(pen, {
    key: ['hand', face.skin],
    bounds: [0, 16, 564, 392],
    paint: (own) => own.at(WRIST, () => openHand(own, face.skin, 5)),
  });
  stamp(pen, { key: ['cuff', face.clothes], bounds: [0, 160, 90, 230], paint: (own) => cuff(own, face) });
  const x = ROOT.x + 30 + eased * 108;
  const y = ROOT.y;
  band(pen, look, { x, y, scale: 1.1 });
  candlelight(pen, meters.candle);
  if (lastTwist)
    stamp(
      pen,
      { key: ['twist', lastTwist], bounds: [-20, -110, 150, 220], paint: (own) => twist(own, lastTwist) },
      x,
      y,
    );

  stamp(pen, { key: ['track'], bounds: [10, 356, 566, 120], paint: track });
  pen.rect(TRACK.x, TRACK.y - 6, Math.round(eased * TRACK.length), 12, FLAME);
  stamp(
    pen,
    { key: ['slider'], bounds: around(20), paint: (own) => own.shape(oval(0, 0, 14), CREAM) },
    TRACK.x + eased * TRACK.length,
    TRACK.y,
  );
  thing(pen, { ...look, prize: false }, { x: 70, y: 416, radius: 38 });
  panel(pen, meters, true);
}

function bedding(pen: Pen, face: Face): void {
  pen.at({ x: -40, y: -30, scale: 2 }, () => patchwork(pen, face, 5, 5));
  pen.wash(faint(NIGHT, 0.52));
  pen.at(WRIST, () => handShadow(pen));
}

function cuff(pen: Pen, face: Face): void {
  pen.at(WRIST, () => {
    pen.shape('M-90-86L-14-74V80L-90 96Z', mix(CREAM, face.clothes, 0.5), 5);
    pen.shape(`M-26-76L4-72${each(steps(0, 6), () => 'q20 12 0 25')}L-26 82Q-14 0-26-76Z`, LINEN, 4);
    pen.line(
      each(steps(-47, 60, 25), (y) => `M3 ${y}h-14`),
      faint(INK, 0.5),
      2.5,
    );
  });
}

/** An arrow around the finger. Looking along it from the wrist, left is up. */
function twist(pen: Pen, way: 'left' | 'right'): void {
  const sign = way === 'left' ? -1 : 1;
  const arrow = `M22 ${-52 * sign}Q62 0 40 ${44 * sign}l14 ${8 * sign}L16 ${72 * sign}L12 ${30 * sign}l13 ${7 * sign}Q44 0 22 ${-52 * sign}Z`;
  pen.shape(arrow, CREAM, 4);
  write(pen, way, 42, 74 * sign + (sign < 0 ? -6 : 4), { size: 30, align: 'left' });
}

function track(pen: Pen): void {
  const { x, y, length } = TRACK;
  pen.rod(box(x - 2, y - 8, length + 4, 16, 6), darker(BRASS, 0.2), 4, 2);
  pen.fill(box(x - 2, y - 8, length + 4, 16, 6), NIGHT);
  pen.shape(`M${x + length + 18} ${y - 15}l22 15-22 15Z`, CREAM, 3);
  pen.fill(oval(70, 416, 52), darker(WINE, 0.45));
  pen.rod(oval(70, 416, 52), BRASS, 5);
}
