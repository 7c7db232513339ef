// The few strokes that all of the art is made with.
import type { Canvas, CanvasGradient, CanvasRenderingContext2D, GlobalCompositeOperation } from 'canvas';
import { faint, INK } from './palette.ts';
import { trace } from './paths.ts';

export type Paint = string | CanvasGradient;
type FillRule = 'nonzero' | 'evenodd';

export interface Place {
  x?: number;
  y?: number;
  /** Degrees clockwise. */
  turn?: number;
  scale?: number;
  mirror?: boolean;
}

export class Pen {
  readonly ctx: CanvasRenderingContext2D;
  /** For a player who has turned effects off: nothing glows, and nothing is dimmed. */
  readonly plain: boolean;

  constructor(canvas: Canvas, pixelFormat: 'RGBA32' | 'RGB24' = 'RGBA32', plain = false) {
    this.plain = plain;
    this.ctx = canvas.getContext('2d', { pixelFormat });
    this.ctx.lineCap = 'round';
    this.ctx.lineJoin = 'round';
    this.ctx.patternQuality = 'bilinear';
  }

  fill(path: string, paint: Paint, rule: FillRule = 'nonzero'): void {
    trace(this.ctx, path);
    this.ctx.fillStyle = paint;
    this.ctx.fill(rule);
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint): void {
    this.ctx.fillStyle = paint;
    this.ctx.fillRect(x, y, width, height);
  }

  /** Paints everything that is not clipped away. */
  wash(paint: Paint): void {
    this.rect(-2000, -2000, 4000, 4000, paint);
  }

  line(path: string, paint: Paint = INK, width = 3): void {
    trace(this.ctx, path);
    this.ctx.strokeStyle = paint;
    this.ctx.lineWidth = width;
    this.ctx.stroke();
  }

  dashed(path: string, paint: Paint, width: number, dashes: number[]): void {
    this.ctx.setLineDash(dashes);
    this.line(path, paint, width);
    this.ctx.setLineDash([]);
  }

  /** A filled shape with an ink outline. What `inside` paints is clipped to it, and lies under the ink. */
  shape(path: string, paint: Paint, ink = 4, inside?: () => void): void {
    this.fill(path, paint);
    if (inside) this.within(path, inside);
    this.line(path, INK, ink);
  }

  /** A thick line with an ink outline: a rope, a rail, a beam. */
  rod(path: string, paint: Paint, width: number, ink = 3): void {
    this.line(path, INK, width + 2 * ink);
    this.line(path, paint, width);
  }

  /** Darkens the inside edge of a shape, so that it looks hollow or plump. */
  hollow(path: string, depth: number, opacity = 0.13): void {
    this.within(path, () => {
      for (const share of [2, 1.4, 0.9, 0.45]) this.line(path, faint(INK, opacity), depth * share);
    });
  }

  /** The shadow that a shape throws, away from the candle at the upper right. */
  shadow(path: string, height: number): void {
    for (const share of [1, 0.55]) {
      this.at({ x: -0.7 * height * share, y: height * share }, () => this.fill(path, faint(INK, 0.25)));
    }
  }

  glow(x: number, y: number, reach: number, colour: string, opacity: number): void {
    if (this.plain) return;
    const fading = [1, 0.6, 0.28, 0.08, 0].map((share) => faint(colour, opacity * share));
    this.rect(x - reach, y - reach, 2 * reach, 2 * reach, this.radial(x, y, 0, reach, fading));
  }

  linear(fromX: number, fromY: number, toX: number, toY: number, colours: string[]): CanvasGradient {
    return spread(this.ctx.createLinearGradient(fromX, fromY, toX, toY), colours);
  }

  radial(x: number, y: number, inner: number, outer: number, colours: string[]): CanvasGradient {
    return spread(this.ctx.createRadialGradient(x, y, inner, x, y, outer), colours);
  }

  at({ x = 0, y = 0, turn = 0, scale = 1, mirror = false }: Place, paint: () => void): void {
    this.#briefly(() => {
      this.ctx.translate(x, y);
      this.ctx.rotate((turn * Math.PI) / 180);
      this.ctx.scale(mirror ? -scale : scale, scale);
      paint();
    });
  }

  within(path: string, paint: () => void, rule: FillRule = 'nonzero'): void {
    this.#briefly(() => {
      trace(this.ctx, path);
      this.ctx.clip(rule);
      paint();
    });
  }

  blend(operation: GlobalCompositeOperation, paint: () => void): void {
    this.#briefly(() => {
      this.ctx.globalCompositeOperation = operation;
      paint();
    });
  }

  /** Restores even after a throw, because the frames are reused and a clip left behind would spoil every picture. */
  #briefly(paint: () => void): void {
    this.ctx.save();
    try {
      paint();
    } finally {
      this.ctx.restore();
    }
  }
}

function spread(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
  return gradient;
}
