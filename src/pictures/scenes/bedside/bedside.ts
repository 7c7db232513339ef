import { candlelight } from '../../kit/light.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { HEIGHT, STAGE } from '../../layout.ts';
import { panel } from '../../meters/panel.ts';
import { snore } from '../../people/portrait.ts';
import type { BedsideScene } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { belongings } from './belongings.ts';
import { quilt } from './quilt.ts';
import { paintRoom } from './room.ts';
import { postureOf, sleeper } from './sleeper.ts';

export function bedside(pen: Pen, scene: BedsideScene): void {
  const { meters, pillow } = scene;
  const posture = postureOf(scene);
  const moved = posture === 'rolled';
  stamp(pen, {
    key: ['bedroom', moved],
    bounds: [0, 0, STAGE, HEIGHT],
    opaque: true,
    paint: (own) => paintRoom(own, moved),
  });
  sleeper(pen, scene, posture, (edge) => quilt(pen, meters.sleeper.face, edge));
  if (pillow) thing(pen, pillow, { x: 98, y: 176, radius: 34, turn: -12 });
  belongings(pen, scene);
  candlelight(pen, meters.candle);
  snore(pen, meters.sleeper, moved ? 388 : 318, moved ? 104 : 118, 1.1);
  panel(pen, meters, false);
}
