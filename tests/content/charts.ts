// Small maps in the shipped tileset, for tests.
import { chartOf } from '../../src/content/chart.ts';
import { loadShipped } from '../../src/content/load.ts';

/** One picture makes both layers. A capital is a place, and it and a star stand on boards. The entrance is A. */
export function sketch(...rows) {
  const picture = rows.join('\n');
  const keys = picture.match(/[A-Z]/g) ?? [];
  return {
    name: 'Den',
    tileset: 'house',
    entrance: 'A',
    ground: picture.replaceAll(/[A-Z*]/g, '.'),
    foreground: picture.replaceAll(/[^A-Z*\n]/g, '.'),
    places: Object.fromEntries(keys.map((key) => [key, { name: `place ${key}` }])),
  };
}

export function charted(map) {
  return chartOf({ maps: new Map([['den', map]]), tilesets: loadShipped().tilesets }, 'den');
}
