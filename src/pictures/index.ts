// A scene in, a JPEG out. Whatever is slow to paint is kept as a sprite, so a picture is mostly stamped together.
import { picture } from './frame.ts';
import { recipeFor } from './painters.ts';
import type { Scene } from './scene.ts';

/**
 * The same scene always gives the same bytes, and never more than 80 KB of them.
 * A `plain` picture is evenly lit, with no gloom and no glare.
 */
export function draw(scene: Scene, { plain = false }: { plain?: boolean } = {}): Buffer {
  return picture(recipeFor(scene), plain);
}
