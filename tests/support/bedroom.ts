// A bedroom laid out by a test, with a thief who has just come in.
import { Table, tuned } from '../../simulation/table.ts';
import { addContainer, contentsOf, sackOf } from '../../src/game/core/containers.ts';
import { empty, mint } from '../../src/game/core/ledger.ts';
import { closeTurn, openTurn } from '../../src/game/core/turn.ts';
import { marksOf } from '../../src/game/world/bedrooms.ts';
import { allGuests, spotsOf } from '../../src/game/world/guests.ts';

/** A player past the prologue, with short ways to look and to move. */
export function player(table, id = '1') {
  const seat = table.seat(id);
  const act = (work) =>
    seat.visit(({ world }) => {
      const turn = openTurn(world, id);
      const result = work(turn);
      closeTurn(turn);
      return result;
    });
  act((turn) => Object.assign(turn.player, { prologue: 'done' }));
  const offer = (move) => seat.look().offers.find((each) => each.id === move);
  return {
    seat,
    act,
    offer,
    get view() {
      return seat.look().view;
    },
    do(...moves) {
      for (const move of moves) {
        if (!offer(move)) throw new Error(`No ${move} among ${seat.report.offers.map((each) => each.id)}`);
        seat.make(offer(move));
      }
      return seat.report;
    },
    give: (...items) => act((turn) => items.map((item) => mint(turn, item, sackOf(turn), 'arrival'))),
    sack: () => seat.visit(({ world }) => contentsOf(world, sackOf(openTurn(world, id))).map(({ item }) => item)),
  };
}

/** `furnish` is given the empty room's spots, an empty trunk, and a way to put things in them. */
export function bedroom(furnish, { seed = 1, balance = {} } = {}) {
  const table = new Table(seed, tuned({ ...balance, sleep: { deep: [900, 900], ...balance.sleep } }));
  const thief = player(table);
  thief.seat.goTo('landing');
  const guest = thief.act((turn) => {
    const [mark] = marksOf(turn);
    const spots = spotsOf(turn, mark);
    for (const spot of Object.values(spots)) empty(turn, spot, 'departure');
    allGuests.save(turn.db, { ...mark, traits: [] });
    const put = (item, into, details = {}) => mint(turn, item, into, 'arrival', { x: 250, y: 190, ...details });
    const inside = (thing, details = {}) => addContainer(turn, { thingId: thing.id, role: 'inside', ...details });
    furnish({ ...spots, trunk: inside(put('trunk', spots.floor)), put, inside });
    return mark;
  });
  thief.do(`enter-${guest.id}`);
  return Object.assign(thief, { table, guest, [Symbol.dispose]: () => table[Symbol.dispose]() });
}
