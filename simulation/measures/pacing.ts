// Inns whose players follow the story at 150 clicks a real day: what opens when, and how soon the debt is paid.

import { loadShipped } from '../../src/content/load.ts';
import { openTurn } from '../../src/game/core/turn.ts';
import { percentPaid } from '../../src/game/goals/debt.ts';
import { targetsFor } from '../../src/game/raid/muster.ts';
import { CALENDAR_DAY } from '../../src/game/world/clock.ts';
import { Career } from '../career.ts';
import { mean, type Row, row } from '../rows.ts';
import { Table } from '../table.ts';

const CLICKS_A_DAY = 150;
/** Everyone has two sittings a day, at some time in these hours. */
const SITTINGS = [11, 19];
const [SPREAD, HOUR] = [3, 3_600_000];
/** No inn is played for longer. */
const MOST_DAYS = 77;

export interface Day {
  /** What was new to the first player. */
  news: string[];
  /** The percentage of the debt that is paid by its end. */
  paid: number;
}

/** Plays for so many days, or else until the story is over and the debt is paid. */
export function playInn(seed: number, players: number, days?: number): Day[] {
  using table = new Table(seed).hurry();
  const opened = table.now;
  const careers = Array.from({ length: players }, (_, i) => new Career(table.seat(`${i}`), loadShipped()));
  const [first] = careers as [Career];
  const [history, known] = [[] as Day[], new Set<string>()];
  const isOver = (): boolean => first.finished && (history.at(-1)?.paid ?? 0) >= 100;
  for (let day = 0; day < (days ?? MOST_DAYS) && !isOver(); day++) {
    for (const [sitting, hour] of SITTINGS.entries()) {
      // Whoever runs over to finish an outing has that much less next time.
      const allowance = CLICKS_A_DAY * (day + (sitting + 1) / SITTINGS.length);
      for (const [i, career] of careers.entries()) {
        table.now = opened + day * CALENDAR_DAY + Math.round((hour + (SPREAD * i) / players) * HOUR);
        while (career.seat.clicks < allowance && career.carryOn());
      }
    }
    const today = table.tend((world) => ({
      paid: percentPaid(world),
      had: [
        ...first.novelties.map(({ what, name }) => `${what} ${name}`),
        ...targetsFor(openTurn(world, '0')).map(([id]) => `target ${id}`),
        ...world.inn.milestones.split(' ').flatMap((id) => (id ? `milestone ${id}` : [])),
      ],
    }));
    history.push({ news: today.had.filter((each) => !known.has(each)), paid: today.paid });
    for (const each of today.had) known.add(each);
  }
  return history;
}

/** The first day is 1. */
function dayWhen(history: Day[], happened: (day: Day) => boolean): number {
  return history.findIndex(happened) + 1 || Infinity;
}

function dayOfFirst(history: Day[], what: string): number {
  return dayWhen(history, ({ news }) => news.some((each) => each.startsWith(what)));
}

function longestWait(history: Day[]): number {
  const days = history.slice(0, dayOfFirst(history, 'ending')).flatMap(({ news }, day) => (news.length > 0 ? day : []));
  return Math.max(...days.map((day, i) => day - (days[i - 1] ?? day)));
}

/** The first day is left out of the pace, since the debt grows as the players arrive. */
function weeksToPay(sample: Day[]): number {
  const [first = 0, last = 0] = [sample[0]?.paid, sample.at(-1)?.paid];
  const pace = (last - first) / (sample.length - 1);
  return (sample.length + (100 - last) / pace) / 7;
}

export function pacingRows(alone: Day[][], crowds: { players: number; sample: Day[] }[]): Row[] {
  const endings = alone.map((history) => dayOfFirst(history, 'ending') / 7);
  return [
    row('Day of the first upgrade, at the latest', Math.max(...alone.map((each) => dayOfFirst(each, 'upgrade'))), 1, 1),
    row('Most days from one new thing to the next', Math.max(...alone.map(longestWait)), -Infinity, 3),
    row('Weeks to the end of the story, at the soonest', Math.min(...endings), 3, 5),
    row('Weeks to the end of the story, at the latest', Math.max(...endings), 3, 5),
    row(
      'Weeks to pay the debt, for 1 player',
      mean(alone.map((each) => dayWhen(each, ({ paid }) => paid >= 100))) / 7,
      4,
      10,
    ),
    ...crowds.map(({ players, sample }) =>
      row(`Weeks to pay the debt, for ${players} players`, weeksToPay(sample), 4, 10),
    ),
  ];
}
