// The thread that draws. It keeps the charts that it is sent, since their sprites are known by the chart's object.
import { LRUCache } from 'lru-cache';
import type { Chart } from '../content/chart.ts';
import { draw } from '../pictures/index.ts';
import type { Order } from './easel.ts';

const charts = new LRUCache<number, Chart>({ max: 500 });

/** Returns nothing if it has to be sent the scene's chart. */
export default function paint({ scene, options, serial = 0, sent }: Order): Buffer | undefined {
  if (scene.kind !== 'map') return draw(scene, options);
  if (sent && !charts.has(serial)) charts.set(serial, { ...sent, tileAt: ({ x, y }) => sent.tiles[y]?.[x] });
  const chart = charts.get(serial);
  return chart && draw({ ...scene, chart }, options);
}
