import { createCanvas } from 'canvas';
import { describe, expect, test } from 'vitest';
import { loadShipped } from '../../src/content/load.ts';
import { INSIDES } from '../../src/content/schema/things.ts';
import { HEIGHTS, picture } from '../../src/pictures/frame.ts';
import { draw } from '../../src/pictures/index.ts';
import { Pen } from '../../src/pictures/kit/pen.ts';
import { scatter } from '../../src/pictures/kit/scatter.ts';
import { stamp } from '../../src/pictures/kit/sprites.ts';
import { PAINTERS, recipeFor } from '../../src/pictures/painters.ts';
import { part } from '../../src/pictures/people/peeps.ts';
import { icon } from '../../src/pictures/things/icons.ts';
import { otherSamples } from './other-samples.ts';
import { brightness, changed, decoded, leastChange } from './pixels.ts';
import { raidSamples } from './raid-samples.ts';
import { faces, grid, looks, meters, placed, samples } from './samples.ts';

const everything = { ...samples, ...raidSamples, ...otherSamples };
const pileOf = (...things) => ({ kind: 'pile', inside: 'trunk', things, meters: meters() });

describe('every picture', () => {
  test('has a sample', () => {
    expect(new Set(Object.values(everything).map(({ kind }) => kind))).toEqual(new Set(Object.keys(PAINTERS)));
  });

  test.each(Object.entries(everything))('%s is a small JPEG of the right size', async (_, scene) => {
    const { width, height } = await decoded(scene);
    expect([width, height]).toEqual([720, HEIGHTS[recipeFor(scene).shape]]);
    expect(draw(scene).length).toBeLessThanOrEqual(80_000);
  });

  test.each(INSIDES)('fits in 80 KB with thirty prizes in the %s', (inside) => {
    const things = grid(30, 6, 56).map((thing) => ({ ...thing, prize: true }));
    expect(draw({ kind: 'pile', inside, things, meters: meters() }).length).toBeLessThanOrEqual(80_000);
  });

  test('fits in 80 KB even if it is pure noise', () => {
    const any = scatter(1);
    const jpeg = picture({
      shape: 'tall',
      paint: ({ ctx }) => {
        const noise = ctx.createImageData(720, 480);
        noise.data.set(noise.data.map((_, i) => (i % 4 === 3 ? 255 : any(0, 256))));
        ctx.putImageData(noise, 0, 0);
      },
    });
    expect(jpeg.length).toBeLessThanOrEqual(80_000);
  });

  test('owes nothing to the pictures drawn before it', () => {
    const scenes = Object.values(everything);
    const forwards = scenes.map((scene) => draw(scene));
    const backwards = scenes
      .toReversed()
      .map((scene) => draw(scene))
      .toReversed();
    expect(forwards.filter((jpeg, i) => !jpeg.equals(backwards[i]))).toHaveLength(0);
  });

  test('is the same after its sprites have been pushed out of the cache', () => {
    const scenes = Object.values(everything);
    const before = scenes.map((scene) => draw(scene));
    const pen = new Pen(createCanvas(1, 1));
    for (const shelf of [{}, { opaque: true }, { passing: true }, { part: true }]) {
      for (let i = 0; i < 80; i++)
        stamp(pen, { key: ['filler', i], bounds: [0, 0, 512, 512], ...shelf, paint: (own) => own.wash('#ff00ff') });
    }
    expect(scenes.filter((scene, i) => !draw(scene).equals(before[i]))).toHaveLength(0);
  });
});

