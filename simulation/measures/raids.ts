// Seeded raids, and what they pay beside an ordinary outing.
import { loadShipped } from '../../src/content/load.ts';
import { ROLES } from '../../src/content/schema/raids.ts';
import { Chance, seedState } from '../../src/game/core/chance.ts';
import { Session } from '../../src/game/session.ts';
import { chooserFor } from '../outings.ts';
import { gather, playRaid } from '../raids.ts';
import { mean, type Row, row } from '../rows.ts';
import { Seat, Table } from '../table.ts';

export interface Take {
  target: string;
  coins: number;
  moves: string[];
}

interface Lineup {
  people: number;
  hands: number;
  teamwork: boolean;
}

/** What each person gets. Raid number `n` has the same house, roles and hands for any way of playing it. */
export function playRaids(count: number, { people, hands, teamwork }: Lineup): Take[] {
  const content = loadShipped();
  using table = new Table(1, content).hurry();
  const targets = [...content.targets.keys()];
  return Array.from({ length: count }, (_, n) =>
    table.tend((world) => {
      world.inn.random = seedState(n);
      const casting = new Chance({ random: seedState(-1 - n) });
      const seats = Array.from({ length: people }, (_, i) => new Seat((work) => work(new Session(world, `${n}-${i}`))));
      const target = targets[n % targets.length] as string;
      const hired = casting.shuffled([...content.hands.keys()]).slice(0, hands);
      gather(seats, { target, hands: hired }, casting.shuffled(ROLES));
      const raiders = playRaid(seats, () => chooserFor('calculating', teamwork));
      return raiders.map(({ coins, moves }) => ({ target, coins, moves }));
    }),
  ).flat();
}

function coinsOf(takes: Take[]): number {
  return mean(takes.map(({ coins }) => coins));
}

/** `outing` is what one pays a calculating thief, with no secret and after an evening's work. */
export function raidRows(
  { team, apart, twoHands, fiveHands }: Record<'team' | 'apart' | 'twoHands' | 'fiveHands', Take[]>,
  outing: { unprepared: number; prepared: number },
): Row[] {
  const [least, most] = [Math.round(outing.unprepared), Math.round(outing.prepared)];
  const byTarget = [...Map.groupBy(team, ({ target }) => target).values()].map(coinsOf);
  return [
    row('Three raiders in their roles, over the same three stealing apart', coinsOf(team) / coinsOf(apart), 1.5),
    row('Coins a raid, for each of three', coinsOf(team), least),
    row('The same, at the poorest target', Math.min(...byTarget), least),
    row('Coins a raid, for one player with two hired hands', coinsOf(twoHands), Math.round(least * 0.75), most),
    row('The same, with five', coinsOf(fiveHands), Math.round(least * 0.75), most),
    row('Clicks a raid, for each of three', mean(team.map(({ moves }) => moves.length)), 25, 50),
  ];
}
