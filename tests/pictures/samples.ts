// Scenes of every kind, for the tests and for looking at.
import { PHASES, PLACES } from '../../src/content/schema/basics.ts';
import { INSIDES } from '../../src/content/schema/things.ts';

export const faces = [
  { head: 'noHair3', beard: 'full3', skin: '#e3a877', hair: '#8a4a22', clothes: '#3f6b8f' },
  { head: 'grayBun', skin: '#f0c4a0', hair: '#cfc8bd', clothes: '#8c3a4a' },
  { head: 'longCurly', skin: '#8d5a3b', hair: '#2c1b18', clothes: '#b8862f' },
  { head: 'hatHip', beard: 'moustache3', skin: '#d09a6a', hair: '#3a2a22', clothes: '#4a5a3a' },
  { head: 'turban', beard: 'full2', skin: '#a86a40', hair: '#2c1b18', clothes: '#6a4a8c' },
  { head: 'medium2', skin: '#f5d0b0', hair: '#c9923f', clothes: '#3f7a68' },
];

export const looks = [
  { icon: 'trousers', colour: '#4a6496', finish: 'woven' },
  { icon: 'two-coins', colour: '#e6b73e', finish: 'shiny' },
  { icon: 'shirt', colour: '#dccfae', finish: 'woven' },
  { icon: 'book-cover', colour: '#3e7d55', finish: 'matt' },
  { icon: 'socks', colour: '#a8392f', finish: 'woven' },
  { icon: 'smoking-pipe', colour: '#94602f', finish: 'grained' },
  { icon: 'perfume-bottle', colour: '#9a6fc4', finish: 'glassy' },
  { icon: 'pocket-watch', colour: '#c3ccd4', finish: 'shiny' },
  { icon: 'cheese-wedge', colour: '#e8c555', finish: 'matt' },
  { icon: 'diamond-ring', colour: '#e6b73e', finish: 'shiny' },
];

export function placed(look, x, y, radius, number, more = {}) {
  const tag = { number, x: x + radius * 0.55, y: y - radius * 0.55 };
  return { ...look, x, y, radius, turn: ((number % 5) - 2) * 12, tag, prize: false, ...more };
}

const heap = [
  placed({ colour: '#c3ccd4', finish: 'shiny' }, 215, 300, 42, 8, { tag: { number: 8, x: 240, y: 318 } }),
  placed({ colour: '#a8392f', finish: 'woven' }, 350, 110, 58, 9),
  placed(looks[0], 135, 235, 105, 1),
  placed(looks[2], 265, 130, 82, 2),
  placed(looks[3], 385, 280, 58, 3),
  placed(looks[4], 80, 80, 58, 4),
  placed(looks[6], 445, 175, 42, 5),
  placed(looks[5], 290, 255, 42, 12),
  placed(looks[9], 165, 55, 30, 7, { prize: true }),
];

export function grid(count, columns, radius) {
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, i) => {
    const [x, y] = [((i % columns) + 0.5) * (500 / columns), (Math.floor(i / columns) + 0.5) * (380 / rows)];
    return placed(looks[i % looks.length], x, y, radius, i + 1, { prize: i % 10 === 9 });
  });
}

export function meters(sleeper = {}, left = 38, level = 8) {
  return {
    candle: { left, full: 48 },
    noise: { level, dog: 20, watchman: 30, dogStirred: level >= 20 },
    sleeper: { face: faces[0], mood: 'asleep', breath: 'deep', sleep: 13, full: 16, ...sleeper },
  };
}

export const outside = (left, level) => ({ ...meters({}, left, level), sleeper: undefined });
const stirring = { mood: 'stirring', breath: 'silent', sleep: 3 };

const bedside = {
  kind: 'bedside',
  meters: meters(),
  blanket: 0,
  shirtOpen: false,
  rolled: false,
  bags: [
    { icon: 'knapsack', colour: '#9a5a2a', finish: 'matt', open: false },
    { icon: 'chest', colour: '#8a6a45', finish: 'grained', open: true },
  ],
  props: [],
};
const worn = {
  shirtOpen: true,
  neck: { icon: 'gem-pendant', colour: '#d9b04a', finish: 'shiny', prize: true },
  finger: { ...looks[9], prize: false },
  fist: { icon: 'key', colour: '#c3ccd4', finish: 'shiny', prize: false },
};

const doors = [
  ...['West', 'North', 'East'].map((label, i) => ({
    label,
    wing: true,
    state: i === 1 ? 'shut' : 'asleep',
    face: faces[i],
    secret: i === 0,
  })),
  ...['asleep', 'empty', 'asleep', 'shut', 'asleep', 'asleep', 'empty', 'asleep'].map((state, i) => ({
    label: String(i + 1),
    wing: false,
    state,
    face: state === 'empty' ? undefined : faces[(i + 1) % faces.length],
    secret: i === 4,
  })),
];
const rooms = [true, false, true, true, false, true, true, false];

export const MOODS = ['asleep', 'stirring', 'awake', 'calm', 'pleased', 'wary', 'angry', 'sad', 'startled'];

/** So many patrons at the bar, at the hearth and at the tables, in every state between them. */
export function company(...counts) {
  const corners = ['bar', 'hearth', 'tables'].flatMap((corner, i) => Array(counts[i]).fill(corner));
  return corners.map((corner, i) => ({
    face: { ...faces[i % faces.length], clothes: faces[(i + Math.floor(i / 6)) % faces.length].clothes },
    corner,
    tag: i + 1,
    talking: i % 7 === 1,
    muttering: i % 4 === 2,
    drunk: i % 5 === 0,
    mark: i % 4 === 3,
    wants: [undefined, undefined, 'ale', undefined, 'wood', undefined, 'stew'][i % 7],
  }));
}

