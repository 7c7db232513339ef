import type { Face } from '../../content/schema/people.ts';
import { darker, faint, INK, lighter, RED } from '../kit/palette.ts';
import type { Pen } from '../kit/pen.ts';
import { project, scaled, stamp } from '../kit/sprites.ts';
import type { Mood } from '../scene.ts';
import { OFFSETS, type Part, part } from './peeps.ts';

/** Open Peeps' units to pixels, for a head about 160 high. */
const UNIT = 0.36;

/** A mood, or what someone is doing in company or in a fight. */
export type Expression = Mood | 'chatting' | 'sipping' | 'tipsy' | 'furious' | 'dazed';

/** The colour for each role that a layer can have, where that differs from one person to the next. */
type Flats = Record<string, string | undefined>;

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
  furious: 'rage',
  dazed: 'eyesClosed',
};

/** The colour for a head's mass of ink, which is usually hair. A bald head has only outlines. */
function dyeOf({ head, hair, clothes }: Face): string | undefined {
  if (head === 'hatHip' || head === 'hijab') return darker(clothes, 0.25);
  return head.startsWith('noHair') ? undefined : hair;
}

export function faceKey({ head, beard, skin, hair, clothes }: Face): string {
  return [head, beard, skin, hair, clothes].join();
}

function skullOf(face: Face): Part | undefined {
  return part('head', face.head) ?? part('head', 'short1');
}

/** A bright edge, which picks out a head that is then painted over it. */
export function paintRim(pen: Pen, face: Face, colour: string): void {
  pen.at({ scale: UNIT }, () =>
    pen.at(OFFSETS.head, () => {
      for (const { path } of skullOf(face)?.layers ?? []) pen.line(path, colour, 64);
    }),
  );
}

/** A head that looks to the right, with its neck at the origin. */
export function paintHead(pen: Pen, face: Face, expression: Expression): void {
  pen.at({ scale: UNIT }, () => {
    pen.at(OFFSETS.head, () => paintPart(pen, skullOf(face), face, dyeOf(face)));
    pen.at(OFFSETS.expression, () => paintPart(pen, part('expression', EXPRESSIONS[expression]), face));
    pen.at(OFFSETS.facialHair, () => paintPart(pen, part('facialHair', face.beard ?? ''), face, face.hair));
  });
}

/** Flat colours, under ink and shading that are slow to paint but the same for everyone. */
function paintPart(pen: Pen, shown: Part | undefined, face: Face, dye?: string): void {
  if (!shown) return;
  const { name, layers, bounds } = shown;
  const inkIsHair = dye !== undefined && !layers.some(({ fill }) => fill === 'headContrast');
  const flats: Flats = { skin: face.skin, clothing: face.clothes, headContrast: face.hair };
  if (inkIsHair) flats.ink = dye;
  for (const { path, fill } of layers) if (flats[fill]) pen.fill(path, flats[fill], 'evenodd');
  project(pen, { key: [name, inkIsHair], bounds, paint: (own) => paintInk(own, shown, flats) });
}

function paintInk(pen: Pen, { layers }: Part, flats: Flats): void {
  for (const { path, fill } of layers) {
    if (!flats[fill]) {
      pen.fill(path, fill === 'ink' ? INK : fill, 'evenodd');
      continue;
    }
    pen.blend('destination-out', () => pen.fill(path, INK, 'evenodd'));
    // Hair and outlines are one shape. Inking its edge leaves the outlines black and only the hair dyed.
    if (fill === 'ink') pen.within(path, () => pen.line(path, INK, 23), 'evenodd');
    if (fill === 'skin') pen.within(path, () => complexion(pen), 'evenodd');
  }
}

function complexion(pen: Pen): void {
  const [shade, light] = [darker(INK, 1), lighter(INK, 1)];
  pen.wash(pen.linear(200, 480, 380, 410, [faint(shade, 0.2), faint(shade, 0)]));
  pen.wash(pen.linear(380, 410, 560, 340, [faint(light, 0), faint(light, 0.16)]));
  pen.glow(379, 498, 70, RED, 0.25);
}

export interface Pose {
  x: number;
  y: number;
  scale: number;
  turn?: number;
  mirror?: boolean;
}

export function head(pen: Pen, face: Face, mood: Mood, { x, y, scale, turn = 0, mirror = false }: Pose): void {
  const bounds = scaled([-160, -230, 320, 320], scale);
  const paint = (own: Pen): void => own.at({ scale, turn, mirror }, () => paintHead(own, face, mood));
  stamp(pen, { key: ['head', faceKey(face), mood, scale, turn, mirror], bounds, passing: true, paint }, x, y);
}
