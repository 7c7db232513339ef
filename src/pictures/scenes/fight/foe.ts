// The foe, posed for what they are about to do. Places are measured from the neck.
import type { Face } from '../../../content/schema/people.ts';
import { CREAM, darker, faint, INK, LINEN, WHITE } from '../../kit/palette.ts';
import { burst, oval, type Point } from '../../kit/paths.ts';
import type { Pen, Place } from '../../kit/pen.ts';
import { type Bounds, stamp } from '../../kit/sprites.ts';
import { HEIGHT } from '../../layout.ts';
import { dressed, hangingArm } from '../../people/body.ts';
import { fist } from '../../people/hand.ts';
import { type Expression, faceKey, paintHead } from '../../people/head.ts';
import { seeingStars } from '../../people/signs.ts';
import type { Fighter } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { CENTRE, type Stance } from './stances.ts';

interface Arm {
  side: -1 | 1;
  elbow: Point;
  wrist: Point;
  /** Larger when it is nearer. */
  fist: number;
}

interface Pose {
  body: Place;
  tilt: number;
  expression: Expression;
  /** Without any, they hang limp. */
  arms: Arm[];
  /** For a foe that is a beast or a thing, and has no arms to show it with. */
  shape: { x: number; y: number; radius: number; turn: number };
}

const guarding = (side: Arm['side']): Arm => ({ side, elbow: [side * 122, 136], wrist: [side * 76, 72], fist: 1.35 });

const POSES: Record<Stance, Pose> = {
  ready: {
    body: { y: 0 },
    tilt: 0,
    expression: 'wary',
    arms: [guarding(-1), guarding(1)],
    shape: { x: 0, y: 0, radius: 130, turn: 0 },
  },
  jab: {
    body: { x: 14, y: 0, turn: -5 },
    tilt: 8,
    expression: 'angry',
    arms: [guarding(1), { side: -1, elbow: [-112, 66], wrist: [-96, 36], fist: 2.7 }],
    shape: { x: 0, y: 10, radius: 155, turn: -10 },
  },
  swing: {
    body: { x: 6, y: 10, turn: -9 },
    tilt: 10,
    expression: 'furious',
    arms: [
      { side: 1, elbow: [128, 124], wrist: [60, 124], fist: 1.3 },
      { side: -1, elbow: [-166, -14], wrist: [-140, -104], fist: 1.7 },
    ],
    shape: { x: 0, y: -10, radius: 135, turn: 28 },
  },
  brace: {
    body: { y: 14 },
    tilt: 5,
    expression: 'wary',
    arms: [
      { side: -1, elbow: [-92, 128], wrist: [46, 30], fist: 1.3 },
      { side: 1, elbow: [92, 128], wrist: [-46, 30], fist: 1.3 },
    ],
    shape: { x: 0, y: 4, radius: 112, turn: 0 },
  },
  out: {
    body: { x: 30, y: 74, turn: 16 },
    tilt: 18,
    expression: 'dazed',
    arms: [],
    shape: { x: 20, y: 66, radius: 120, turn: 150 },
  },
};

const FRAME: Bounds = [-260, 30 - CENTRE.y, 500, HEIGHT - 30];

export function foe(pen: Pen, portrait: Fighter['portrait'], stance: Stance): void {
  const pose = POSES[stance];
  if ('face' in portrait) {
    const paint = (own: Pen): void =>
      own.at({ ...pose.body, scale: 1.08 }, () => paintBrawler(own, portrait.face, pose));
    stamp(
      pen,
      { key: ['foe', faceKey(portrait.face), stance], bounds: FRAME, passing: true, paint },
      CENTRE.x,
      CENTRE.y,
    );
  } else {
    const paint = (own: Pen): void => own.fill(oval(0, 0, 150, 22), faint(INK, 0.5));
    stamp(pen, { key: ['footing'], bounds: [-150, -22, 300, 44], paint }, CENTRE.x, 398);
    thing(pen, portrait, { ...pose.shape, x: CENTRE.x + pose.shape.x, y: CENTRE.y + pose.shape.y });
  }
  if (stance === 'swing') stamp(pen, { key: ['sweep'], bounds: [90, 50, 200, 350], paint: sweep });
  if (stance !== 'out') return;
  const paint = (own: Pen): void => own.at({ turn: 14, scale: 1.15 }, () => seeingStars(own));
  stamp(pen, { key: ['seeing stars'], bounds: [-140, -80, 280, 160], paint }, CENTRE.x + 96, 166);
}

function paintBrawler(pen: Pen, face: Face, { tilt, expression, arms }: Pose): void {
  dressed(pen, face, 'coat');
  if (arms.length === 0) for (const side of ['left', 'right'] as const) hangingArm(pen, face, side);
  pen.at({ y: 8, turn: tilt }, () => paintHead(pen, face, expression));
  for (const one of arms) arm(pen, face, one);
}

function arm(pen: Pen, { clothes, skin }: Face, { side, elbow, wrist, fist: size }: Arm): void {
  const heading = (Math.atan2(wrist[1] - elbow[1], wrist[0] - elbow[0]) * 180) / Math.PI;
  pen.rod(`M${side * 80} 52L${elbow}`, darker(clothes, 0.12), 46, 4);
  if (size > 2) {
    // Coming straight at the player, it hides its own forearm.
    pen.at({ x: wrist[0], y: wrist[1] }, () => {
      pen.shape(burst(11, 122, 84, 106, 84), CREAM, 4);
      pen.at({ turn: -12, scale: size }, () => fist(pen, skin, 2));
    });
    return;
  }
  pen.rod(`M${elbow}L${wrist}`, clothes, 42, 4);
  pen.at({ x: wrist[0], y: wrist[1], turn: heading - 90 }, () => {
    pen.rod('M-20 4H20', LINEN, 12, 3.5);
    pen.at({ y: 6 + 24 * size, scale: size, mirror: side > 0 }, () => fist(pen, skin, 2.8));
  });
}

/** The way that the blow will come. */
function sweep(pen: Pen): void {
  pen.shape('M160 76C84 160 96 300 196 352L186 384 270 352 222 284 212 314C130 276 112 170 160 76Z', WHITE, 4);
}
