// Every number that tunes the game. content/balance.toml says what each one means.
import { z } from 'zod';
import { cost, count, id, percent, positive, range, rangeOf, shift } from './basics.ts';
import { goalsNumbers } from './goals.ts';
import { groundsNumbers } from './grounds.ts';
import { lootNumbers } from './shops.ts';

const byPhase = <T extends z.ZodType>(each: T): z.ZodObject<Record<'day' | 'evening' | 'night', T>> =>
  z.strictObject({ day: each, evening: each, night: each });
const span = rangeOf(positive);
const move = cost.extend({ beats: positive });
export type MoveCost = z.infer<typeof move>;

export const DAY_MINUTES = { least: 12, most: 1440 };

export const balance = z.strictObject({
  clock: z.strictObject({
    dayMinutes: z.int().min(DAY_MINUTES.least).max(DAY_MINUTES.most),
    dormantAfterDays: positive,
    lapseMinutes: positive,
  }),
  candles: z.strictObject({ kept: positive, beats: positive }),
  sack: z.strictObject({ holds: positive.max(25), junkValue: count }),
  rooms: z.strictObject({
    filled: positive.max(8),
    renownPerRoom: z.int().min(1),
    nights: span,
    partySize: span,
    prizeChance: percent,
    namedChance: percent,
    keyElsewhereChance: percent,
  }),
  sleep: z.strictObject({
    full: positive,
    least: positive,
    stirring: count,
    phase: byPhase(shift),
    deep: span,
    light: span,
    lightFactor: positive,
    rollChance: percent,
    noisePerPoint: positive,
  }),
  noise: z.strictObject({ dog: positive, watchman: positive, odds: byPhase(percent), oddsPerPoint: percent }),
  hold: z.strictObject({ beats: positive, sleep: count, noise: count }),
  moves: z.strictObject({
    enter: move,
    take: move,
    prize: move,
    tug: move,
    untie: move,
    read: move,
    blanket: move,
    shirt: move,
    unclasp: move,
    nudge: move,
    pillow: move,
    underBed: move,
    twist: move,
    tidy: move,
    pickUp: move,
    palm: move,
    watch: move,
    soothe: move,
    pick: move,
    grip: move,
    heave: move,
    porter: move,
    strike: move,
    /** By how many twists the ring still needs, and by how far the weights differ. The last serves for all beyond. */
    pull: z.tuple([move], move),
    swap: z.tuple([move], move),
  }),
  ring: z.strictObject({ twists: span }),
  waking: z.strictObject({ bluff: percent, bluffPerTrust: percent, bluffPerWariness: percent, wariness: count }),
  walking: z.strictObject({ stepsPerBeat: positive, sight: positive, walls: count }),
  crew: z.strictObject({
    idleSeconds: positive,
    party: count.max(5),
    noisePerRaider: count,
    sharePercent: positive,
    rooms: count,
    distraction: count,
    named: percent,
  }),
  guard: z.strictObject({ stride: positive, sees: count, seeOdds: percent, hears: count, hearOdds: percent }),
  roles: z.strictObject({ watchFor: positive, sootheFor: positive, porterHolds: count }),
  fight: z.strictObject({
    health: positive,
    damage: range,
    armour: count,
    haymaker: percent,
    flee: percent,
    noise: count,
    suspicion: count,
  }),
  ...lootNumbers,
  ...groundsNumbers,
  ...goalsNumbers,
  chores: z.strictObject({ moments: positive, walk: count, mostTrust: positive }),
  serving: z.strictObject({
    carries: z.strictObject({ ale: positive, stew: positive, wood: positive }),
    pot: positive,
    orders: positive,
    tips: span,
    tipsByPhase: byPhase(shift),
    sleep: z.strictObject({ ale: count, stew: count, wood: count }),
    drunkAt: positive,
    ordersPerPardon: positive,
  }),
  listening: z.strictObject({ riskPerLine: percent, lookBusy: positive }),
  charming: z.strictObject({
    topics: z.int().min(3).max(10),
    fails: percent,
    lessPerWarmth: percent,
    morePerQuestion: percent,
    warmth: z.strictObject({ fond: count, mild: count, drunk: count }),
  }),
  secrets: z.strictObject({ lightFactor: positive, ease: count }),
  noticing: z.strictObject({
    perTenCoins: percent,
    prize: percent,
    untidy: percent,
    woken: percent,
    leftSomething: percent,
    most: percent,
  }),
  suspicion: z.strictObject({
    noticed: count,
    seen: count,
    nosy: count,
    fades: count,
    mostInADawn: count,
    most: positive,
    search: positive,
    finePercent: percent,
    guards: z.array(z.strictObject({ from: positive, trait: id })).max(10),
  }),
});
export type Balance = z.infer<typeof balance>;
