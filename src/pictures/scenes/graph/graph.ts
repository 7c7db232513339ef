// A dialog's nodes and the ways between them, on a sheet of paper.
import { write } from '../../kit/lettering.ts';
import { CREAM, INK, LINEN, RED, STONE, WALNUT, WHITE } from '../../kit/palette.ts';
import { box, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { GRAPH_BOX, GRAPH_ROOM, HEIGHT, PAGE, WIDTH } from '../../layout.ts';
import type { GraphScene } from '../../scene.ts';

type Box = GraphScene['boxes'][number];
type Link = GraphScene['links'][number];

const TYPES = { Lines: WHITE, Responses: '#f3c969', Branch: '#b5cdee', Effects: '#b3dca2' };
const MARKS = { entry: ['#2f7a3c', '>'], ends: [INK, 'x'], more: [STONE, '+'], marked: [RED, '!'] } as const;
const MEANINGS = { entry: 'start', ends: 'can end', more: 'goes on', marked: 'problem' };
const [MARGIN, MOST_SCALE, MOST_LETTERS] = [18, 1.7, 16];

/** A small graph needs no whole page. */
export function sheetFor({ height }: GraphScene): 'tall' | 'page' {
  return height <= GRAPH_ROOM.height - (PAGE - HEIGHT) ? 'tall' : 'page';
}

export function graph(pen: Pen, { width, height, boxes, links }: GraphScene): void {
  const room = GRAPH_ROOM.height - (PAGE - pen.ctx.canvas.height);
  pen.wash(LINEN);
  const scale = Math.min(GRAPH_ROOM.width / width, room / height, MOST_SCALE);
  pen.at({ x: (WIDTH - width * scale) / 2, y: MARGIN + (room - height * scale) / 2, scale }, () => {
    // Letters stamped from cairo's own cache take a seventh of the time of letters filled as outlines.
    pen.ctx.textDrawingMode = 'glyph';
    for (const link of links) arrow(pen, link);
    for (const each of boxes) node(pen, each);
  });
  const top = room + 2 * MARGIN;
  const bounds = [0, top, WIDTH, pen.ctx.canvas.height - top] as const;
  stamp(pen, { key: ['legend', top], bounds, opaque: true, paint: (own) => legend(own, top) });
}

/** It curves through the middles of its stretches. */
function arrow(pen: Pen, points: Link): void {
  const [first, before, last] = [points[0], points.at(-2), points.at(-1)];
  if (!first || !before || !last) return;
  const bends = points.slice(1, -1).map(({ x, y }, i) => {
    const next = points[i + 2] ?? last;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  pen.line(`M${first.x} ${first.y}${bends.join('')}L${last.x} ${last.y}`, WALNUT, 2.5);
  const turn = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  pen.at({ ...last, turn }, () => pen.fill('M0 0L-12 -6V6Z', WALNUT));
}

function cut(text: string): string {
  return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 2).trimEnd()}..` : text;
}

function node(pen: Pen, each: Box): void {
  const [{ x, y, id, gist, type, marked }, { width, height }] = [each, GRAPH_BOX];
  const outline = box(x - width / 2, y - height / 2, width, height, 9);
  pen.fill(outline, type ? TYPES[type] : CREAM);
  pen.line(outline, marked ? RED : INK, marked ? 6 : 2.5);
  write(pen, cut(id), x, y - 11, { size: 22, colour: INK, bare: true, most: width - 24 });
  write(pen, cut(gist), x, y + 13, { size: 18, colour: WALNUT, bare: true, most: width - 20 });
  const corners = { entry: [-1, -1], marked: [1, -1], more: [-1, 1], ends: [1, 1] } as const;
  for (const [mark, [east, south]] of Object.entries(corners) as [keyof typeof MARKS, readonly [number, number]][])
    if (each[mark]) badge(pen, mark, x + east * (width / 2 - 3), y + south * (height / 2 - 1));
}

function badge(pen: Pen, mark: keyof typeof MARKS, x: number, y: number): void {
  const [colour, sign] = MARKS[mark];
  pen.fill(oval(x, y, 12), colour);
  write(pen, sign, x, y - (sign === 'x' ? 2 : 0), { size: 21, colour: WHITE, bare: true });
}

function legend(pen: Pen, top: number): void {
  pen.rect(0, top, WIDTH, PAGE - top, CREAM);
  const style = { size: 23, colour: INK, bare: true, align: 'left' } as const;
  for (const [i, [type, colour]] of Object.entries(TYPES).entries()) {
    pen.shape(box(28 + i * 174, top + 11, 24, 22, 5), colour, 2);
    write(pen, type, 60 + i * 174, top + 22, style);
  }
  for (const [i, [mark, meaning]] of Object.entries(MEANINGS).entries()) {
    badge(pen, mark as keyof typeof MARKS, 40 + i * 174, top + 54);
    write(pen, meaning, 60 + i * 174, top + 54, style);
  }
}
