import { createCanvas } from 'canvas';
import { expect, test } from 'vitest';
import { draw } from '../../src/pictures/index.ts';
import { write } from '../../src/pictures/kit/lettering.ts';
import { Pen } from '../../src/pictures/kit/pen.ts';

const door = (label) =>
  draw({ kind: 'landing', phase: 'night', doors: [{ label, wing: true, state: 'shut', secret: false }] });

function written(text) {
  const pen = new Pen(createCanvas(200, 80));
  write(pen, text, 10, 40, { size: 40, align: 'left', bare: true });
  return pen.ctx;
}

/** The first and last rows of pixels that the text touches. */
function rows(text) {
  const inked = (_, i) => i % 4 === 3;
  const opacity = written(text).getImageData(0, 0, 200, 80).data.filter(inked);
  const solid = (value) => value > 128;
  return [opacity.findIndex(solid), opacity.findLastIndex(solid)].map((i) => Math.floor(i / 200));
}

test('a glyph that the bundled font lacks is left out', () => {
  expect(written('E🕯a東stש').canvas.toBuffer('raw').equals(written('East').canvas.toBuffer('raw'))).toBe(true);
  expect(door('Eas東').equals(door('Eas🕯'))).toBe(true);
  expect(door('Easé').equals(door('Eas🕯'))).toBe(false);
});

test('the letters come from the bundled font, and not from a fallback', () => {
  const ctx = written('');
  const ours = ctx.measureText('The Crooked Candle').width;
  ctx.font = '40px "No Such Font"';
  expect(ctx.measureText('The Crooked Candle').width).not.toBe(ours);
});

test('figures all stand on the line at one height, so that a tag cannot be misread', () => {
  const [top, bottom] = rows('8');
  for (const figure of '012345679') {
    expect(Math.abs(rows(figure)[0] - top)).toBeLessThanOrEqual(2);
    expect(Math.abs(rows(figure)[1] - bottom)).toBeLessThanOrEqual(2);
  }
});
