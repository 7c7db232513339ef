// A guest's body in bed, from the neck at the origin.
import type { Face } from '../../../content/schema/people.ts';
import { BRASS, CREAM, darker, deepened, faint, LINEN, mix } from '../../kit/palette.ts';
import { steps } from '../../kit/paths.ts';
import type { Pen, Place } from '../../kit/pen.ts';
import { type Sprite, stamp } from '../../kit/sprites.ts';
import { stud } from '../../kit/surfaces.ts';
import { garment, neck, TORSO } from '../../people/body.ts';
import { openHand } from '../../people/hand.ts';

const RING_ARM = 'M-90 34C-122 52-140 110-138 144C-136 174-108 178-58 170L-54 128-92 124C-88 104-82 90-76 76';
const FIST_ARM = 'M90 34C120 52 134 120 132 190L90 194C90 150 84 110 76 76';
const RAISED_ARM = 'M-86 32C-104 40-112 62-120 76L-126 36-168 42C-168 90-156 138-124 138C-104 136-88 112-78 90';

/** On their side, facing right: the back, the arm beneath, and the arm on top. */
const FLANK = 'M-30 2C-72 6-98 48-100 110C-102 170-84 220-92 290H52C40 230 54 150 54 90C54 50 46 20 28 6Q0 34-30 2Z';
const UNDER_ARM = 'M30 150L96 164Q130 170 132 190L90 198 30 196Z';
const OVER_ARM = 'M-66 56C-66 16-10 14-6 54L-4 112 30 120 28 166C-20 170-56 168-60 140Z';

export type Posture = 'lying' | 'rolled' | 'sitting';

/** For each posture: the collar's distance from the middle, and the wrist of the hand that wears the ring. */
export const ANATOMY: Record<Posture, { front: number; wrist: { x: number; y: number; turn: number } }> = {
  lying: { front: 0, wrist: { x: -48, y: 149, turn: 0 } },
  rolled: { front: 26, wrist: { x: 40, y: 143, turn: 0 } },
  sitting: { front: 0, wrist: { x: 148, y: 32, turn: -82 } },
};

/** Each layer depends on the skin or on the clothes but never both, so a new guest seldom needs a new one. */
export function nightshirt(pen: Pen, face: Face, open: boolean, posture: Posture): void {
  const { skin, clothes } = face;
  const layer = (key: Sprite['key'], paint: (own: Pen) => void): void =>
    stamp(pen, { key: [...key, posture], bounds: [-204, -80, 408, 356], paint });
  layer(['neck', skin], (own) => own.at({ turn: posture === 'rolled' ? 24 : 0 }, () => neck(own, face)));
  layer(['nightshirt', clothes], (own) => shirt(own, clothes, posture));
  layer(['collar', skin, open], (own) => {
    // Seen from the side, it is half as wide.
    if (posture === 'rolled') own.ctx.transform(0.55, 0, 0.14, 1, ANATOMY.rolled.front - 10, 0);
    collar(own, skin, open);
  });
  layer(['hands', skin], (own) => hands(own, skin, posture));
}

function shirt(pen: Pen, clothes: string, posture: Posture): void {
  const striped = (path: string): void =>
    garment(pen, path, mix(CREAM, clothes, 0.45), () => {
      for (const x of steps(-178, 180, 20)) pen.rect(x, 0, 8, 290, faint(deepened(clothes), 0.75));
    });
  const parts = { lying: [TORSO, RING_ARM, FIST_ARM], rolled: [UNDER_ARM, FLANK, OVER_ARM], sitting: [TORSO] };
  for (const path of parts[posture]) {
    pen.shadow(path, 8);
    striped(path);
  }
  if (posture === 'sitting') {
    for (const mirror of [false, true]) pen.at({ mirror }, () => striped(RAISED_ARM));
    return;
  }
  pen.shape('M88 182L134 179V195L88 198Z', LINEN, 3.5);
}

function collar(pen: Pen, skin: string, open: boolean): void {
  if (open) {
    pen.fill('M-30 8Q0 24 28 8L44 50 0 116-44 50Z', skin);
    pen.line('M-26 32q12 0 20 7M26 32q-12 0-20 7', darker(skin, 0.4), 2.5);
    for (const mirror of [false, true])
      pen.at({ mirror }, () => pen.shape('M-30 4L-66 40-50 54 0 118Q-40 60-30 4Z', CREAM, 3.5));
  } else {
    pen.shape('M-9 26H9V112L0 120-9 112Z', CREAM, 3);
    for (const mirror of [false, true])
      pen.at({ mirror }, () => pen.shape('M-31 2Q-20 22 0 28L-24 48Q-44 30-42 12Z', CREAM, 3.5));
    for (const y of [52, 74, 96]) stud(pen, 0, y, 4, BRASS);
  }
}

function hands(pen: Pen, skin: string, posture: Posture): void {
  const hand = (place: Place): void => {
    pen.at({ ...place, scale: 0.235 }, () => openHand(pen, skin, 13));
    pen.at(place, () => pen.shape('M-14-22H0Q5 0 0 23H-14Q-10 0-14-22Z', LINEN, 3.5));
  };
  for (const mirror of posture === 'sitting' ? [false, true] : [false])
    pen.at({ mirror }, () => hand(ANATOMY[posture].wrist));
}
