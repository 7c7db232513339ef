// Which inns are a process's own, by Discord's own sharding.

export interface Shards {
  ids: number[];
  count: number;
}

export const EVERY_INN: Shards = { ids: [0], count: 1 };

/** An inn is named for its server. Any other inn of that server's adds a hyphen and more. */
export function serverOf(innId: string): string {
  return innId.replace(/-.*/, '');
}

export function holds({ ids, count }: Shards, innId: string): boolean {
  const server = serverOf(innId);
  return /^\d+$/.test(server) && ids.includes(Number((BigInt(server) >> 22n) % BigInt(count)));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Whether any server could be in both. Shard 1 of 2 holds what shards 1 and 3 of 4 do. */
export function overlap(ours: Shards, theirs: Shards): boolean {
  const period = greatestCommonDivisor(ours.count, theirs.count);
  return ours.ids.some((our) => theirs.ids.some((their) => our % period === their % period));
}
