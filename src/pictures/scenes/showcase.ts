// What an author has made: someone with their prize, or a thing beside the other icons that it could have.
import { BRASS, CREAM, darker, TEAL, WALNUT } from '../kit/palette.ts';
import { box } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import { boards } from '../kit/surfaces.ts';
import { LOW, WIDTH } from '../layout.ts';
import type { ShowcaseScene } from '../scene.ts';
import { numbered } from '../things/tags.ts';
import { thing } from '../things/thing.ts';
import { talk } from './talk/talk.ts';

function baize(pen: Pen): void {
  const cloth = box(10, 10, WIDTH - 20, LOW - 20, 14);
  boards(pen, [0, 0, WIDTH, LOW], WALNUT);
  pen.fill(cloth, darker(TEAL, 0.35));
  pen.hollow(cloth, 24);
  pen.rod(cloth, BRASS, 3);
}

export function showcase(pen: Pen, { sitter, things: [first, ...others] }: ShowcaseScene): void {
  const phase = pen.plain ? 'day' : 'evening';
  if (sitter) {
    talk(pen, { kind: 'talk', place: sitter.place, phase, speaker: { face: sitter.face, mood: 'calm' } });
  } else {
    stamp(pen, { key: ['baize'], bounds: [0, 0, WIDTH, LOW], opaque: true, paint: baize });
  }
  if (!first) return;
  const spot = sitter ? { x: 604, y: 160, radius: 80 } : { x: 140, y: LOW / 2, radius: 104 };
  const reach = spot.radius * 1.8;
  stamp(
    pen,
    { key: ['spotlight', reach], bounds: around(reach), paint: (own) => own.glow(0, 0, reach, CREAM, 0.7) },
    spot.x,
    spot.y,
  );
  thing(pen, first, spot);
  for (const [i, look] of others.entries()) {
    const [x, y] = i < 3 ? [370 + i * 135, 72] : [437 + (i - 3) * 135, 200];
    thing(pen, look, { x, y, radius: 50 });
    numbered(pen, 'clear', i + 1, x - 44, y + 40);
  }
}