const gathering = (phase, patrons, more) => ({
  kind: 'common-room',
  phase,
  patrons,
  pot: { left: 4, full: 6 },
  blazing: false,
  ...more,
});
const carrying = (corner, supply, count) => ({ you: { corner, holding: { supply, count } } });

export const samples = {
  ...Object.fromEntries(
    INSIDES.map((inside, i) => [
      `pile-${inside}`,
      { kind: 'pile', inside, things: heap, meters: meters({ face: faces[i % faces.length] }, 48 - i * 3) },
    ]),
  ),
  'pile-guttering': { kind: 'pile', inside: 'trunk', things: heap, meters: meters(stirring, 4, 23) },
  'pile-dark': { kind: 'pile', inside: 'basket', things: heap, meters: meters({ breath: 'light', sleep: 8 }, 0) },
  'pile-empty': { kind: 'pile', inside: 'sack', things: [] },
  'pile-full': { kind: 'pile', inside: 'sack', things: grid(30, 6, 34) },
  'bedside-covered': bedside,
  'bedside-shirt': { ...bedside, meters: meters({ face: faces[1], breath: 'light' }), blanket: 1, props: ['bottle'] },
  'bedside-hand': { ...bedside, ...worn, meters: meters({ face: faces[2] }), blanket: 2, props: ['dog', 'bell'] },
  'bedside-fist': { ...bedside, ...worn, meters: meters({ face: faces[5], ...stirring }, 20), blanket: 3 },
  'bedside-rolled': {
    ...bedside,
    meters: meters({ face: faces[4] }),
    blanket: 3,
    rolled: true,
    pillow: { ...looks[7], prize: true },
  },
  'bedside-awake': {
    ...bedside,
    ...worn,
    meters: meters({ mood: 'awake', breath: 'silent', sleep: 0 }, 22, 24),
    props: ['dog', 'bell', 'bottle'],
  },
  'ring-tight': { kind: 'ring', meters: meters(), ring: { ...looks[9], prize: true }, eased: 0 },
  'ring-eased': {
    kind: 'ring',
    meters: meters({ face: faces[2], breath: 'light', sleep: 7 }),
    ring: { icon: 'ring', colour: '#c3ccd4', finish: 'shiny', prize: false },
    eased: 0.8,
    lastTwist: 'left',
  },
  'landing-unlit': { kind: 'landing', phase: 'evening', doors },
  'pile-overrun': { kind: 'pile', inside: 'trunk', things: heap, meters: meters({ sleep: 21 }, 60, 112) },
  'landing-lit': { kind: 'landing', phase: 'night', doors, meters: outside(45, 3) },
  watchman: { kind: 'watchman', face: faces[3], meters: outside(12, 30) },
  fence: { kind: 'fence', face: faces[3], mood: 'wary', things: grid(10, 4, 52), coins: 137 },
  'kitchen-bare': { kind: 'kitchen', face: faces[1], mood: 'wary', haul: [], candles: 3 },
  'kitchen-haul': { kind: 'kitchen', face: faces[1], mood: 'pleased', haul: looks, candles: 1 },
  ...Object.fromEntries(
    MOODS.map((mood, i) => [
      `talk-${mood}`,
      {
        kind: 'talk',
        place: PLACES[i % PLACES.length],
        phase: PHASES[i % PHASES.length],
        speaker: { face: faces[i % faces.length], mood },
        warmth: i > 2 ? { level: 8 - i, full: 5 } : undefined,
      },
    ]),
  ),
  'talk-notice': { kind: 'talk', place: 'kitchen', phase: 'day', speaker: { ...looks[2], icon: 'scroll-unfurled' } },
  'talk-well': {
    kind: 'talk',
    place: 'yard',
    phase: 'evening',
    speaker: { ...looks[7], icon: 'well', finish: 'matt' },
  },
  'talk-chest': { kind: 'talk', place: 'cellar', phase: 'night', speaker: { ...looks[5], icon: 'chest' } },
  'common-room-empty': gathering('night', [], { pot: { left: 0, full: 6 }, you: { corner: 'hearth' } }),
  'common-room-quiet': gathering('day', company(1, 2, 2), carrying('bar', 'stew', 1)),
  'common-room-busy': gathering('evening', company(4, 3, 4), { ...carrying('tables', 'ale', 3), blazing: true }),
  'common-room-full': gathering('evening', company(7, 7, 0), carrying('hearth', 'wood', 2)),
  'common-room-crush': gathering('evening', company(14, 0, 0), carrying('bar', 'ale', 4)),
  'common-room-supper': gathering('night', company(0, 4, 10), { pot: { left: 6, full: 6 }, blazing: true }),
  'inn-improved': { kind: 'inn', phase: 'night', rooms, improvements: 8 },
  'collection-few': { kind: 'collection', slots: [looks[1], undefined, looks[3]] },
  'collection-full': { kind: 'collection', slots: Array.from({ length: 96 }, (_, i) => looks[i % looks.length]) },
  'inn-day': { kind: 'inn', phase: 'day', rooms, improvements: 0 },
  'inn-evening': { kind: 'inn', phase: 'evening', rooms, improvements: 0 },
  'inn-night': { kind: 'inn', phase: 'night', rooms, improvements: 0 },
};
