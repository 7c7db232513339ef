// An evening's work: eavesdrop on the marks, charm their prizes out of them, and put those who have one under.
import type { GameEvent } from '../src/game/core/context.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { CharmingView } from '../src/game/evening/charming.ts';
import type { CommonRoomView } from '../src/game/evening/common-room.ts';
import type { ListeningView } from '../src/game/evening/listening.ts';
import type { Customer, ServingView } from '../src/game/evening/serving.ts';
import { best, pursue } from './grounds.ts';
import type { Seat } from './table.ts';

/** The most that they will risk of being caught listening, and of giving offence. */
const [BOLD_EAR, BOLD_TONGUE] = [20, 15];

function chooseCorner({ patrons, corners, lookBusy, moments }: ListeningView): Offer | undefined {
  const marks = patrons.filter(({ mark, offended }) => mark && !offended);
  const marksIn = ({ tags }: { tags: number[] }): number => marks.filter(({ tag }) => tags.includes(tag)).length;
  const corner = best(corners, (each) => (each.listen ? marksIn(each) / each.listen.moments : 0));
  // Each mark whose topic is known still has to be charmed and served.
  if (!corner?.listen || marksIn(corner) === 0 || moments.left <= 5 + 4 * marks.filter(({ fond }) => fond).length)
    return undefined;
  return corner.listen.risk.fails > BOLD_EAR ? lookBusy : corner.listen;
}

function chooseRemark({ state, topics, questions }: CharmingView): Offer | undefined {
  const question = questions.find(({ about }) => about === 'prize');
  if (!question) return undefined;
  const topic = (wanted: string): Offer | undefined => topics.find(({ attitude }) => attitude === wanted)?.raise;
  if (state === 'guarded') return topic('fond');
  return ((question.ask?.risk.fails ?? 0) >= BOLD_TONGUE && topic('mild')) || question.ask;
}

function chooseAle({ patrons, fetch }: ServingView, rich: string[]): Offer | undefined {
  const sober = patrons.filter(({ name, drunk }) => rich.includes(name) && !drunk);
  if (sober.length === 0) return undefined;
  const next = best(sober, ({ serve }) => (serve ? 1 / serve.moments : 0))?.serve;
  return next ?? fetch.ale;
}

/** Fills orders, fetching whatever is most asked for. */
export function chooseOrder({ patrons, holding, fetch, stoke }: ServingView): Offer | undefined {
  const asking = (supply?: string): Customer[] => patrons.filter(({ order }) => order && order.supply === supply);
  const next = best(asking(holding?.supply), ({ serve }) => (serve ? 1 / serve.moments : 0))?.serve;
  if (next ?? stoke?.tips) return next ?? stoke;
  const wanted = (['ale', 'stew', 'wood'] as const).filter((supply) => fetch[supply] && asking(supply).length > 0);
  const supply = best(wanted, (each) => asking(each).length);
  return supply && fetch[supply];
}

/** Takes up one kind of work from the common room, if it is on offer, and does it for as long as `choose` has a move. */
export function work(
  seat: Seat,
  pick: (room: CommonRoomView) => Offer | undefined,
  choose: Parameters<typeof pursue>[1],
): GameEvent[] {
  const way = pick(seat.goTo('common-room').view as CommonRoomView);
  if (!way) return [];
  seat.make(way);
  return pursue(seat, choose).flatMap(({ news }) => news);
}

export function serveOrders(seat: Seat, most = Infinity): void {
  let served = 0;
  work(
    seat,
    ({ serve }) => serve,
    (view) => {
      served += seat.report.news.filter((event) => event.type === 'served' && event.tip !== undefined).length;
      return view.kind === 'serving' && served < most ? chooseOrder(view) : undefined;
    },
  );
}

export function prepare(seat: Seat): void {
  work(
    seat,
    ({ listen }) => listen,
    (view) => (view.kind === 'listening' ? chooseCorner(view) : undefined),
  );
  if (seat.report.view.kind !== 'listening') return;
  const marks = seat.report.view.patrons.filter(({ mark, fond, offended }) => mark && fond && !offended);
  const rich = marks.flatMap(({ name }) => {
    const news = work(
      seat,
      ({ patrons }) => patrons.find((patron) => patron.name === name)?.charm,
      (view) => (view.kind === 'charming' ? chooseRemark(view) : undefined),
    );
    return news.some((event) => event.type === 'learned' && event.secret.prize) ? [name] : [];
  });
  if (rich.length > 0)
    work(
      seat,
      ({ serve }) => serve,
      (view) => (view.kind === 'serving' ? chooseAle(view, rich) : undefined),
    );
}
