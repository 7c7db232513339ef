import { expect } from 'vitest';
import { translate } from '../../src/discord/translate.ts';
import { allDistinct, componentsSchema, flatten, textsIn } from '../../src/playground/stand-in/components.ts';

/** Every leaf of a screen as it would be sent, each checked against Discord's limits. */
export function leavesOf(screen) {
  const leaves = [];
  do {
    const { components } = translate(screen, () => Buffer.alloc(0), leaves.length);
    const all = flatten(componentsSchema.parse(components));
    const text = textsIn(components).join('\n');
    expect([all.length <= 40, text.length <= 4000]).toEqual([true, true]);
    expect(allDistinct(all.flatMap((each) => each.custom_id ?? []))).toBe(true);
    const controls = all.flatMap((each) => each.options ?? (each.label ? [each] : []));
    leaves.push({ text, controls, labels: controls.map(({ label }) => label) });
  } while (leaves.at(-1).labels.some((label) => label.startsWith('More (')));
  return leaves;
}
