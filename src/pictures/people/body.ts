// Bodies to go under Open Peeps' heads. The origin is the neck, as it is for a head.
import type { Face } from '../../content/schema/people.ts';
import { BRASS, darker, faint, INK, LINEN, lighter } from '../kit/palette.ts';
import type { Pen } from '../kit/pen.ts';
import { stud } from '../kit/surfaces.ts';

export const TORSO =
  'M-30 6C-50 20-80 20-96 42C-106 90-94 170-100 290H100C94 170 106 90 96 42C80 20 50 20 28 6Q0 46-30 6Z';

/** An arm that hangs at the left of the picture. */
const SLEEVE = 'M-90 35C-120 50-132 120-134 200L-88 204C-88 150-84 110-76 78';

export function neck(pen: Pen, { skin }: Face): void {
  pen.shape('M-29-40L-31 10Q0 56 29 10L26-40Z', skin, 4, () =>
    pen.fill('M-40-40H40V6Q0 22-40-12Z', darker(skin, 0.28)),
  );
}

/** Cloth, lit from the right. */
export function garment(pen: Pen, path: string, colour: string, pattern?: () => void): void {
  const tones = [darker(colour, 0.3), colour, lighter(colour, 0.14)];
  pen.shape(path, pen.linear(-130, 0, 130, 0, tones), 4, pattern);
}

/** Someone up and dressed, from the waist up and without arms, which each scene poses for itself. */
export function dressed(pen: Pen, face: Face, wearing: 'coat' | 'apron'): void {
  neck(pen, face);
  garment(pen, TORSO, face.clothes);
  if (wearing === 'apron') {
    pen.rod('M-44 20L-38 70M44 20L38 70', LINEN, 11);
    garment(pen, 'M-48 62Q0 70 48 62L62 290H-62Z', LINEN);
    pen.dashed('M-38 76Q0 83 38 76', faint(INK, 0.5), 2, [5, 6]);
    return;
  }
  garment(pen, 'M-27 12Q0 44 26 12L4 92Z', LINEN);
  garment(pen, 'M-32 0L-62 22-46 48-54 58 4 100-20 36Z', darker(face.clothes, 0.25));
  garment(pen, 'M30 0L62 22 48 48 56 58 4 100 22 36Z', darker(face.clothes, 0.15));
  pen.line('M4 100V290');
  for (const y of [116, 148, 180]) stud(pen, 18, y, 6, BRASS);
}

export function hangingArm(pen: Pen, face: Face, side: 'left' | 'right'): void {
  pen.at({ mirror: side === 'right' }, () => garment(pen, SLEEVE, face.clothes));
}

/** Leaning on a table, with the sleeves rolled up. */
export function foldedArms(pen: Pen, face: Face): void {
  for (const mirror of [true, false]) {
    pen.at({ mirror }, () => {
      pen.shape(
        'M-112 122L-10 130C14 120 44 128 58 142Q62 156 46 158L-10 164-96 170C-130 168-134 140-112 122Z',
        face.skin,
      );
      pen.line('M54 141L26 137M52 150L24 148', darker(face.skin, 0.55), 2.5);
      garment(pen, 'M-88 34C-116 46-130 84-132 122L-80 124-76 78', face.clothes);
      pen.shape('M-136 114Q-106 108-76 116Q-70 126-76 136Q-106 128-134 138Q-142 126-136 114Z', LINEN, 3.5);
    });
  }
}
