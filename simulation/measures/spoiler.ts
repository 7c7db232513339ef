// Three players, with and without a fourth who does all that they can to spoil the inn.
import type { Offer } from '../../src/game/core/offers.ts';
import type { Report } from '../../src/game/session.ts';
import type { Move } from '../../src/game/theft/prowl.ts';
import { addCandles } from '../../src/game/world/candles.ts';
import { best, pursue } from '../grounds.ts';
import { type Chooser, goStealing, isOut } from '../outings.ts';
import { gather, playRaid } from '../raids.ts';
import { type Row, row, sum } from '../rows.ts';
import { type Seat, Table, tuned } from '../table.ts';
import { thief } from '../thief.ts';

/** The others spend one candle in this many on a raid. */
const RAID_EVERY = 4;

function movesIn(part: unknown): Move[] {
  if (typeof part !== 'object' || part === null) return [];
  if ('beats' in part && 'risk' in part) return [part as Move];
  return Object.entries(part).flatMap(([key, value]) => (key === 'floor' ? [] : movesIn(value)));
}

/** Makes the loudest move that there is, brings a crew nothing, and when found, shames the inn. */
function wreck({ view, news }: Report): Offer {
  if (view.kind !== 'outing') throw new Error(`There is nothing to wreck at the ${view.kind}`);
  const { place, crew, kitchen, landing } = view;
  if (place.at === 'danger') return crew ? place.bluff : place.run;
  if (place.at === 'sack') return place.things.find(({ leave }) => leave)?.leave ?? place.back;
  if (crew && view.sack.open && news.some(({ type }) => type === 'took')) return view.sack.open;
  const loudest = view.candle.left > 0 && best(movesIn(place), ({ noise, sleep }) => 2 * noise[1] + sleep[1]);
  return loudest || landing || (kitchen as Offer);
}

function inSharedRooms(choose: Chooser): Chooser {
  const shared = <T extends { wing: boolean }>(doors: T[]): T[] => doors.filter(({ wing }) => !wing);
  return (report) => {
    const { view } = report;
    if (view.kind === 'landing' && shared(view.doors).some(({ enter }) => enter)) {
      const doors = shared(view.doors);
      view.doors = [...doors.filter(({ guest }) => !guest?.wary), ...doors];
    }
    if (view.kind === 'outing' && view.place.at === 'landing') view.place.doors = shared(view.place.doors);
    return choose(report);
  };
}

/** With candles for nothing: empties shared rooms, wakes another, and then stays in one while the others steal. */
function spoil(spoiler: Seat, others: () => void): void {
  spoiler.visit((session) => session.attempt((turn) => addCandles(turn, 3)));
  for (const choose of [thief('greedy'), thief('greedy')]) goStealing(spoiler, inSharedRooms(choose));
  spoiler.make(inSharedRooms(thief('greedy'))(spoiler.goTo('landing')));
  others();
  pursue(spoiler, () => (isOut(spoiler.report) ? wreck(spoiler.report) : undefined));
}

export interface Takings {
  outings: number;
  raids: number;
}

/** What the three make. Each of their outings and raids begins with the same dice, whether spoiled or not. */
export function playNights(nights: number, spoiled: boolean): Takings {
  const content = tuned({ goals: { debt: 10_000_000 } });
  using table = new Table(1, content).hurry();
  const dayLength = table.tend(({ inn }) => inn.dayLength);
  const [honest, spoiler] = [['a', 'b', 'c'].map((id) => table.seat(id)), spoiled ? table.seat('spoiler') : undefined];
  const targets = [...content.targets].flatMap(([id, { when }]) => (when ? [] : id));
  const takings = { outings: 0, raids: 0 };
  for (let night = 1; night <= nights; night++) {
    table.now += dayLength;
    const steal = (): void => {
      for (const [i, seat] of honest.entries()) {
        table.reseed(night * honest.length + i);
        takings.outings += goStealing(seat, thief('calculating')).coins;
      }
    };
    if (night % RAID_EVERY === 0) {
      const crew = spoiler ? [...honest, spoiler] : honest;
      table.reseed(-night);
      gather(crew, { target: targets[night % targets.length] as string }, ['picklock', 'porter', 'soother', 'lookout']);
      const raiders = playRaid(crew, (seat) => (seat === spoiler ? wreck : thief('calculating')));
      takings.raids += sum(raiders.slice(0, honest.length).map(({ coins }) => coins));
    } else if (spoiler) spoil(spoiler, steal);
    else steal();
  }
  return takings;
}

export function spoilerRows(calm: Takings, spoiled: Takings): Row[] {
  const cost = (...of: (keyof Takings)[]): number =>
    100 * (1 - sum(of.map((key) => spoiled[key])) / sum(of.map((key) => calm[key])));
  return [
    row('What a spoiler costs three others, %', cost('outings', 'raids'), -Infinity, 10),
    row('Of their outings alone, %', cost('outings')),
    row('Of the raids that the spoiler joins, %', cost('raids')),
  ];
}
