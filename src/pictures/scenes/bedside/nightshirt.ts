// A guest's body in bed, from the neck at the origin.
import type { Face } from '../../../content/schema/people.ts';
import { BRASS, CREAM, darker, deepened, faint, LINEN, mix } from '../../kit/palette.ts';
import { steps } from '../../kit/paths.ts';
import type { Pen, Place } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { stud } from '../../kit/surfaces.ts';
import { garment, neck, TORSO } from '../../people/body.ts';
import { openHand } from '../../people/hand.ts';

const RING_ARM = 'M-90 34C-122 52-140 110-138 144C-136 174-108 178-58 170L-54 128-92 124C-88 104-82 90-76 76';
const FIST_ARM = 'M90 34C120 52 134 120 132 190L90 194C90 150 84 110 76 76';
const RAISED_ARM = 'M-86 32C-104 40-112 62-120 76L-126 36-168 42C-168 90-156 138-124 138C-104 136-88 112-78 90';

/** Each layer depends on the skin or on the clothes but never both, so a new guest seldom needs a new one. */
export function nightshirt(pen: Pen, face: Face, open: boolean, sitting: boolean): void {
  const { skin, clothes } = face;
  stamp(pen, { key: ['neck', skin], bounds: [-36, -44, 72, 84], paint: (own) => neck(own, face) });
  stamp(pen, {
    key: ['nightshirt', clothes, sitting],
    bounds: sitting ? [-172, 0, 344, 240] : [-152, 0, 292, 276],
    paint: (own) => shirt(own, clothes, sitting),
  });
  stamp(pen, { key: ['collar', skin, open], bounds: [-70, -2, 140, 126], paint: (own) => collar(own, skin, open) });
  stamp(pen, {
    key: ['hands', skin, sitting],
    bounds: sitting ? [-204, -80, 408, 132] : [-66, 104, 128, 92],
    paint: (own) => hands(own, skin, sitting),
  });
}

function shirt(pen: Pen, clothes: string, sitting: boolean): void {
  const striped = (path: string): void =>
    garment(pen, path, mix(CREAM, clothes, 0.45), () => {
      for (const x of steps(-178, 180, 20)) pen.rect(x, 0, 8, 290, faint(deepened(clothes), 0.75));
    });
  pen.shadow(TORSO, 9);
  striped(TORSO);
  if (sitting) {
    for (const mirror of [false, true]) pen.at({ mirror }, () => striped(RAISED_ARM));
    return;
  }
  pen.shadow(RING_ARM, 7);
  striped(RING_ARM);
  striped(FIST_ARM);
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

function hands(pen: Pen, skin: string, raised: boolean): void {
  const hand = (place: Place): void => {
    pen.at({ ...place, scale: 0.235 }, () => openHand(pen, skin, 13));
    pen.at(place, () => pen.shape('M-14-22H0Q5 0 0 23H-14Q-10 0-14-22Z', LINEN, 3.5));
  };
  if (raised) for (const mirror of [false, true]) pen.at({ mirror }, () => hand({ x: 148, y: 32, turn: -82 }));
  else hand({ x: -48, y: 149 });
}
