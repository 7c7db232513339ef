// Scenes of the grounds, and of an author's desk.
import { faces, looks } from './samples.ts';

const node = (id, y, more) => ({ id, gist: 'Good evening', x: 100, y, type: 'Lines', ...more });

export const otherSamples = {
  fishing: {
    kind: 'fishing',
    scenery: 'cellar',
    phase: 'night',
    shadows: [
      { size: 'small', still: false },
      { size: 'large', still: true },
    ],
  },
  foraging: {
    kind: 'foraging',
    scenery: 'graves',
    phase: 'evening',
    sprigs: looks.slice(0, 5).map((look, i) => ({ ...look, tag: i + 1 })),
    apron: looks.slice(5),
    spilled: false,
  },
  hunting: { kind: 'hunting', scenery: 'cellar', phase: 'day', foes: [{ ...looks[3], icon: 'rat' }] },
  cooking: { kind: 'cooking', state: 'on', table: looks.slice(0, 3), gauge: { heat: 3, right: [4, 6] } },
  'showcase-sitter': { kind: 'showcase', sitter: { face: faces[2], place: 'yard' }, things: [looks[9]] },
  'showcase-icons': { kind: 'showcase', things: looks.slice(0, 6) },
  graph: {
    kind: 'graph',
    width: 200,
    height: 200,
    boxes: [node('hello', 40, { entry: true }), node('goodbye', 160, { ends: true, marked: true })],
    links: [
      [
        { x: 100, y: 67 },
        { x: 100, y: 133 },
      ],
    ],
  },
};
