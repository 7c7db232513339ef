// Drawing and encoding each kind of scene, as random play brings them: new faces and new things included.
import { Table } from '../simulation/table.ts';
import { draw } from '../src/pictures/index.ts';
import { screenOf } from '../src/screens/index.ts';
import { Timings } from './timing.ts';
import { PLENTY, Whim } from './whim.ts';

const CLICKS = 6000;

export function run(): void {
  using table = new Table(Date.now(), PLENTY);
  const [whim, timings, largest] = [new Whim(Date.now()), new Timings(), new Map<string, number>()];
  const seat = table.seat('1');
  for (let click = 0; click < CLICKS; click++) {
    table.now += 20_000;
    const { picture } = screenOf(seat.make(whim.pick(seat.look().offers, ({ id }) => id)));
    if (!picture) continue;
    const { kind } = picture.scene;
    const { length } = timings.time(kind, () => draw(picture.scene));
    largest.set(kind, Math.max(largest.get(kind) ?? 0, length));
  }
  timings.print('Pictures', (kind) => ({ 'largest, KB': Math.ceil((largest.get(kind) ?? 0) / 1000) }));
}
