// Pictures are drawn in a thread of their own, so that moves go on meanwhile, and drawing goes on while a move syncs.
import { Piscina } from 'piscina';
import type { Chart } from '../content/chart.ts';
import type { Tile } from '../content/schema/maps.ts';
import type { Draw, DrawLater } from '../discord/translate.ts';
import type { MapScene, Scene } from '../pictures/scene.ts';

/** What crosses to the thread. A map's chart is named by its `serial`, and `sent` only when the thread lacks it. */
export interface Order {
  scene: Exclude<Scene, MapScene> | Omit<MapScene, 'chart'>;
  options: Parameters<Draw>[1];
  serial?: number;
  sent?: Omit<Chart, 'tileAt'> & { tiles: (Tile | undefined)[][] };
}

function asData({ tileAt, ...chart }: Chart): Order['sent'] {
  const rowAt = (y: number): (Tile | undefined)[] => Array.from({ length: chart.width }, (_, x) => tileAt({ x, y }));
  return { ...chart, tiles: Array.from({ length: chart.height }, (_, y) => rowAt(y)) };
}

export function openEasel(): { draw: DrawLater } & AsyncDisposable {
  const pool = new Piscina<Order, Uint8Array | undefined>({
    filename: import.meta.resolve('./easel-worker.ts'),
    minThreads: 1,
    maxThreads: 1,
    // It is handed scenes without waiting for this thread to notice that it is free.
    concurrentTasksPerWorker: 1000,
    // A canvas is freed only in a turn of the event loop, which waiting on an atomic would prevent.
    atomics: 'disabled',
  });
  const serials = new WeakMap<Chart, number>();
  let issued = 0;

  async function drawMap({ chart, ...scene }: MapScene, options: Order['options']): Promise<Uint8Array | undefined> {
    const order = { scene, options, serial: serials.getOrInsertComputed(chart, () => issued++) };
    return (await pool.run(order)) ?? pool.run({ ...order, sent: asData(chart) });
  }

  return {
    async draw(scene, options) {
      const bytes = (await (scene.kind === 'map'
        ? drawMap(scene, options)
        : pool.run({ scene, options }))) as Uint8Array;
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    },
    [Symbol.asyncDispose]: () => pool.destroy(),
  };
}