describe('a change of state shows', () => {
  const bed = { ...samples['bedside-fist'], meters: meters(), props: [] };
  const { doors } = samples['landing-lit'];
  const firstDoor = (change) => ({ doors: doors.with(0, { ...doors[0], ...change }) });

  test.each([
    ['the inside', pileOf(), INSIDES.map((inside) => ({ inside }))],
    ['the mood', bed, ['asleep', 'stirring', 'awake'].map((mood) => ({ meters: meters({ mood }) }))],
    ['the breath', pileOf(), ['deep', 'light', 'silent'].map((breath) => ({ meters: meters({ breath }) }))],
    ['the sleep', pileOf(), [16, 8, 2].map((sleep) => ({ meters: meters({ sleep }) }))],
    ['the noise', pileOf(), [0, 10, 20, 30].map((level) => ({ meters: meters({}, 38, level) }))],
    ['the guest', bed, faces.map((face) => ({ meters: meters({ face }) }))],
    ['the blanket', bed, [0, 1, 2, 3].map((blanket) => ({ blanket }))],
    ['the shirt, and rolling over', bed, [{}, { shirtOpen: false }, { rolled: true }]],
    ['what is worn', bed, [{}, { neck: undefined }, { finger: undefined }, { fist: undefined }]],
    ['a bag', bed, [true, false].map((open) => ({ bags: [{ ...bed.bags[0], open }] }))],
    ['the props', bed, [[], ['dog'], ['bell'], ['bottle']].map((props) => ({ props }))],
    ['the ring', samples['ring-tight'], [{}, { eased: 1 }, { lastTwist: 'left' }, { lastTwist: 'right' }]],
    ['a door', samples['landing-lit'], [{}, { secret: false }, { state: 'shut' }, { state: 'empty' }].map(firstDoor)],
    ['the coins', samples.fence, [0, 7, 5000].map((coins) => ({ coins }))],
    ['the candles', samples['kitchen-bare'], [0, 1, 2, 3].map((candles) => ({ candles }))],
    ['each improvement', samples['inn-day'], [0, 1, 2, 3, 4, 5, 6, 7, 8].map((improvements) => ({ improvements }))],
    [
      'the kind of ring',
      samples['ring-tight'],
      ['ring', 'diamond-ring', 'skull-ring', 'swirl-ring'].map((icon) => ({ ring: { ...looks[9], icon } })),
    ],
    ['a find', samples['collection-few'], [undefined, looks[0], looks[1]].map((look) => ({ slots: [look] }))],
    [
      'the catch',
      otherSamples.fishing,
      [{}, { hooked: { size: 'large', yards: 5, running: true } }, { landed: looks[0] }],
    ],
    ['the pot', otherSamples.cooking, ['idle', 'on', 'done', 'burnt'].map((state) => ({ state }))],
    ['the inn', samples['inn-day'], [{}, { rooms: [] }, { phase: 'evening' }, { phase: 'night' }]],
  ])('%s', async (_, scene, changes) => {
    expect(await leastChange(scene, changes)).toBeGreaterThan(100);
  });

  test('the room darkens as the candle burns down', async () => {
    const pictures = await Promise.all([48, 24, 4, 0].map((left) => decoded({ ...bed, meters: meters({}, left) })));
    const levels = pictures.map(({ region }) => brightness(region(0, 0, 580, 480)));
    for (const [i, level] of levels.slice(1).entries()) expect(level).toBeLessThan(levels[i] * 0.95);
  });
});

describe('in plain light', () => {
  const plainly = (scene) => draw(scene, { plain: true });

  test('every picture still fits, and leaves the usual one as it was', () => {
    for (const scene of Object.values(everything)) {
      const usual = draw(scene);
      expect(plainly(scene).length).toBeLessThanOrEqual(80_000);
      expect(draw(scene).equals(usual)).toBe(true);
    }
  });

  test('there is no night', () => {
    for (const scene of Object.values(everything))
      expect(
        plainly({ ...scene, phase: 'night', night: true }).equals(plainly({ ...scene, phase: 'day', night: false })),
      ).toBe(true);
  });

  test('a room stays lit when the candle is out', async () => {
    const stage = async (left) =>
      (await decoded({ ...samples['bedside-fist'], meters: meters({}, left) }, { plain: true })).region(0, 0, 560, 480);
    expect(changed(await stage(48), await stage(0))).toBe(0);
  });
});

