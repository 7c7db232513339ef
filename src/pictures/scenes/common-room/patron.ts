import type { Face } from '../../../content/schema/people.ts';
import { DUSK, darker, FLAME, lighter, RED, WALNUT, WHITE } from '../../kit/palette.ts';
import { box, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, type Sprite, scaled, stamp } from '../../kit/sprites.ts';
import { dressed, foldedArms } from '../../people/body.ts';
import { faceKey, paintHead, paintRim } from '../../people/head.ts';
import type { Seat } from './seating.ts';

/** Heads are large for their bodies, so that a face still reads on a phone. */
const BUILD = 0.76;

/** Someone talking looks up and out, in a rim of light. The rest lean aside, towards a neighbour or a drink. */
export function patron(pen: Pen, { patron: { face, corner, talking, drunk }, x, y, scale, mirror }: Seat): void {
  const layer = (key: Sprite['key'], bounds: Bounds, paint: (own: Pen) => void): void => {
    const sprite = { key: [...key, scale], bounds: scaled(bounds, scale), passing: key[0] === 'patron' };
    stamp(pen, { ...sprite, paint: (own) => own.at({ scale }, () => paint(own)) }, x, y);
  };
  const turned = mirror && !talking;
  if (talking) layer(['attention'], [-170, -240, 340, 340], (own) => own.glow(0, -72, 168, FLAME, 0.9));
  if (corner === 'hearth') layer(['legs'], [-90, 100, 180, 126], legs);
  layer(['sitter', face.skin, face.clothes], [-112, -36, 224, 172], (own) => sitter(own, face));
  layer(['patron', faceKey(face), talking, drunk, turned], [-156, -216, 312, 280], (own) =>
    own.at({ mirror: turned }, () => paintPatron(own, face, talking, drunk)),
  );
}

function legs(pen: Pen): void {
  for (const mirror of [false, true]) {
    pen.at({ mirror }, () => {
      pen.shape('M14 170H54V192Q80 196 78 214H14Z', darker(WALNUT, 0.3), 6);
      pen.shape(box(4, 106, 62, 74, 24), lighter(DUSK, 0.15), 6);
    });
  }
}

function sitter(pen: Pen, face: Face): void {
  pen.at({ scale: BUILD }, () => {
    pen.within(box(-140, -60, 280, 210), () => dressed(pen, face, 'coat'));
    foldedArms(pen, face);
  });
}

function paintPatron(pen: Pen, face: Face, talking: boolean, drunk: boolean): void {
  pen.at(talking ? { turn: -3 } : { x: 4, y: 12, turn: drunk ? -16 : 14 }, () => {
    if (talking) paintRim(pen, face, lighter(FLAME, 0.5));
    paintHead(pen, face, talking ? 'chatting' : drunk ? 'tipsy' : 'sipping');
    if (!drunk) return;
    pen.glow(-4, -46, 34, RED, 0.8);
    pen.shape(oval(34, -54, 15), RED, 4);
    pen.fill(oval(38, -59, 4), WHITE);
  });
}
