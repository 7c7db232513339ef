import { vignette } from '../../kit/light.ts';
import { darker, faint, INK, LINEN, lighter, STRAW, WALNUT } from '../../kit/palette.ts';
import { box, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { stamp } from '../../kit/sprites.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { ForagingScene, Setting } from '../../scene.ts';
import { numbered } from '../../things/tags.ts';
import { thing } from '../../things/thing.ts';
import { HOURS } from '../inn/country.ts';
import { paintSetting, you } from './setting.ts';

const GROWTH: Record<Setting['scenery'], string> = { country: '#4d8a3e', graves: '#3f6a5a', cellar: '#6a4a30' };

/** It is kept low where it would hide the headstones. */
const riseOf = (scenery: Setting['scenery']): number => (scenery === 'graves' ? 10 : 104);

export function foraging(pen: Pen, scene: ForagingScene): void {
  const { scenery, phase, sprigs, apron, spilled } = scene;
  const paint = (own: Pen): void => {
    paintSetting(own, scene);
    paintThicket(own, scene);
    vignette(own, WIDTH, LOW, 0.35);
  };
  stamp(pen, { key: ['thicket', scenery, phase], bounds: [0, 0, WIDTH, LOW], opaque: true, paint });
  for (const { tag, ...look } of sprigs) {
    const [x, y] = [164 + tag * 99, 226 - (tag * riseOf(scenery)) / 8 - (tag % 2 ? 0 : 26)];
    thing(pen, look, { x, y, radius: 40 });
    numbered(pen, 'clear', tag, x - 32, y + 34);
  }
  you(pen, spilled ? 'dazed' : apron.length > 0 ? 'glad' : 'sly', 96, 150);
  for (const [i, look] of apron.entries())
    thing(pen, look, { x: 96 + (i - (apron.length - 1) / 2) * 36, y: 198, radius: 26 });
  stamp(pen, { key: ['apron'], bounds: [-92, -8, 184, 84], paint: paintApron }, 96, 208);
}

/** It rises and darkens away from the player. */
function paintThicket(pen: Pen, { scenery, phase }: Setting): void {
  const any = scatter(2);
  for (const down of steps(0, 230, 30)) {
    for (const x of steps(226, WIDTH + 50, 36)) {
      const depth = (x - 226) / 500;
      const tone = darker(GROWTH[scenery], any(0, 0.16) + depth * 0.4 + down / 900);
      pen.at(
        { x: x + any(-8, 8), y: 242 - riseOf(scenery) * (0.6 + depth) + down + any(-8, 8), turn: any(-50, 50) },
        () => {
          const piece = scenery === 'cellar' ? box(-48, -13, 96, 26, 5) : oval(0, 0, 35, 29);
          pen.fill(piece, tone);
          if (phase !== 'day') pen.fill(piece, faint(INK, 0.2));
          pen.line(piece, faint(INK, down === 0 ? 0.9 : 0.4), 3);
          pen.line(
            scenery === 'cellar' ? 'M-34-3h44M-14 5h46' : 'M-16-6q8-10 16 0M2 8q8-10 16 0',
            lighter(tone, 0.14),
            2.5,
          );
        },
      );
    }
  }
  if (scenery !== 'cellar') pen.rect(0, 0, WIDTH, LOW, pen.linear(0, 0, WIDTH, 0, [faint(INK, 0), HOURS[phase].shade]));
}

/** Held out by its corners. */
function paintApron(pen: Pen): void {
  pen.shape('M-76 0Q0 26 76 0Q74 74 0 72Q-74 74-76 0Z', LINEN, 4, () => {
    pen.line('M-56 22Q-44 52-18 60M56 22Q44 52 18 60', faint(WALNUT, 0.4), 3);
    pen.shape(box(-20, 30, 40, 24, 5), STRAW, 2.5);
  });
  for (const x of [-76, 76]) pen.shape(oval(x, 6, 11), lighter(LINEN, 0.5), 3);
}
