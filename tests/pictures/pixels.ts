import { createCanvas, loadImage } from 'canvas';
import { draw } from '../../src/pictures/index.ts';

/** A scene as a player receives it: drawn, encoded and decoded again. */
export async function decoded(scene, { plain = false } = {}) {
  const image = await loadImage(draw(scene, { plain }));
  const ctx = createCanvas(image.width, image.height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  const region = (x, y, width, height) => ctx.getImageData(x, y, width, height).data;
  return { width: image.width, height: image.height, region, all: region(0, 0, image.width, image.height) };
}

/** How many pixels differ by more than JPEG's own errors. */
export function changed(before, after) {
  let count = 0;
  for (let i = 0; i < before.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(before[i + channel] - after[i + channel]) > 24)) count++;
  }
  return count;
}

export function brightness(pixels) {
  return pixels.reduce((sum, value, i) => (i % 4 === 3 ? sum : sum + value), 0) / (pixels.length * 0.75);
}

/** How many pixels tell apart the two most alike of these variations on a scene. */
export async function leastChange(scene, changes) {
  const pictures = await Promise.all(changes.map((change) => decoded({ ...scene, ...change })));
  return Math.min(...pictures.flatMap((one, i) => pictures.slice(i + 1).map((other) => changed(one.all, other.all))));
}
