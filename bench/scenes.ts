// Scenes of every kind, as random play brings them: new faces and new things included.
import { chooserFor, isOut } from '../simulation/outings.ts';
import { Table } from '../simulation/table.ts';
import { diagram } from '../src/authoring/diagram.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { Place } from '../src/game/core/stack.ts';
import type { Report } from '../src/game/session.ts';
import type { Scene } from '../src/pictures/scene.ts';
import { PAGES, screenOf } from '../src/screens/index.ts';
import { PLENTY, Whim } from './whim.ts';

/** Clicks between one look at the records, or at an author's desk, and the next. */
const SPELL = 100;

/** Prefers the sort of move that it has made least, so that it finds the far corners of the game. */
function explorer({ chance }: Whim): (report: Report) => Offer {
  const made = new Map<string, number>();
  return ({ view, offers }) => {
    const sortOf = ({ id }: Offer): string => view.kind + id.replaceAll(/\d/g, '');
    const timesOf = (offer: Offer): number => made.get(sortOf(offer)) ?? 0;
    const least = Math.min(...offers.map(timesOf));
    const offer = chance.pick(offers.filter((each) => timesOf(each) === least));
    made.set(sortOf(offer), least + 1);
    return offer;
  };
}

function* atTheDesk({ chance }: Whim): Generator<Scene> {
  const items = [...PLENTY.items.values()];
  const { colour, finish } = chance.pick([...PLENTY.materials.values()]);
  yield {
    kind: 'showcase',
    things: Array.from({ length: 6 }, () => ({ icon: chance.pick(items).icon, colour, finish })),
  };
  const drawn = diagram({ dialog: chance.pick([...PLENTY.dialogs.keys()]), own: new Map() });
  if (drawn) yield drawn.scene;
}

export function* scenesOfPlay(seed: number, clicks: number): Generator<Scene> {
  using table = new Table(seed, PLENTY);
  const whim = new Whim(seed);
  const [seat, explore, steal] = [table.seat('1'), explorer(whim), chooserFor('calculating')];
  for (let click = 1; click <= clicks; click++) {
    table.now += 20_000;
    const report = seat.look();
    const thinks = report.view.kind === 'outing' && whim.chance.percent(50);
    const screens = [screenOf(seat.make(thinks ? steal(report) : explore(report)))];
    if (click % SPELL === 0) {
      screens.push(seat.visit((session) => PAGES.collection(session)));
      yield* atTheDesk(whim);
    }
    if (click % (SPELL / 2) === 0 && !isOut(seat.report))
      seat.goTo(whim.chance.pick<Place>(['landing', 'company', 'sack']));
    for (const { picture } of screens) if (picture) yield picture.scene;
  }
}
