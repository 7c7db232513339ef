// Collecting times, and printing them.

export class Timings {
  readonly #byName = new Map<string, number[]>();

  add(name: string, time: number): void {
    this.#byName.getOrInsert(name, []).push(time);
  }

  time<T>(name: string, work: () => T): T {
    const start = performance.now();
    const result = work();
    this.add(name, performance.now() - start);
    return result;
  }

  async wait<T>(name: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    this.add(name, performance.now() - start);
    return result;
  }

  percentile(name: string, share: number): number {
    const sorted = this.#byName.get(name)?.toSorted((a, b) => a - b) ?? [];
    return sorted[Math.floor((sorted.length - 1) * share)] ?? Number.NaN;
  }

  median(name: string): number {
    return this.percentile(name, 0.5);
  }

  /** `more` adds columns to each row. */
  print(title: string, more: (name: string) => object = () => ({})): void {
    const rows = [...this.#byName]
      .toSorted(([a], [b]) => a.localeCompare(b))
      .map(([name, { length }]) => {
        const [median, p99] = [0.5, 0.99].map((share) => rounded(this.percentile(name, share)));
        return [name, { count: length, median, p99, ...more(name) }];
      });
    console.log(`\n${title}`);
    console.table(Object.fromEntries(rows));
  }
}

export function rounded(figure: number): number {
  return Number(figure.toPrecision(3));
}
