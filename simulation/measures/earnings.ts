// Each way of making money, with the clock stopped, for as long as it goes on paying.
import { Chance, seedState } from '../../src/game/core/chance.ts';
import { buyCandle, GROUNDS } from '../errands.ts';
import { serveOrders } from '../evening.ts';
import { pursue, strollTo } from '../grounds.ts';
import { goStealing } from '../outings.ts';
import { type Row, row, sum } from '../rows.ts';
import { type Seat, Table } from '../table.ts';
import { thief } from '../thief.ts';

/** Whatever is still paying after this many rounds has no limit. */
const MOST_ROUNDS = 20;
/** About what an outing pays. No candle is worth more. */
const DEAREST_CANDLE = 130;

function gather(...way: string[]): (seat: Seat) => void {
  return (seat) => {
    strollTo(seat, ...way);
    pursue(seat);
  };
}

/** Says anything at all to anyone at all. */
function chat(seat: Seat): void {
  const chance = new Chance({ random: seedState(seat.clicks) });
  for (const last = seat.clicks + 100; seat.clicks < last; ) {
    const { view, offers } = seat.report;
    const staying = offers.filter(({ id }) => id !== 'leave' && id !== 'back');
    if (view.kind === 'fight') pursue(seat);
    else if (['dialog', 'company'].includes(view.kind) && staying.length > 0) seat.make(chance.pick(staying));
    else seat.goTo('company');
  }
}

/** One round of each. */
const ACTIVITIES = {
  stealing(seat) {
    const { view } = seat.goTo('landing');
    if (view.kind === 'landing' && (view.candles.count > 0 || buyCandle(seat, DEAREST_CANDLE)))
      goStealing(seat, thief('calculating'));
  },
  serving: (seat) => serveOrders(seat),
  fishing: gather(...GROUNDS.fish),
  'fishing in the cellar': gather('Down to the cellar', "the water's edge", 'Fish'),
  foraging: gather(...GROUNDS.forage),
  'foraging among the graves': gather(...GROUNDS.win.slice(0, -2), 'the yews', 'Forage'),
  hunting: gather(...GROUNDS.win),
  talking: chat,
} satisfies Record<string, (seat: Seat) => void>;

/** Their coins, and the worth of their sack and larder. */
function wealthOf(seat: Seat): number {
  return seat.visit((session) => {
    const [{ coins, worth }, { larder }] = [session.peek('sack'), session.peek('cooking')];
    return coins + worth + sum(larder.map(({ item, count }) => item.value * count));
  });
}

interface Earning {
  activity: string;
  perClick: number;
  endless: boolean;
}

/** The rate is that of the first round, before anything runs short. One more player then goes on and on. */
export function playActivities(players: number): Earning[] {
  return Object.entries(ACTIVITIES).map(([activity, play]) => {
    using table = new Table(1).hurry();
    const dayLength = table.tend(({ inn }) => inn.dayLength);
    const round = (seat: Seat): number => {
      const before = wealthOf(seat);
      play(seat);
      return wealthOf(seat) - before;
    };
    const rounds = Array.from({ length: players }, (_, n) => {
      table.now += dayLength * 1.25;
      const seat = table.seat(`${n}`);
      return { coins: round(seat), clicks: seat.clicks };
    });
    const tireless = table.seat('tireless');
    const gains = Array.from({ length: MOST_ROUNDS }, () => round(tireless));
    const perClick = sum(rounds.map(({ coins }) => coins)) / sum(rounds.map(({ clicks }) => clicks));
    return { activity, perClick, endless: gains.slice(-MOST_ROUNDS / 4).filter((gain) => gain > 0).length > 2 };
  });
}

export function earningRows(earnings: Earning[]): Row[] {
  const [stealing, ...others] = earnings as [Earning, ...Earning[]];
  const [rival] = others.toSorted((a, b) => b.perClick - a.perClick) as [Earning];
  const endless = earnings.filter(({ endless }) => endless).map(({ activity }) => ` (${activity})`);
  return [
    row('Coins a click for stealing, with the visit to the fence', stealing.perClick),
    row(`Times the next best, which is ${rival.activity}`, stealing.perClick / rival.perClick, 1),
    row(`Activities, of ${earnings.length}, that pay without limit${endless.join('')}`, endless.length, 0, 0),
  ];
}
