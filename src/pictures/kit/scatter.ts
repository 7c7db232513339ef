export type Scatter = (least: number, most: number) => number;

/** Irregularity for wood grain, stars and the like, which is the same every time for the same seed. */
export function scatter(seed: number): Scatter {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return (least, most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + (state / 2 ** 32) * (most - least);
  };
}
