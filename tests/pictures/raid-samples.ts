// Scenes of maps, fights and spoils.
import { ROLES } from '../../src/content/schema/raids.ts';
import { shipped, vast } from './charts.ts';
import { faces, looks, outside } from './samples.ts';

/** A raid in full swing, on any chart: everyone and everything is dealt out over its places and its open floor. */
export function raid(chart, more = {}) {
  const spots = [...chart.places.values()];
  const cells = Array.from({ length: chart.width * chart.height }, (_, i) => ({
    x: i % chart.width,
    y: Math.floor(i / chart.width),
  }));
  const open = cells.filter((cell) => !chart.tileAt(cell).wall);
  const at = (share) => open[Math.floor(open.length * share)];
  const run = ({ x, y }) =>
    [1, 2, 3, 4].map((i) => ({ x: x + i, y })).filter((cell) => chart.tileAt(cell)?.wall === false);
  const states = ['asleep', 'plain', 'asleep', 'secret', 'shut', 'plain'];
  const plinths = open.filter((cell) => chart.tileAt(cell).raised).slice(0, 3);
  return {
    kind: 'map',
    chart,
    night: true,
    figures: [
      { who: 'you', tag: 1, x: chart.entrance.x, y: chart.entrance.y },
      { who: 'crew', tag: 2, ...at(0.42) },
      { who: 'crew', tag: 3, face: faces[5], ...at(0.42) },
      { who: 'crew', tag: 4, ...at(0.66) },
      { who: 'guard', face: faces[3], ...at(0.26) },
    ],
    signposts: spots.slice(0, 13).map(({ x, y }, i) => ({ x, y, tag: String(i + 1), state: states[i % 6] })),
    stars: chart.stars,
    things: [...plinths, at(0.55)].map((cell, i) => ({ ...looks[[9, 7, 6, 1][i]], ...cell, prize: i === 0 })),
    prints: run(at(0.7)),
    ahead: run(at(0.26)),
    ...more,
  };
}

const alone = (chart, more) =>
  raid(chart, { figures: [{ who: 'you', x: chart.entrance.x, y: chart.entrance.y }], ahead: [], ...more });

const brawl = (foe, you, more) => ({
  kind: 'fight',
  foe: { portrait: { face: faces[0] }, health: 7, full: 10, ...foe },
  you: { health: 9, full: 12, ...you },
  allies: [],
  outdoors: false,
  ...more,
});
const wolf = { icon: 'wolf-head', colour: '#9aa3ad', finish: 'matt' };
const armed = (icon, colour, finish) => ({ weapon: { icon, colour, finish } });
const allies = [8, 2, 0, 5, 10].map((health, i) => ({
  portrait: i === 3 ? wolf : { face: faces[i + 1] },
  health,
  full: 10,
}));

export const FATES = ['home', 'hid', 'ran', 'bluffed', 'caught', 'won', 'beaten', 'deserted'];

/** A crew that met these fates. Those at the `hired` places have faces. */
function recap(fates, hired, things, total) {
  const crew = fates.map((fate, i) => ({
    tag: i + 1,
    face: hired.includes(i) ? faces[i] : undefined,
    role: ROLES[i % ROLES.length],
    fate,
    share: fate === 'deserted' ? 0 : Math.floor(total / fates.filter((other) => other !== 'deserted').length),
    noisiest: i === 2,
  }));
  return { kind: 'spoils', crew, haul: Array.from({ length: things }, (_, i) => looks[(i * 3 + 1) % 10]), total };
}

/** Six thieves and the guard, all on one cell. */
export const huddle = (cell) => [
  ...[1, 2, 3, 4, 5, 6].map((tag) => ({
    who: tag === 1 ? 'you' : 'crew',
    tag,
    face: tag > 4 ? faces[tag - 4] : undefined,
    ...cell,
  })),
  { who: 'guard', face: faces[3], ...cell },
];

export const raidSamples = {
  'map-huddle': raid(shipped[0], { figures: huddle(shipped[0].entrance), meters: outside(0, 31) }),
  ...Object.fromEntries(
    shipped.flatMap((chart) => [
      [`map-${chart.id}-day`, alone(chart, { night: false })],
      [`map-${chart.id}-panel`, raid(chart, { meters: outside(40, 9) })],
      [`map-${chart.id}-board`, raid(chart, { noise: outside(40, 22).noise })],
    ]),
  ),
  'map-vast': raid(vast(shipped[0]), { figures: [{ who: 'you', x: 40, y: 19 }], meters: outside(6, 9) }),
  'fight-ready': brawl({ portrait: { face: faces[1] } }),
  'fight-jab': brawl({ intent: 'jab' }, armed('wood-club', '#a8743c', 'grained'), { allies: allies.slice(0, 2) }),
  'fight-swing': brawl({ portrait: { face: faces[3] }, intent: 'swing' }, { health: 3 }, { allies, outdoors: true }),
  'fight-brace': brawl({ portrait: { face: faces[2] }, intent: 'brace' }, armed('sparkling-sabre', '#c3ccd4', 'shiny')),
  'fight-won': brawl({ portrait: { face: faces[5] }, health: 0 }, armed('umbrella', '#4a6496', 'woven')),
  'fight-lost': brawl({ portrait: { face: faces[4] } }, { health: 0 }),
  'fight-beast': brawl(
    { portrait: wolf, intent: 'swing', health: 31, full: 40 },
    armed('cricket-bat', '#d9b877', 'grained'),
    { outdoors: true },
  ),
  'fight-beast-out': brawl({ portrait: wolf, health: 0 }, {}, { outdoors: true }),
  'spoils-six': recap(FATES.slice(0, 6), [3], 30, 1284),
  'spoils-hired': recap(FATES.slice(2).toReversed(), [0, 1, 2, 3, 5], 9, 180),
  'spoils-three': recap(['home', 'beaten', 'hid'], [2], 4, 96),
  'spoils-nothing': recap(['caught'], [], 0, 0),
};
