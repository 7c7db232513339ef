import type { Face } from '../../content/schema/people.ts';
import { darker, INK, lighter, RED } from '../kit/palette.ts';
import type { Pen } from '../kit/pen.ts';
import { type Bounds, stamp } from '../kit/sprites.ts';
import type { Mood } from '../scene.ts';
import { type Layer, layers, OFFSETS } from './peeps.ts';

/** Open Peeps' units to pixels, for a head about 160 high. */
const UNIT = 0.36;

/** A mood, or what someone is doing in company. */
export type Expression = Mood | 'chatting' | 'sipping' | 'tipsy';

const EXPRESSIONS: Record<Expression, string> = {
  asleep: 'contempt',
  stirring: 'tired',
  awake: 'fear',
  calm: 'smile',
  pleased: 'calm',
  wary: 'suspicious',
  angry: 'veryAngry',
  sad: 'solemn',
  startled: 'hectic',
  chatting: 'explaining',
  sipping: 'cute',
  tipsy: 'eatingHappy',
};

/** The colour for a head's mass of ink, which is usually hair. A bald head has only outlines. */
function dyeOf({ head, hair, clothes }: Face): string | undefined {
  if (head === 'hatHip' || head === 'hijab') return darker(clothes, 0.25);
  return head.startsWith('noHair') ? undefined : hair;
}

export function faceKey({ head, beard, skin, hair, clothes }: Face): string {
  return [head, beard, skin, hair, clothes].join();
}

function skullOf(face: Face): Layer[] {
  return layers('head', face.head) ?? layers('head', 'short1') ?? [];
}

/** A bright edge, which picks out a head that is then painted over it. */
export function paintRim(pen: Pen, face: Face, colour: string): void {
  pen.at({ scale: UNIT }, () =>
    pen.at(OFFSETS.head, () => {
      for (const { path } of skullOf(face)) pen.line(path, colour, 64);
    }),
  );
}

/** A head that looks to the right, with its neck at the origin. */
export function paintHead(pen: Pen, face: Face, expression: Expression): void {
  const beard = layers('facialHair', face.beard ?? '') ?? [];
  pen.at({ scale: UNIT }, () => {
    pen.at(OFFSETS.head, () => paintPart(pen, skullOf(face), face, dyeOf(face)));
    pen.glow(-15, -120, 70, RED, 0.25);
    pen.at(OFFSETS.expression, () => paintPart(pen, layers('expression', EXPRESSIONS[expression]) ?? [], face));
    pen.at(OFFSETS.facialHair, () => paintPart(pen, beard, face, face.hair));
  });
}

function paintPart(pen: Pen, part: Layer[], face: Face, dye?: string): void {
  const colours: Record<string, string> = { ink: INK, clothing: face.clothes, headContrast: face.hair };
  const inkIsHair = dye !== undefined && !part.some(({ fill }) => fill === 'headContrast');
  for (const { path, fill } of part) {
    if (fill === 'skin') {
      pen.fill(
        path,
        pen.linear(200, 480, 560, 340, [darker(face.skin, 0.2), face.skin, lighter(face.skin, 0.16)]),
        'evenodd',
      );
    } else if (fill === 'ink' && inkIsHair) {
      // Hair and outlines are one shape. Inking its edge again leaves the outlines black and only the hair dyed.
      pen.fill(path, dye, 'evenodd');
      pen.within(path, () => pen.line(path, INK, 23), 'evenodd');
    } else {
      pen.fill(path, colours[fill] ?? fill, 'evenodd');
    }
  }
}

export interface Pose {
  x: number;
  y: number;
  scale: number;
  turn?: number;
  mirror?: boolean;
}

export function head(pen: Pen, face: Face, mood: Mood, { x, y, scale, turn = 0, mirror = false }: Pose): void {
  const sized = (length: number): number => Math.round(length * scale);
  const bounds: Bounds = [sized(-160), sized(-230), sized(320), sized(320)];
  const paint = (own: Pen): void => own.at({ scale, turn, mirror }, () => paintHead(own, face, mood));
  stamp(pen, { key: ['head', faceKey(face), mood, scale, turn, mirror], bounds, paint }, x, y);
}
