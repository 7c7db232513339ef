// `node simulation/raid-targets.ts [RAIDS]`: plays seeded raids, and compares what they pay with what is aimed for.
import type { Content } from '../src/content/content.ts';
import { loadShipped } from '../src/content/load.ts';
import { ROLES } from '../src/content/schema/raids.ts';
import { Chance, seedState } from '../src/game/core/chance.ts';
import { Session } from '../src/game/session.ts';
import { chooserFor } from './outings.ts';
import { gather, playRaid } from './raids.ts';
import { Seat, Table } from './table.ts';

/** What one outing pays a calculating thief, with no secret, and with secrets and drink. */
const OUTING = { unprepared: 100, prepared: 145 };

export interface Row {
  name: string;
  figure: number;
  target: string;
  met: boolean;
}

interface Take {
  target: string;
  coins: number;
  clicks: number;
}

interface Lineup {
  people: number;
  hands: number;
  teamwork: boolean;
}

/** What each person gets. Raid number `n` has the same house, roles and hands for any way of playing it. */
export function playRaids(content: Content, count: number, { people, hands, teamwork }: Lineup): Take[] {
  using table = new Table(1, content);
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
      return raiders.map(({ coins, moves }) => ({ target, coins, clicks: moves.length }));
    }),
  ).flat();
}

function mean(takes: Take[], of: 'coins' | 'clicks' = 'coins'): number {
  return takes.reduce((sum, take) => sum + take[of], 0) / takes.length;
}

function row(name: string, figure: number, least: number, most = Infinity): Row {
  const target = most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  return { name, figure: Number(figure.toPrecision(3)), target, met: figure >= least && figure <= most };
}

export function raidRows(raids = 1000, content: Content = loadShipped()): Row[] {
  const play = (share: number, lineup: Lineup): Take[] => playRaids(content, Math.round(raids * share), lineup);
  const team = play(0.4, { people: 3, hands: 0, teamwork: true });
  const apart = play(0.4, { people: 3, hands: 0, teamwork: false });
  const hired = [2, 5].map((hands) => ({ hands, takes: play(0.1, { people: 1, hands, teamwork: true }) }));
  const byTarget = [...Map.groupBy(team, ({ target }) => target)];
  return [
    row('Three using their roles, over the same three each stealing alone', mean(team) / mean(apart), 1.5),
    row('Coins for each of three', mean(team), OUTING.unprepared),
    ...byTarget.map(([target, takes]) => row(`  at ${target}`, mean(takes), OUTING.unprepared)),
    ...hired.map(({ hands, takes }) =>
      row(`Coins for one player with ${hands} hired hands`, mean(takes), OUTING.unprepared * 0.75, OUTING.prepared),
    ),
    row('Clicks for each of three', mean(team, 'clicks'), 25, 50),
  ];
}

if (import.meta.main) {
  const rows = raidRows(Number(process.argv[2] ?? 1000));
  console.table(rows);
  process.exitCode = Number(rows.some(({ met }) => !met));
}
