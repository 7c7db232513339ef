// `npm run simulate [GROUP...]`: plays the game with seeded strategies, and fails if it misses a target.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { earningRows } from './measures/earnings.ts';
import { coinsOf, outingRows, STYLES, type Style } from './measures/outings.ts';
import { pacingRows } from './measures/pacing.ts';
import { raidRows, type Take } from './measures/raids.ts';
import { spoilerRows } from './measures/spoiler.ts';
import type { Outcome } from './outings.ts';
import { markdown, type Row } from './rows.ts';
import type { Jobs } from './worker.ts';

const OUTINGS: Record<Style, number> = { calculating: 500, prepared: 300, greedy: 500, careful: 300, random: 150 };
const LONE_PLAYERS = [1, 2, 3, 4];
const CROWDS = [
  { players: 300, days: 2 },
  { players: 10, days: 7 },
];
const [RAIDS, NIGHTS, EARNERS] = [120, 100, 40];

await using pool = new Piscina({
  filename: new URL('./worker.ts', import.meta.url).href,
  minThreads: 1,
  maxThreads: availableParallelism(),
});

function run<K extends keyof Jobs>(job: K, ...args: Parameters<Jobs[K]>): Promise<ReturnType<Jobs[K]>> {
  return pool.run({ job, args });
}

const played = new Map<Style, Promise<Outcome[]>>();

function outings(style: Style): Promise<Outcome[]> {
  return played.getOrInsertComputed(style, () => run('playOutings', style, OUTINGS[style]));
}

let teamed: Promise<Take[]> | undefined;

function teamRaids(): Promise<Take[]> {
  teamed ??= run('playRaids', RAIDS, { people: 3, hands: 0, teamwork: true });
  return teamed;
}

const GROUPS: Record<string, () => Promise<Row[]>> = {
  async outings() {
    const entries = await Promise.all(STYLES.map(async (style) => [style, await outings(style)]));
    return outingRows(Object.fromEntries(entries), await teamRaids());
  },
  earnings: async () => earningRows(await run('playActivities', EARNERS)),
  async pacing() {
    const crowds = CROWDS.map(async ({ players, days }) => ({
      players,
      sample: await run('playInn', 0, players, days),
    }));
    const alone = LONE_PLAYERS.map((seed) => run('playInn', seed, 1));
    return pacingRows(await Promise.all(alone), (await Promise.all(crowds)).toReversed());
  },
  spoiler: async () =>
    spoilerRows(...(await Promise.all([run('playNights', NIGHTS, false), run('playNights', NIGHTS, true)]))),
  async raids() {
    const [team, apart, twoHands, fiveHands, unprepared, prepared] = await Promise.all([
      teamRaids(),
      run('playRaids', RAIDS / 2, { people: 3, hands: 0, teamwork: false }),
      run('playRaids', RAIDS / 4, { people: 1, hands: 2, teamwork: true }),
      run('playRaids', RAIDS / 4, { people: 1, hands: 5, teamwork: true }),
      outings('calculating').then(coinsOf),
      outings('prepared').then(coinsOf),
    ]);
    return raidRows({ team, apart, twoHands, fiveHands }, { unprepared, prepared });
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const groups = names.flatMap((name) => (Object.hasOwn(GROUPS, name) && GROUPS[name]) || []);
if (groups.length < names.length) {
  console.error(`The groups are ${Object.keys(GROUPS).join(', ')}.`);
  process.exitCode = 2;
} else {
  const rows = (await Promise.all(groups.map((group) => group()))).flat();
  console.log(markdown(rows));
  process.exitCode = Number(rows.some(({ met }) => !met));
}
