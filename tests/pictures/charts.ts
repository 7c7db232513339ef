// Maps for the samples: the shipped ones, and others drawn here in the shipped tileset.
import { chartOf } from '../../src/content/chart.ts';
import { loadShipped } from '../../src/content/load.ts';

const content = loadShipped();

export const shipped = [...content.maps.keys()].map((id) => chartOf(content, id));

/** `more` adds tiles to the shipped tileset. Without a foreground, the entrance is the top left corner. */
export function drawn(ground, foreground = ['E'], more = {}) {
  const map = {
    name: 'a sample',
    tileset: 'sample',
    dark: false,
    ground: ground.join('\n'),
    foreground: foreground.join('\n'),
    places: { E: { name: 'the way in', uses: [] } },
    entrance: 'E',
  };
  const tileset = { ...content.tilesets.get('house'), ...more };
  return chartOf({ maps: new Map([['sample', map]]), tilesets: new Map([['sample', tileset]]) }, 'sample');
}

/** A chart repeated four times across and three times down. */
export function vast(chart) {
  const tileAt = ({ x, y }) =>
    x < 4 * chart.width && y < 3 * chart.height ? chart.tileAt({ x: x % chart.width, y: y % chart.height }) : undefined;
  return { ...chart, width: 4 * chart.width, height: 3 * chart.height, tileAt };
}
