import { vignette } from '../../kit/light.ts';
import { CREAM, darker, faint, lighter, MOSS, mix, OAK, RED, STRAW, TEAL, WALNUT, WHITE } from '../../kit/palette.ts';
import { box, each, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { stamp } from '../../kit/sprites.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { FishingScene, Setting, Size } from '../../scene.ts';
import { numbered } from '../../things/tags.ts';
import { thing } from '../../things/thing.ts';
import { paintSetting, you } from './setting.ts';

const SURFACE = 128;
const SCALES: Record<Size, number> = { tiny: 0.42, small: 0.6, medium: 0.82, large: 1.06, huge: 1.35 };
const FISH = 'M-62 0Q-40-28-6-24L10-36 14-19Q28-13 38-5L62-24Q54 0 62 24L38 5Q0 36-36 18Q-52 12-62 0Z';
/** Whatever lies still has this shape, fish or not. */
const LUMP = 'M-56 14Q-60-12-30-18Q-6-30 22-16Q58-16 56 14Q0 26-56 14Z';

export function fishing(pen: Pen, scene: FishingScene): void {
  const { scenery, phase, shadows, hooked, landed } = scene;
  const paint = (own: Pen): void => paintWater(own, scene);
  stamp(pen, { key: ['water', scenery, phase], bounds: [0, 0, WIDTH, LOW], opaque: true, paint });
  for (const [i, { size, still }] of shadows.entries()) {
    const [x, y] = [276 + i * 170, still ? 240 : 196];
    shadow(pen, size, still ? 'still' : 'swimming', x, y);
    numbered(pen, 'clear', i + 1, x, y - 20 - 30 * SCALES[size]);
  }
  if (hooked) {
    const [x, y] = [240 + hooked.yards * 31, hooked.running ? 216 : 192];
    const mouth = x + (hooked.running ? 58 : -58) * SCALES[hooked.size];
    pen.line(hooked.running ? `M232 74L${mouth} ${y}` : `M222 40Q232 ${y} ${mouth} ${y}`, CREAM, 2.5);
    shadow(pen, hooked.size, hooked.running ? 'running' : 'swimming', x, y);
  } else pen.line(`M210 22V${landed ? 60 : SURFACE - 6}`, CREAM, 2.5);
  you(pen, landed ? 'glad' : hooked?.running ? 'scared' : 'sly', 70, 76);
  tackle(pen, hooked ? (hooked.running ? 'Q180-6 232 74' : 'Q160 30 222 40') : 'Q150 56 210 22', !hooked && !landed);
  if (landed) thing(pen, { ...landed, prize: true }, { x: 218, y: 92, radius: 46 });
}

function tackle(pen: Pen, bend: string, afloat: boolean): void {
  const paint = (own: Pen): void => {
    own.rod(`M88 112${bend}`, STRAW, 5, 2.5);
    own.shape(oval(100, 100, 10), CREAM, 3);
    own.shape(box(-5, 118, 150, 15, 3), OAK, 3.5);
    const float = oval(210, SURFACE - 3, 9, 11);
    if (afloat) own.shape(float, WHITE, 3, () => own.rect(198, SURFACE - 16, 24, 12, RED));
  };
  stamp(pen, { key: ['tackle', bend, afloat], bounds: [0, 10, 244, 132], paint });
}

function shadow(pen: Pen, size: Size, manner: 'still' | 'swimming' | 'running', x: number, y: number): void {
  const paint = (own: Pen): void =>
    own.at({ scale: SCALES[size], mirror: manner === 'running', turn: manner === 'running' ? 10 : 0 }, () => {
      const outline = manner === 'still' ? LUMP : FISH;
      own.line(outline, faint(CREAM, 0.55), 5 / SCALES[size]);
      own.fill(outline, darker(TEAL, 0.8));
      if (manner === 'still') return;
      own.fill(oval(-42, -4, 4.5), CREAM);
      own.line(manner === 'running' ? 'M72-18h22M68 0h36M72 18h22' : 'M70-12q7 12 0 24', faint(CREAM, 0.7), 4);
    });
  stamp(pen, { key: ['fish shadow', size, manner], bounds: [-150, -64, 300, 128], paint }, x, y);
}

function paintWater(pen: Pen, setting: Setting): void {
  const any = scatter(4);
  const outside = setting.scenery !== 'cellar';
  pen.at(outside ? { x: 0, y: -22, scale: 0.66 } : { y: -100 }, () => paintSetting(pen, setting));
  if (outside) pen.at({ x: 2 * 0.66 * WIDTH - 1, y: -22, scale: 0.66, mirror: true }, () => paintBeyond(pen, setting));
  const tone = outside ? mix('#58b0b4', '#3a5a9a', setting.phase === 'day' ? 0 : 0.7) : '#4a5a72';
  const water = `M-10 ${SURFACE}${each(steps(0, WIDTH + 40, 40), () => 'q10-7 20 0t20 0')}V${LOW + 9}H-10Z`;
  pen.shape(water, pen.linear(0, SURFACE, 0, LOW, [lighter(tone, 0.15), darker(tone, 0.25)]), 3.5, () => {
    pen.fill(
      each(steps(150, WIDTH + 99, 150), (x) => `M${x} 120h50l-70 160h-70Z`),
      faint(WHITE, 0.06),
    );
    for (const x of steps(14, WIDTH, 47))
      pen.line(`M${x + any(-9, 9)} 272q-12-14 0-26t0-${any(10, 30)}`, faint(darker(MOSS, 0.1), 0.6), 5);
    pen.shape('M-5 266Q120 254 260 266T520 264T730 262V290H-5Z', darker(STRAW, 0.45), 3);
  });
  pen.rod(`M24 ${SURFACE}V268M120 ${SURFACE}V264M24 150L120 214`, WALNUT, 11);
  vignette(pen, WIDTH, LOW, 0.3);
}

/** The far bank again, in a mirror, as far as the edge of the picture. */
function paintBeyond(pen: Pen, setting: Setting): void {
  pen.within(box(340, 0, WIDTH - 340, LOW), () => paintSetting(pen, setting));
}
