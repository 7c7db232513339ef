import { BRASS, CREAM, darker, EMBER, FLAME, faint, INK, lighter, STEEL, WHITE } from '../kit/palette.ts';
import { oval } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';

/** The crooked candle in its dish, which stands at the origin. The flame rises about 55 above the wax. */
export function paintCandle(pen: Pen, height: number, state: 'lit' | 'fresh' | 'out'): void {
  const brass = pen.linear(-40, 0, 40, 0, [darker(BRASS, 0.4), BRASS, lighter(BRASS, 0.55), BRASS]);
  pen.rod(oval(42, -13, 10), BRASS, 4, 2.5);
  pen.shape('M-42-10Q-34 6 0 6T42-10Z', brass, 3);
  pen.shape(oval(0, -10, 42, 7), darker(BRASS, 0.25), 3);

  const [lean, top] = [height * 0.11, -12 - height];
  const wax = state === 'out' ? darker(CREAM, 0.45) : CREAM;
  const [low, high] = [-12 - height * 0.4, -12 - height * 0.6];
  const stick =
    `M-16-12C${-16 - lean} ${low} ${-16 - lean} ${high} ${lean - 15} ${top - 3}Q${lean} ${top + 4} ${lean + 15} ${top + 2}` +
    `C${16 - lean} ${high} ${16 - lean} ${low} 16-12Q0-6-16-12Z`;
  pen.shape(stick, pen.linear(-22, 0, 16, 0, [darker(wax, 0.3), wax]), 3.5, () => {
    if (state === 'lit') pen.glow(lean, top, 44, EMBER, 0.6);
  });
  pen.at({ x: lean, y: top, turn: Math.min(height / 7, 13) }, () => {
    const run = Math.min(1, height / 50);
    const drips = `M-16-2Q0 4 16-2q4 4 2 ${22 * run}q-4 7-8 0v${-10 * run}q-4-5-7 0v${20 * run}q-4 8-9 0v${-22 * run}q-3-3-5 ${3 * run}q-8 4-5 ${-13 * run}Z`;
    if (state !== 'fresh') pen.shape(drips, lighter(wax, 0.3), 2.5);
  });
  pen.at({ x: lean + 1, y: top }, () => {
    if (state === 'lit') flame(pen);
    pen.line('M0 1q-1-6 2-11', INK, 3);
    if (state === 'out') smoke(pen);
  });
}

function flame(pen: Pen): void {
  pen.fill('M0-3C-19-8-14-28-4-38C0-43 3-48 2-55C20-36 21-8 0-3Z', EMBER);
  pen.fill('M0-4C-14-9-9-25-2-33L3-43C15-28 15-8 0-4Z', FLAME);
  pen.fill('M0-5C-7-8-5-18 1-26C8-18 8-8 0-5Z', WHITE);
}

function smoke(pen: Pen): void {
  const fading = pen.linear(0, -10, 0, -110, [faint(STEEL, 0.9), faint(STEEL, 0)]);
  pen.line('M2-14C-16-32 22-42 4-62S-14-88 8-108', fading, 5);
  pen.line('M2-14C14-34-14-50-8-68S20-82 16-100', fading, 2);
  pen.fill(oval(2, -10, 2.5), EMBER);
}

/** The candle as a meter, standing at `x`, `y`. It is `tall` when new. */
export function candle(pen: Pen, share: number, tall: number, x: number, y: number): void {
  const height = 6 + 3 * Math.ceil((share * (tall - 6)) / 3);
  const glow = (own: Pen): void => own.glow(0, 0, 70, EMBER, 0.75);
  const paint = (own: Pen): void => paintCandle(own, height, share > 0 ? 'lit' : 'out');
  const top = height + (share > 0 ? 70 : 124);
  if (share > 0) stamp(pen, { key: ['candle glow'], bounds: around(70), paint: glow }, x, y - height - 36);
  stamp(pen, { key: ['candle', height], bounds: [-46, -top, 104, top + 10], paint }, x, y);
}
