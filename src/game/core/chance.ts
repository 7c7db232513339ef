import { hash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Range } from '../../content/schema/basics.ts';

export function seedState(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // The first draws after a plain seeding hardly differ between seeds.
  generator.jump();
  return generator.getState();
}

/** The same numbers always draw the same option, and no dice are spent. For what is public and merely varied. */
export function draw<T>(options: readonly T[], ...numbers: number[]): T {
  return options[hash('md5', numbers.join(), 'buffer').readUInt32BE() % options.length] as T;
}

/** Dice whose whole state is in a stored row, so that a replay is exact and a retry cannot reroll. */
export class Chance {
  readonly #row: { random: readonly number[] };

  constructor(row: { random: readonly number[] }) {
    this.#row = row;
  }

  within([least, most]: Range): number {
    const generator = xoroshiro128plusFromState(this.#row.random);
    const value = uniformInt(generator, least, most);
    this.#row.random = generator.getState();
    return value;
  }

  percent(odds: number): boolean {
    return this.within([1, 100]) <= odds;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.within([0, options.length - 1])] as T;
  }

  shuffled<T>(options: readonly T[]): T[] {
    const left = [...options];
    return options.flatMap(() => left.splice(this.within([0, left.length - 1]), 1));
  }

  weighted<T>(options: readonly (readonly [T, number])[]): T {
    let left = this.within([1, options.reduce((sum, [, weight]) => sum + weight, 0)]);
    for (const [option, weight] of options) {
      left -= weight;
      if (left <= 0) return option;
    }
    throw new Error('There is nothing to choose from');
  }

  /** One that `isTaken` does not rule out, if there is any. */
  pickFresh<T>(options: readonly T[], isTaken: (option: T) => boolean): T {
    const fresh = options.filter((option) => !isTaken(option));
    return this.pick(fresh.length > 0 ? fresh : options);
  }
}
