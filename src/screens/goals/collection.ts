// The collection log, a tray at a time.
import type { ItemView } from '../../game/core/items.ts';
import type { CollectionView } from '../../game/goals/collection.ts';
import type { Look } from '../../pictures/scene.ts';
import { control, type Screen } from '../screen.ts';
import { joined, t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { capital } from '../words.ts';
import { BACK } from './records.ts';

const TRAY = 24;
const STAR: Look = { icon: 'round-star', colour: '#f4c542', finish: 'shiny' };

function trayPicture(slots: (Look | undefined)[], alt: string): Screen['picture'] {
  return { scene: { kind: 'collection', slots }, alt };
}

function starsTray({ stars }: CollectionView): Pick<Screen, 'title' | 'picture' | 'lines'> {
  const all = stars.flatMap(({ found }) => found);
  const count = (found: boolean[]): string => `${found.filter(Boolean).length} of ${found.length}`;
  return {
    title: t`Stars: ${count(all)}`,
    picture: trayPicture(
      all.slice(0, 4 * TRAY).map((found) => (found ? STAR : undefined)),
      `A tray of stars: ${count(all)}.`,
    ),
    lines: stars.map(({ map, found }) => t`${capital(map)}: **${count(found)}**`),
  };
}

function thingsTray(
  shelf: CollectionView['shelves'][number],
  tray: number,
): Pick<Screen, 'title' | 'picture' | 'lines'> {
  const things = shelf.things().slice(tray * TRAY, (tray + 1) * TRAY);
  const had = things.filter((thing): thing is ItemView => thing !== undefined);
  const title = t`${capital(shelf.shelf)}: ${shelf.found} of ${shelf.of}`;
  if (had.length === 0)
    return {
      title,
      lines: [t`Nothing on this tray yet. Whatever passes through your sack earns a place, sold or not.`],
    };
  return {
    title,
    picture: trayPicture(
      things.map((thing) => thing && lookOf(thing)),
      `A tray with ${had.length} of its ${things.length} places filled.`,
    ),
    lines: [
      joined(
        had.map(({ name }) => name),
        ' · ',
      ),
    ],
  };
}

/** A topic is `stars`, or a shelf and perhaps which of its trays: `prizes-0`. Without one, it opens where there is most to see. */
export function collectionScreen(view: CollectionView, topic = ''): Screen {
  const [name, number] = topic.split('-');
  const [fullest] = view.shelves.toSorted((a, b) => b.found - a.found);
  const shelf = view.shelves.find((each) => each.shelf === name) ?? (name === 'stars' ? undefined : fullest);
  const trays = Math.ceil((shelf?.of ?? 0) / TRAY);
  const firstFilled = Math.floor(Math.max(shelf?.things().findIndex(Boolean) ?? 0, 0) / TRAY);
  const tray = Math.min(number ? Number(number) || 0 : firstFilled, trays - 1);
  const options = [
    ...view.shelves.map(({ shelf, found, of }) =>
      control({ page: 'collection', topic: shelf }, `${capital(shelf)}: ${found} of ${of}`),
    ),
    control({ page: 'collection', topic: 'stars' }, 'Stars'),
  ];
  const next =
    trays > 1 &&
    control({ page: 'collection', topic: `${shelf?.shelf}-${(tray + 1) % trays}` }, `Next tray (${tray + 1}/${trays})`);
  return {
    tone: 'calm',
    ...(shelf ? thingsTray(shelf, tray) : starsTray(view)),
    menus: [{ placeholder: 'Another shelf…', options }],
    rows: [[next, BACK]],
    self: { page: 'collection', topic },
  };
}
