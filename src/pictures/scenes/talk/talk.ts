// Someone, or something, face to face with the player.

import { CREAM, faint, INK } from '../../kit/palette.ts';
import { oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { Look, TalkScene } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { bust } from './bust.ts';
import { hearts } from './hearts.ts';
import { backdrop } from './places.ts';

const MIDDLE = 340;

export function talk(pen: Pen, { place, phase, speaker, warmth }: TalkScene): void {
  backdrop(pen, place, phase);
  if ('face' in speaker) bust(pen, speaker.face, speaker.mood, place === 'kitchen' ? 'apron' : 'coat', MIDDLE);
  else exhibit(pen, speaker);
  if (warmth) hearts(pen, warmth, WIDTH - 12, LOW - 36);
}

/** An object, standing in a pool of light. */
function exhibit(pen: Pen, look: Look): void {
  const paint = (own: Pen): void => {
    own.glow(0, 0, 200, CREAM, 0.6);
    own.fill(oval(0, 106, 124, 17), faint(INK, 0.45));
  };
  stamp(pen, { key: ['limelight'], bounds: [-200, -146, 400, LOW], paint }, MIDDLE, 146);
  thing(pen, look, { x: MIDDLE, y: 146, radius: 112 });
}
