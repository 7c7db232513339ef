// What an author has made: someone with their prize, or a thing beside the other icons that it could have.
import { CREAM, faint, INK } from '../kit/palette.ts';
import type { Pen } from '../kit/pen.ts';
import { LOW, WIDTH } from '../layout.ts';
import type { ShowcaseScene } from '../scene.ts';
import { numbered } from '../things/tags.ts';
import { thing } from '../things/thing.ts';
import { backdrop } from './talk/places.ts';
import { talk } from './talk/talk.ts';

export function showcase(pen: Pen, { sitter, things: [first, ...others] }: ShowcaseScene): void {
  const phase = pen.plain ? 'day' : 'evening';
  if (sitter) {
    talk(pen, { kind: 'talk', place: sitter.place, phase, speaker: { face: sitter.face, mood: 'calm' } });
  } else {
    backdrop(pen, 'kitchen', phase);
    pen.rect(0, 0, WIDTH, LOW, faint(INK, 0.78));
  }
  if (!first) return;
  const spot = sitter ? { x: 604, y: 160, radius: 80 } : { x: 140, y: LOW / 2, radius: 104 };
  pen.glow(spot.x, spot.y, spot.radius * 1.8, CREAM, 0.7);
  thing(pen, first, spot);
  for (const [i, look] of others.entries()) {
    const [x, y] = i < 3 ? [370 + i * 135, 72] : [437 + (i - 3) * 135, 200];
    thing(pen, look, { x, y, radius: 50 });
    numbered(pen, 'clear', i + 1, x - 44, y + 40);
  }
}
