// The guest in their nightshirt, and what they keep on them. Places are measured from the neck.
import type { Face } from '../../../content/schema/people.ts';
import { CREAM, darker, deepened, FLAME, faint, GOLD, INK, LINEN, mix } from '../../kit/palette.ts';
import { each, polar, steps } from '../../kit/paths.ts';
import type { Pen, Place } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import { stud } from '../../kit/surfaces.ts';
import { garment, neck, TORSO } from '../../people/body.ts';
import { fist, openHand } from '../../people/hand.ts';
import { head } from '../../people/head.ts';
import type { BedsideScene } from '../../scene.ts';
import { band } from '../../things/band.ts';
import { thing } from '../../things/thing.ts';

type Posture = 'lying' | 'rolled' | 'sitting';

const NECKS: Record<Posture, { x: number; y: number; turn: number; scale: number }> = {
  lying: { x: 212, y: 212, turn: -7, scale: 1 },
  rolled: { x: 268, y: 212, turn: 30, scale: 1 },
  sitting: { x: 212, y: 204, turn: 0, scale: 1.1 },
};

/** Where the quilt's edge lies at each of its stages. */
const EDGES = [220, 314, 396, 442];
const LAP = 404;

const RING_ARM = 'M-90 34C-122 52-140 110-138 144C-136 174-108 178-58 170L-54 128-92 124C-88 104-82 90-76 76';
const FIST_ARM = 'M90 34C120 52 134 120 132 190L90 194C90 150 84 110 76 76';
const RAISED_ARM = 'M-86 32C-104 40-112 62-120 76L-126 36-168 42C-168 90-156 138-124 138C-104 136-88 112-78 90';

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
  const stage = sitting ? 3 : scene.blanket;

  if (sitting) stamp(pen, { key: ['alarm'], bounds: around(190), paint: alarm }, x, y - 80);
  stamp(
    pen,
    {
      key: ['nightshirt', face.skin, face.clothes, scene.shirtOpen, sitting],
      bounds: sitting ? [-204, -80, 408, 320] : [-152, -44, 292, 320],
      paint: (own) => {
        nightshirt(own, face, scene.shirtOpen);
        if (sitting) raisedArms(own, face);
        else restingArms(own, face);
      },
    },
    x,
    y,
  );
  if (scene.neck && stage >= 1) {
    stamp(pen, { key: ['chain'], bounds: [-36, 0, 72, 64], paint: chain }, x, y);
    thing(pen, scene.neck, { x, y: y + 72, radius: 30 });
  }
  if (scene.finger && stage >= 2) {
    band(
      pen,
      scene.finger,
      sitting ? { x: x - 168, y: y - 32, scale: 0.36, turn: -108 } : { x: x + 20, y: y + 163, scale: 0.36, turn: 10 },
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

function striped(pen: Pen, path: string, { clothes }: Face): void {
  garment(pen, path, mix(CREAM, clothes, 0.45), () => {
    for (const x of steps(-178, 180, 20)) pen.rect(x, 0, 8, 290, faint(deepened(clothes), 0.75));
  });
}

function nightshirt(pen: Pen, face: Face, open: boolean): void {
  pen.shadow(TORSO, 9);
  neck(pen, face);
  striped(pen, TORSO, face);
  if (open) {
    pen.fill('M-30 8Q0 24 28 8L44 50 0 116-44 50Z', face.skin);
    pen.line('M-26 32q12 0 20 7M26 32q-12 0-20 7', darker(face.skin, 0.4), 2.5);
    for (const mirror of [false, true])
      pen.at({ mirror }, () => pen.shape('M-30 4L-66 40-50 54 0 118Q-40 60-30 4Z', CREAM, 3.5));
  } else {
    pen.shape('M-9 26H9V112L0 120-9 112Z', CREAM, 3);
    for (const mirror of [false, true])
      pen.at({ mirror }, () => pen.shape('M-31 2Q-20 22 0 28L-24 48Q-44 30-42 12Z', CREAM, 3.5));
    for (const y of [52, 74, 96]) stud(pen, 0, y, 4, darker(face.clothes, 0.1));
  }
}

function hand(pen: Pen, face: Face, place: Place): void {
  pen.at({ ...place, scale: 0.235 }, () => openHand(pen, face.skin, 13));
  pen.at(place, () => pen.shape('M-14-22H0Q5 0 0 23H-14Q-10 0-14-22Z', LINEN, 3.5));
}

function restingArms(pen: Pen, face: Face): void {
  pen.shadow(RING_ARM, 7);
  striped(pen, RING_ARM, face);
  striped(pen, FIST_ARM, face);
  pen.shape('M88 182L134 179V195L88 198Z', LINEN, 3.5);
  hand(pen, face, { x: -48, y: 149, turn: 0 });
}

function raisedArms(pen: Pen, face: Face): void {
  for (const mirror of [false, true]) {
    pen.at({ mirror }, () => {
      striped(pen, RAISED_ARM, face);
      pen.at({ mirror: true }, () => hand(pen, face, { x: 148, y: 32, turn: -82 }));
    });
  }
}

function chain(pen: Pen): void {
  pen.line('M-29 10Q-24 44 0 56Q24 44 28 10', INK, 6);
  pen.dashed('M-29 10Q-24 44 0 56Q24 44 28 10', GOLD, 3.5, [2, 4.5]);
}

function alarm(pen: Pen): void {
  const burst = `M${each(steps(0, 360, 12), (angle, i) => ` ${polar(i % 2 ? 112 : 142 + (i % 3) * 16, angle)}`)}Z`;
  pen.shape(burst, pen.radial(0, 0, 60, 170, [CREAM, FLAME, GOLD]), 4);
}
