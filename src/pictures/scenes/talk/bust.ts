import type { Face } from '../../../content/schema/people.ts';
import { faint } from '../../kit/palette.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, type Sprite, stamp } from '../../kit/sprites.ts';
import { LOW } from '../../layout.ts';
import { dressed, hangingArm } from '../../people/body.ts';
import { faceKey, paintHead } from '../../people/head.ts';
import type { Mood } from '../../scene.ts';
import { MANNERS } from './moods.ts';

const NECK = { y: 210, scale: 1.08 };

/** Head and shoulders, filling the height of a low picture. */
export function bust(pen: Pen, face: Face, mood: Mood, wearing: 'coat' | 'apron', x: number): void {
  const { turn, sink, aura, marks, signs } = MANNERS[mood];
  const layer = (key: Sprite['key'], reach: number, paint: (own: Pen) => void): void => {
    const bounds: Bounds = [-reach, 0, 2 * reach, LOW];
    stamp(pen, { key, bounds, passing: key[0] === 'speaker', paint: (own) => own.at(NECK, () => paint(own)) }, x);
  };

  if (!pen.plain)
    layer(['aura', aura], 210, (own) =>
      own.wash(
        own.radial(
          0,
          -70,
          50,
          194,
          [0.9, 0.5, 0.15, 0].map((opacity) => faint(aura, opacity)),
        ),
      ),
    );
  layer(['bust', face.skin, face.clothes, wearing], 170, (own) => {
    dressed(own, face, wearing);
    hangingArm(own, face, 'left');
    hangingArm(own, face, 'right');
  });
  layer(['speaker', faceKey(face), mood], 170, (own) =>
    own.at({ y: sink, turn }, () => {
      paintHead(own, face, mood);
      marks?.(own);
    }),
  );
  if (signs) layer(['signs', mood], 210, signs);
}