describe('a meter', () => {
  const gauges = async (...levels) => {
    const { region } = await decoded({ ...pileOf(), meters: meters(...levels) });
    return [region(0, 0, 720, 160), region(580, 348, 140, 22), region(580, 408, 140, 72)];
  };

  test('that has overrun its limit is drawn as full', async () => {
    const [full, over] = await Promise.all([gauges({ sleep: 16 }, 48, 30), gauges({ sleep: 25 }, 70, 112)]);
    expect(full.map((gauge, i) => changed(gauge, over[i]))).toEqual([0, 0, 0]);
  });

  test.each([
    { left: -20, full: 48 },
    { left: 0, full: 0 },
  ])('of $left out of $full leaves the room dark', async (candle) => {
    const stage = async (shown) => (await decoded({ ...pileOf(), meters: shown })).region(0, 0, 560, 480);
    expect(changed(await stage({ ...meters(), candle }), await stage(meters({}, 0)))).toBe(0);
  });
});

describe('a pile', () => {
  const tagged = { tag: { number: 1, x: 20, y: 20 } };
  const coin = placed({ ...looks[1], colour: '#00ff00' }, 250, 190, 30, 2, tagged);
  const middle = async (...things) => (await decoded(pileOf(...things))).region(260, 210, 60, 60);

  test.each(['book-cover', 'ring', undefined])('hides what lies under %s, holes and all', async (name) => {
    const cover = placed({ ...looks[3], icon: name }, 250, 190, 105, 2, tagged);
    expect(changed(await middle(cover), await middle(coin, cover))).toBe(0);
    expect(changed(await middle(cover), await middle(cover, coin))).toBeGreaterThan(500);
  });

  test('draws a glimpsed thing the same, whatever it is and whatever has been seen', () => {
    const glimpse = (name) => {
      draw(pileOf({ ...coin, icon: name }));
      return draw(pileOf({ ...coin, icon: undefined }));
    };
    expect(glimpse('key').equals(glimpse('two-coins'))).toBe(true);
    expect(glimpse('key').equals(draw(pileOf({ ...coin, icon: 'key' })))).toBe(false);
  });

  test('does not betray a prize that is only glimpsed', () => {
    const lump = { ...coin, icon: undefined };
    expect(draw(pileOf({ ...lump, prize: true })).equals(draw(pileOf(lump)))).toBe(true);
  });

  test('keeps a tag above the things that lie higher', async () => {
    const low = { ...coin, tag: { number: 7, x: 250, y: 190 } };
    const cover = placed(looks[3], 250, 190, 105, 2, tagged);
    expect(changed(await middle(cover), await middle(low, cover))).toBeGreaterThan(500);
  });
});

describe('content', () => {
  test.each(['no-such-icon', 'constructor'])('with the unknown icon %s is still drawn', async (name) => {
    const [bare, drawn] = await Promise.all(
      [pileOf(), pileOf(placed({ ...looks[0], icon: name }, 250, 190, 58, 1))].map(decoded),
    );
    expect(changed(bare.all, drawn.all)).toBeGreaterThan(3000);
  });

  test('with an unknown head or beard is still drawn', () => {
    const face = { ...faces[0], head: 'constructor', beard: 'gone' };
    expect(() => draw({ ...samples.watchman, face })).not.toThrow();
  });

  test('that ships names only icons, heads and beards that exist', () => {
    const {
      items,
      looks: { kinds },
    } = loadShipped();
    const fallback = icon('no-such-icon').path;
    expect([...items.values()].filter((item) => icon(item.icon).path === fallback)).toEqual([]);
    expect(kinds.flatMap(({ heads }) => heads).filter((name) => !part('head', name))).toEqual([]);
    expect(kinds.flatMap(({ beards }) => beards).filter((name) => !part('facialHair', name))).toEqual([]);
  });
});
