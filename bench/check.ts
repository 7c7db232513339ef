// Parsing and checking content, at one size and at ten times that.
import { layerOver, storyInToml } from './stories.ts';
import { Timings } from './timing.ts';

export function run(): void {
  const timings = new Timings();
  for (const dialogs of [0, 20, 200]) {
    const files = Array.from({ length: dialogs }, (_, i) => storyInToml(100, `story-${i}`));
    for (let run = 0; run < 7; run++) timings.time(`shipped, and ${dialogs * 100} more nodes`, () => layerOver(files));
  }
  timings.print('Checking content');
}
