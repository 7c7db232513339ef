// Every secret told is true. The truth is read here by queries of the test's own.
import { expect, test } from 'vitest';
import { chooserFor } from '../../simulation/outings.ts';
import { tuned } from '../../simulation/table.ts';
import { holdsInPlay } from '../support/wander.ts';

const easy = tuned({
  candles: { kept: 100 },
  chores: { moments: 500 },
  charming: { fails: 0, morePerQuestion: 0, topics: 3 },
  sleep: { full: 200 },
  rooms: { prizeChance: 100 },
});
/** Every guest has a prize, in a strongbox or in easy reach, so that keys are spoken of and prizes stolen. */
const merchant = easy.archetypes.get('wool-merchant');
const archetypes = [...easy.archetypes.keys()].map((id, i) => [
  id,
  { ...merchant, prizes: [{ item: 'ruby-ring', odds: 1, place: i % 3 ? 'luggage' : 'strongbox' }] },
]);
const SIDETRACKS = /^(?!common-room|charming|dialog|journal|landing|outing|fight|recap|prologue|lobby)/;
const content = { ...easy, archetypes: new Map(archetypes) };

/** Everything in the guests' rooms, with the things that enclose it, innermost first. */
const LODGED = `
  with recursive lodged(id, guest_id, spot, within, lock) as (
    select t.id, c.guest_id, c.role, '[]', null from things t join containers c on c.id = t.container_id
    where c.guest_id is not null
    union all
    select t.id, l.guest_id, l.spot, json_insert(l.within, '$[#]', holder.item), iif(c.locked, holder.id, l.lock)
    from lodged l join things holder on holder.id = l.id join containers c on c.thing_id = l.id
    join things t on t.container_id = c.id)
  select l.*, t.item, t.odds, t.refers_to, g.name as guest, g.room
  from lodged l join things t using (id) join guests g on g.id = l.guest_id`;

function truthOf(sqlite, { about, guestId }) {
  const { name, room, traits } = sqlite.prepare('select * from guests where id = ?').get(guestId);
  const all = sqlite.prepare(LODGED).all();
  const theirs = all.filter((thing) => thing.guest_id === guestId);
  const nameOf = (item) => content.items.get(item).name;
  const placed = (thing) =>
    thing && {
      ...{ name: nameOf(thing.item), guest: thing.guest, room: thing.room, spot: thing.spot },
      within: JSON.parse(thing.within).map(nameOf).reverse(),
    };
  const prize = theirs.find(({ odds }) => odds > 0);
  const key = prize?.lock ? all.find((thing) => thing.refers_to === prize.lock) : undefined;
  const worn = (spot) => theirs.filter((thing) => thing.spot === spot && thing.within === '[]').map(placed);
  const facts = {
    prize: { prize: prize && { ...placed(prize), key: placed(key) } },
    person: { worn: ['neck', 'finger', 'fist', 'pillow'].flatMap(worn) },
    sleep: { traits: JSON.parse(traits).map((id) => content.traits.get(id).name) },
  };
  return { about, guestId, guest: name, room, ...facts[about] };
}

/** Wherever they are in a report. */
function secretsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return 'about' in value && 'guestId' in value ? [value] : Object.values(value).flatMap(secretsIn);
}

test('every secret told is true, when it is told and whenever it is shown again', async () => {
  const [seen, thieves] = [new Set(), new Map()];
  await holdsInPlay(
    (seat, offer, table) => {
      // Left to chance, hardly anyone would get as far as a question.
      const { view, news, offers } = seat.report;
      const eager = offers.find(({ id }) => /^(ask|share)-/.test(id));
      if (eager) seat.make(eager);
      else if (SIDETRACKS.test(view.kind) && offer.id !== 'landing') seat.goTo('common-room');
      else if (news.some(({ type }) => type === 'learned')) seat.goTo('journal');
      else seat.make(view.kind === 'outing' ? thieves.getOrInsert(seat, chooserFor('greedy'))(seat.report) : offer);
      if (seat.report.view.kind !== 'outing') thieves.delete(seat);
      if (seat.report.news.some(({ type, prize }) => type === 'took' && prize)) seen.add('stolen');
      const secrets = secretsIn([seat.report.view, seat.report.news, seat.visit((session) => session.peek('journal'))]);
      table.tend(({ db }) => {
        for (const { shared, share: _, ...secret } of secrets) {
          expect(secret).toEqual(truthOf(db.$client, secret));
          for (const kind of [secret.about, shared && 'shared', secret.prize?.key && 'key']) if (kind) seen.add(kind);
        }
      });
    },
    { content, runs: 4 },
  );
  expect([...seen].sort()).toEqual(['key', 'person', 'prize', 'shared', 'sleep', 'stolen']);
});
