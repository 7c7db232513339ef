// What lies behind a speaker. The middle of each is left plain for them.

import { barrel, cask } from '../../fittings/barrels.ts';
import { casement } from '../../fittings/casement.ts';
import { hearth, provisions, SHELF, table, wall } from '../../fittings/kitchen.ts';
import { backWall, bar, chimney, dim, fire } from '../../fittings/taproom.ts';
import { vignette } from '../../kit/light.ts';
import { CREAM, darker, EMBER, faint, INK, OAK, STONE, WALNUT } from '../../kit/palette.ts';
import { arch, box, each, polar } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { boards, stones } from '../../kit/surfaces.ts';
import { LOW, WIDTH } from '../../layout.ts';
import { paintCandle } from '../../meters/candle.ts';
import type { Phase, TalkScene } from '../../scene.ts';
import { HOURS } from '../inn/country.ts';
import { paintYard } from './yard.ts';

const PAINTERS: Record<TalkScene['place'], (pen: Pen, phase: Phase) => void> = {
  'common-room': paintTaproom,
  kitchen: paintKitchen,
  yard: paintYard,
  cellar: paintCellar,
};

export function backdrop(pen: Pen, place: TalkScene['place'], phase: Phase): void {
  const paint = (own: Pen): void => {
    PAINTERS[place](own, phase);
    vignette(own, WIDTH, LOW, phase === 'day' ? 0.3 : 0.5);
  };
  stamp(pen, { key: ['place', place, phase], bounds: [0, 0, WIDTH, LOW], opaque: true, paint });
}

function paintTaproom(pen: Pen, phase: Phase): void {
  const floor = 236;
  backWall(pen, phase, floor);
  boards(pen, [0, floor, WIDTH, LOW - floor], darker(OAK, 0.2), 22);
  pen.at({ x: 82, y: floor + 20, scale: 1.15 }, () => chimney(pen));
  pen.shape(box(186, -5, WIDTH, 24), WALNUT);
  pen.at({ x: 620, y: floor + 44 }, () => {
    pen.within(box(-130, -150, 260, 150), () => bar(pen, 240));
  });
  dim(pen, phase);
  pen.at({ x: 620, y: 112 }, () => casement(pen, phase, 116, 74));
  pen.at({ x: 82, y: floor + 20, scale: 1.15 }, () => fire(pen, phase !== 'day'));
}

function paintKitchen(pen: Pen, phase: Phase): void {
  wall(pen);
  table(pen);
  pen.at({ x: 170, y: 112 }, () => provisions(pen));
  dim(pen, phase);
  pen.at({ x: 617, y: SHELF }, () => casement(pen, phase, 124, 72));
  hearth(pen);
}

function paintCellar(pen: Pen, phase: Phase): void {
  const floor = 240;
  stones(pen, [0, 0, WIDTH, floor], darker(STONE, 0.2), 34);
  const vault = arch(180, 14, 320, floor, 120);
  pen.rod(vault, STONE, 22);
  pen.dashed(vault, faint(INK, 0.25), 22, [0, 44]);
  pen.shape(vault, darker(STONE, 0.7), 4, () => stones(pen, [180, 0, 320, floor], darker(STONE, 0.6), 24));
  stones(pen, [0, floor, WIDTH, LOW - floor], darker(STONE, 0.4), 20);
  pen.line(`M0 ${floor}H${WIDTH}`, INK, 4);
  for (const [x, y] of [
    [36, 220],
    [122, 220],
    [79, 146],
  ] as const) {
    pen.at({ x, y, scale: 1.06 }, () => cask(pen));
  }
  pen.at({ x: 684, y: 262, scale: 1.3 }, () => barrel(pen));
  pen.at({ x: 580, y: 266, scale: 1.15 }, () => barrel(pen));
  cobweb(pen);
  pen.at({ x: 622, y: 26 }, () => grating(pen, phase));
  pen.blend('screen', () => pen.glow(580, 130, 170, EMBER, 0.55));
  pen.at({ x: 578, y: 178, scale: 0.55 }, () => paintCandle(pen, 46, 'lit'));
}

function cobweb(pen: Pen): void {
  const spokes = [4, 30, 58, 86];
  const thread = (reach: number): string =>
    `M${polar(reach, 4)}${each(spokes.slice(1), (angle) => `Q${polar(reach * 0.8, angle - 14)} ${polar(reach, angle)}`)}`;
  pen.line(each(spokes, (angle) => `M0 0L${polar(104, angle)}`) + each([36, 62, 90], thread), faint(CREAM, 0.6), 2);
}

/** All that a cellar sees of the sky, and the light that falls from it. */
function grating(pen: Pen, phase: Phase): void {
  const { sky } = HOURS[phase];
  const opening = arch(-48, 0, 96, 48, 26);
  pen.fill('M-48 48H48L-30 254H-220Z', pen.linear(0, 48, 0, 254, [faint(sky[2], 0.4), faint(sky[2], 0)]));
  pen.rod(opening, STONE, 10);
  pen.shape(opening, pen.linear(0, 0, 0, 48, sky), 3, () => pen.line('M-26 0V48M0 0V48M26 0V48', INK, 5));
}
