// `npm run animation [-- SEED]`: plays one outing of the real game, and writes it as the README's animation.
import { writeFileSync } from 'node:fs';
import { createCanvas } from 'canvas';
import { encode, type UnencodedFrame } from 'modern-gif';
import { chooserFor, isOut } from '../simulation/outings.ts';
import { Table } from '../simulation/table.ts';
import type { GameEvent } from '../src/game/core/context.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { Report } from '../src/game/session.ts';
import { HEIGHTS } from '../src/pictures/frame.ts';
import { write } from '../src/pictures/kit/lettering.ts';
import { CREAM, INK, TEAL } from '../src/pictures/kit/palette.ts';
import { box } from '../src/pictures/kit/paths.ts';
import { Pen } from '../src/pictures/kit/pen.ts';
import { HEIGHT, WIDTH } from '../src/pictures/layout.ts';
import { recipeFor } from '../src/pictures/painters.ts';
import type { Placed, Scene } from '../src/pictures/scene.ts';
import { screenOf } from '../src/screens/index.ts';

const FILE = new URL('../docs/pictures/outing.gif', import.meta.url);
const [SCALE, CAPTION] = [0.75, 64];
const size = { width: WIDTH * SCALE, height: (HEIGHT + CAPTION) * SCALE };
const FRAMES = { least: 9, most: 13 };
const [SEED, TRIES] = [4, 500];

/** A button that was pressed, and what came of it. */
interface Click {
  label: string;
  report: Report;
}

function labelOf(report: Report, { id }: Offer): string {
  const { menus = [], rows } = screenOf(report);
  const controls = [...rows.flat(), ...menus.flatMap((menu) => menu?.options)];
  return controls.filter((each) => !!each).find(({ action }) => 'id' in action && action.id === id)?.label ?? id;
}

/** The first outing is for practice, so the story is that of the second. */
function outing(seed: number): Click[] {
  using table = new Table(seed);
  const seat = table.seat('1');
  const play = (): Click[] => {
    const [{ view }, choose, clicks] = [seat.goTo('landing'), chooserFor('calculating'), [] as Click[]];
    let move = view.kind === 'landing' ? view.doors.find(({ enter }) => enter)?.enter : undefined;
    while (move) {
      clicks.push({ label: labelOf(seat.report, move), report: seat.make(move) });
      move = isOut(seat.report) ? choose(seat.report) : undefined;
    }
    return clicks;
  };
  play();
  return play();
}

const sceneOf = ({ report }: Click): Scene | undefined => screenOf(report).picture?.scene;
const brought = ({ report }: Click, type: GameEvent['type']): boolean =>
  report.news.some((event) => event.type === type);
const tookPrize = ({ report }: Click): boolean => report.news.some((event) => event.type === 'took' && event.prize);

const thingsIn = (click?: Click): Placed[] => {
  const scene = click && sceneOf(click);
  return scene?.kind === 'pile' ? scene.things : [];
};
const showsPrize = (click?: Click): boolean => thingsIn(click).some(({ icon, prize }) => icon && prize);

/** One bedroom, less the waiting, as far as a prize that had to be dug for; and then home, having woken nobody. */
function story(clicks: Click[]): Click[] | undefined {
  const untilPrize = clicks.slice(0, clicks.findIndex(tookPrize) + 1);
  const entered = untilPrize.findLastIndex((click) => brought(click, 'entered'));
  const told = untilPrize.slice(entered).filter((click) => !brought(click, 'held'));
  const [uncovering, home] = [told.find(showsPrize), clicks.at(-1)];
  if (!uncovering || !brought(uncovering, 'moved') || told.length < FRAMES.least || told.length > FRAMES.most) return;
  if (!home || sceneOf(home)?.kind !== 'kitchen' || clicks.some((click) => brought(click, 'woke'))) return;
  return told.filter((click) => brought(click, 'took')).length > 1 ? [...told, home] : undefined;
}

function frameOf(click: Click): UnencodedFrame {
  const scene = sceneOf(click);
  if (!scene) throw new Error(`There is no picture after "${click.label}"`);
  const { shape, paint } = recipeFor(scene);
  const picture = createCanvas(WIDTH, HEIGHTS[shape]);
  paint(new Pen(picture));
  const pen = new Pen(createCanvas(size.width, size.height));
  pen.wash(INK);
  pen.at({ scale: SCALE }, () => {
    pen.ctx.drawImage(picture, 0, (HEIGHT - picture.height) / 2);
    pen.fill(box(110, HEIGHT + 9, WIDTH - 220, CAPTION - 18, 10), TEAL);
    write(pen, click.label, WIDTH / 2, HEIGHT + CAPTION / 2, {
      size: 30,
      colour: CREAM,
      bare: true,
      most: WIDTH - 250,
    });
  });
  const lingers = showsPrize(click) || !isOut(click.report);
  return { data: pen.ctx.getImageData(0, 0, size.width, size.height).data, delay: lingers ? 2200 : 1400 };
}

/** New content changes what a seed brings, so the search goes on from it to the first that tells a whole story. */
function search(first: number): { seed: number; told: Click[] } {
  for (let seed = first; seed < first + TRIES; seed++) {
    const told = story(outing(seed));
    if (told) return { seed, told };
  }
  throw new Error(`None of ${TRIES} outings from seed ${first} tells a whole story`);
}

const { seed, told } = search(Number(process.argv[2] ?? SEED));
const gif = Buffer.from(await encode({ ...size, frames: told.map(frameOf) }));
writeFileSync(FILE, gif);
console.log(`Seed ${seed}, ${Math.round(gif.length / 1000)} KB: ${told.map(({ label }) => label).join(' / ')}`);
