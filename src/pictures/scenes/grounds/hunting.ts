import { vignette } from '../../kit/light.ts';
import { faint, INK } from '../../kit/palette.ts';
import { oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { HuntingScene } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { paintSetting, you } from './setting.ts';

export function hunting(pen: Pen, scene: HuntingScene): void {
  const { scenery, phase, foes } = scene;
  const paint = (own: Pen): void => {
    paintSetting(own, scene);
    vignette(own, WIDTH, LOW, 0.55);
  };
  stamp(pen, { key: ['haunt', scenery, phase], bounds: [0, 0, WIDTH, LOW], opaque: true, paint });
  const radius = foes.length > 1 ? 76 : 112;
  for (const [i, look] of foes.entries()) {
    const x = 400 + (i - (foes.length - 1) / 2) * 180;
    pen.fill(oval(x, 254, radius * 0.9, 12), faint(INK, 0.4));
    thing(pen, look, { x, y: 250 - radius, radius });
  }
  you(pen, foes.length > 1 ? 'sly' : 'scared', 72, 234);
}
