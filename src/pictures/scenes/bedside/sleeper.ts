// The guest in their nightshirt, and what they keep on them. Places are measured from the neck.
import { CREAM, FLAME, GOLD, INK } from '../../kit/palette.ts';
import { burst } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import { fist } from '../../people/hand.ts';
import { head } from '../../people/head.ts';
import type { BedsideScene } from '../../scene.ts';
import { band } from '../../things/band.ts';
import { thing } from '../../things/thing.ts';
import { ANATOMY, nightshirt, type Posture } from './nightshirt.ts';

const NECKS: Record<Posture, { x: number; y: number; turn: number; scale: number }> = {
  lying: { x: 212, y: 212, turn: -7, scale: 1 },
  rolled: { x: 240, y: 212, turn: 30, scale: 1 },
  sitting: { x: 212, y: 204, turn: 0, scale: 1.1 },
};

/** Where the quilt's edge lies at each of its stages. */
const EDGES = [220, 314, 396, 442];
const LAP = 404;

export function postureOf({ meters, rolled }: BedsideScene): Posture {
  const { mood } = meters.sleeper;
  if (mood !== 'asleep' && mood !== 'stirring') return 'sitting';
  return rolled ? 'rolled' : 'lying';
}

/** `cover` draws the quilt, which lies over the body and under a beard. */
export function sleeper(pen: Pen, scene: BedsideScene, posture: Posture, cover: (edge: number) => void): void {
  const { face, mood } = scene.meters.sleeper;
  const { x, y, turn, scale } = NECKS[posture];
  const sitting = posture === 'sitting';
  const { front, wrist } = ANATOMY[posture];
  const stage = sitting ? 3 : scene.blanket;

  if (sitting) stamp(pen, { key: ['alarm'], bounds: around(190), paint: alarm }, x, y - 80);
  pen.at({ x, y }, () => nightshirt(pen, face, scene.shirtOpen, posture));
  if (scene.neck && stage >= 1) {
    stamp(pen, { key: ['chain'], bounds: [-36, 0, 72, 64], paint: chain }, x + front, y);
    thing(pen, scene.neck, { x: x + front, y: y + 72, radius: 30 });
  }
  if (scene.finger && stage >= 2) {
    band(
      pen,
      scene.finger,
      sitting
        ? { x: x - 168, y: y - 32, scale: 0.36, turn: -108 }
        : { x: x + wrist.x + 68, y: y + wrist.y + 14, scale: 0.36, turn: 10 },
    );
  }
  cover(sitting ? LAP : (EDGES[stage] ?? LAP));
  if (stage >= 3) grip(pen, scene, x, y, sitting);
  head(pen, face, mood, { x, y, scale, turn: mood === 'stirring' ? turn + 9 : turn });
}

/** A sleeper's fingers close over the thing. One who has sat up has let it fall on the quilt. */
function grip(pen: Pen, { fist: held, meters }: BedsideScene, x: number, y: number, dropped: boolean): void {
  const { skin } = meters.sleeper.face;
  if (held) thing(pen, held, { x: x + 74, y: y + 226, radius: 34, turn: -24 });
  if (!dropped)
    stamp(pen, { key: ['fist', skin], bounds: around(40), paint: (own) => fist(own, skin) }, x + 111, y + 220);
}

function chain(pen: Pen): void {
  pen.line('M-29 10Q-24 44 0 56Q24 44 28 10', INK, 6);
  pen.dashed('M-29 10Q-24 44 0 56Q24 44 28 10', GOLD, 3.5, [2, 4.5]);
}

function alarm(pen: Pen): void {
  pen.shape(burst(15, 174, 112, 142, 112, 158, 112), pen.radial(0, 0, 60, 170, [CREAM, FLAME, GOLD]), 4);
}
