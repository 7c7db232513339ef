import { hearth, provisions, TABLE, table, wall } from '../../fittings/kitchen.ts';
import { plaque } from '../../fittings/plaque.ts';
import { caption } from '../../kit/lettering.ts';
import { vignette } from '../../kit/light.ts';
import { CREAM, darker, EMBER, faint, GREEN, INK, NIGHT, RED } from '../../kit/palette.ts';
import { box, each, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { CookingScene } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { you } from './setting.ts';

const GAUGE = { x: 226, y: 64, length: 456, height: 30 };
const GLANCES = { idle: 'sly', on: 'sly', done: 'glad', burnt: 'dazed' } as const;
/** The most that the table has room for. */
const LAID = 6;

export function cooking(pen: Pen, { state, table: things, gauge }: CookingScene): void {
  const paint = (own: Pen): void => {
    wall(own);
    provisions(own);
    hearth(own);
    if (state !== 'idle') paintSteam(own, state === 'burnt');
    you(own, GLANCES[state], 250, TABLE - 18);
    table(own);
    vignette(own, WIDTH, LOW, 0.4);
  };
  stamp(pen, { key: ['cooking', state], bounds: [0, 0, WIDTH, LOW], opaque: true, paint });
  const laid = things.slice(0, LAID);
  const radius = laid.length > 3 ? 30 : 44;
  for (const [i, look] of laid.entries()) {
    const x = 510 + (i - (laid.length - 1) / 2) * radius * (laid.length > 3 ? 2.2 : 2.9);
    thing(pen, { ...look, prize: state === 'done' }, { x, y: TABLE - 6, radius });
  }
  if (gauge) heatGauge(pen, gauge);
}

function paintSteam(pen: Pen, black: boolean): void {
  for (const [i, y] of steps(0, black ? 150 : 70, 24).entries()) {
    const puff = oval(83 + (i % 2 ? 14 : -8) + i * 5, 140 - y, 17 + i * 6, 14 + i * 4);
    pen.fill(puff, black ? faint(NIGHT, 0.8) : faint(CREAM, 0.6 - i * 0.13));
  }
}

/** A cell for each point of heat. Those that are just right are ringed, and the one that burns is crossed. */
function heatGauge(pen: Pen, { heat, right: [least, most] }: NonNullable<CookingScene['gauge']>): void {
  const { x, y, length, height } = GAUGE;
  const cell = length / (most + 1);
  const paint = (own: Pen): void => {
    plaque(own, [x - 16, y - 44, length + 32, height + 58]);
    own.rect(x, y, length, height, darker(EMBER, 0.85));
    own.rect(x + (least - 1) * cell, y, (most - least + 1) * cell, height, GREEN);
    own.rect(x + most * cell, y, cell, height, RED);
    own.line(`M${x + (most + 0.5) * cell - 7} ${y + 8}l14 14m0-14l-14 14`, INK, 4);
    own.line(
      each(steps(1, most + 1), (i) => `M${x + i * cell} ${y}v${height}`),
      faint(CREAM, 0.3),
      2,
    );
    own.line(box(x + (least - 1) * cell, y - 2, (most - least + 1) * cell, height + 4, 4), CREAM, 3.5);
    caption(own, 'Just right', x + length, y - 23, { size: 25, colour: GREEN, align: 'right' });
  };
  stamp(pen, { key: ['heat gauge', least, most], bounds: [x - 22, y - 50, length + 44, height + 70], paint });
  pen.rect(x, y + 4, Math.round(Math.min(heat, most) * cell), height - 8, EMBER);
  caption(pen, `Heat ${heat}`, x, y - 23, { size: 25, align: 'left' });
}
