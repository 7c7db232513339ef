// One outing at a time, by a newcomer with no gear, in each way of stealing.
import { prepare } from '../evening.ts';
import { goStealing, type Outcome } from '../outings.ts';
import { mean, type Row, row, sum } from '../rows.ts';
import { Table, tuned } from '../table.ts';
import { COINS_A_SUSPICION, randomThief, thief } from '../thief.ts';

export const STYLES = ['calculating', 'prepared', 'greedy', 'careful', 'random'] as const;
export type Style = (typeof STYLES)[number];

/** Each is matched against the ids of the moves that were made. */
const KINDS_OF_MOVE = [
  ...['bag', 'under-bed', 'open', 'take-\\d', 'aside', 'tug', 'untie', 'read', 'hold', 'tidy'],
  ...['blanket', 'shirt', 'take-neck', 'nudge', 'pillow', 'twist', 'pull', 'swap', 'prise'],
  ...['enter-\\d+$', 'enter-\\d+-quietly', 'hide', 'run', 'bluff'],
];

/** Outing number `n` meets the same marks at the same hour in every style. Being seen is charged for, in coins. */
export function playOutings(style: Style, count: number): Outcome[] {
  using table = new Table(1, tuned({ goals: { debt: 10_000_000 } })).hurry();
  const dayLength = table.tend(({ inn }) => inn.dayLength);
  return Array.from({ length: count }, (_, n) => {
    table.reseed(-n);
    table.now += dayLength * 1.25;
    const seat = table.seat(`${n}`);
    table.reseed(n);
    if (style === 'prepared') prepare(seat);
    let suspicion = 0;
    seat.watch = ({ news }) => {
      for (const event of news) if (event.type === 'changed' && event.what === 'suspicion') suspicion += event.by;
    };
    const outcome = goStealing(
      seat,
      style === 'random' ? randomThief(n) : thief(style === 'prepared' ? 'calculating' : style),
    );
    return { ...outcome, coins: outcome.coins - (style === 'random' ? 0 : suspicion * COINS_A_SUSPICION) };
  });
}

export function coinsOf(outcomes: Outcome[]): number {
  return mean(outcomes.map(({ coins }) => coins));
}

export function unusedMoves(outcomes: Pick<Outcome, 'moves'>[]): string[] {
  const made = [...new Set(outcomes.flatMap(({ moves }) => moves))];
  return KINDS_OF_MOVE.filter((kind) => !made.some((id) => id.match(`^${kind}`)));
}

export function outingRows(played: Record<Style, Outcome[]>, raids: Pick<Outcome, 'moves'>[]): Row[] {
  const { calculating, prepared } = played;
  const over = (style: Style): number => coinsOf(calculating) / coinsOf(played[style]);
  const moves = calculating.flatMap(({ moves }) => moves);
  const unused = unusedMoves([...calculating, ...prepared, ...raids]);
  return [
    row('Coins an outing, with calculated risk', coinsOf(calculating)),
    row('Times what never risking takes', over('careful'), 1.25),
    row('Times what grabbing the best thing takes', over('greedy'), 1.1),
    row('Times what random play takes', over('random'), 5),
    row('Outings that wake someone, %', 100 * mean(calculating.map(({ woke }) => Number(woke))), 10, 25),
    row("Added by an evening's preparation, %", 100 * (1 / over('prepared') - 1), 40),
    row('Clicks an outing', moves.length / calculating.length, 20, 40),
    row(
      'Of which *Hold still*, %',
      (100 * sum(moves.map((id) => Number(id === 'hold')))) / moves.length,
      -Infinity,
      20,
    ),
    row(
      `Kinds of move, of ${KINDS_OF_MOVE.length}, that are never the best${unused.map((kind) => ` (${kind})`).join('')}`,
      unused.length,
      0,
      0,
    ),
  ];
}
