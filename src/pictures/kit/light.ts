import { HEIGHT, STAGE } from '../layout.ts';
import type { Meters } from '../scene.ts';
import { EMBER, faint, NIGHT } from './palette.ts';
import type { Pen } from './pen.ts';
import { share } from './share.ts';
import { haze, stamp } from './sprites.ts';

/** The light shrinks in steps, because each step is a sprite the size of the stage. */
const STEPS = 5;
/** The edge of a flame's light is brown: black would turn linen grey. */
const GLOOM = '#1c0a06';

/** Closes the dark in on the stage as the candle burns down. Whatever must stay legible is drawn after it. */
export function candlelight(pen: Pen, { left, full }: Meters['candle']): void {
  if (pen.plain) return;
  const step = Math.ceil(STEPS * share(left, full));
  stamp(pen, {
    key: ['candlelight', step],
    bounds: [0, 0, STAGE, HEIGHT],
    paint: (own) => {
      if (step === 0) return own.wash(own.radial(290, 220, 60, 400, [faint('#0d1433', 0.72), faint(NIGHT, 0.92)]));
      const strength = step / STEPS;
      const dark = [0, 0.1, 0.34, 0.62, 0.8].map((opacity) => faint(GLOOM, opacity + 0.12 * (1 - strength)));
      own.glow(STAGE - 60, 130, 260 + 300 * strength, EMBER, 0.2);
      own.wash(own.radial(330, 230, 70 + 110 * strength, 290 + 260 * strength, dark));
    },
  });
}

/** Darkens the corners of a backdrop that has its own lights. */
export function vignette(pen: Pen, width: number, height: number, opacity: number): void {
  if (pen.plain) return;
  const reach = Math.hypot(width, height) / 2;
  const dark = [0, 0.3, 1].map((part) => faint(NIGHT, opacity * part));
  haze(pen, {
    key: ['vignette', width, height, opacity],
    bounds: [0, 0, width, height],
    paint: (own) => own.wash(own.radial(width / 2, height / 2, reach * 0.4, reach, dark)),
  });
}
