import { expect, test } from 'vitest';
import { Lane } from '../../src/discord/lane.ts';

const SPACING = 2000;
const edit = (id) => ({ id, messageId: `${id}`, status: 'live' });
const fresh = (id) => ({ id, messageId: null, status: 'live' });

/** Gives `id@time` for each request. `unsent` says what the outbox holds, given the time and the ids sent so far. */
function run(until, unsent, { setback = () => undefined, permissions = () => 1n } = {}) {
  const [lane, sent, times] = [new Lane(SPACING), [], []];
  for (let now = 0; now <= until; now += 100) {
    lane.update(unsent(now, sent), permissions(now));
    const post = lane.take(now);
    if (!post) continue;
    expect(lane.take(now + 10 * SPACING)).toBeUndefined();
    sent.push(post.id);
    times.push(`${post.id}@${now / 1000}`);
    lane.finish(now, setback(post));
  }
  return times.join(' ');
}

test('busy posts take turns, the longest waiting first', () => {
  const unsent = (now) => (now < 100 ? [edit(3)] : [edit(1), edit(2), edit(3)]);
  expect(run(8000, (now) => (now === 100 ? [edit(2)] : unsent(now)))).toBe('3@0 2@2 1@4 3@6 2@8');
});

test('a new post slips in at once, but a stream of them starves no edit', () => {
  const stream = (now, sent) => [2, 3, 4, 5].filter((id) => now >= 500 && !sent.includes(id)).map(fresh);
  expect(run(4000, (now, sent) => [edit(1), ...stream(now, sent)])).toBe('1@0 2@0.5 1@2 3@2.5 4@4');
});

test('a post that keeps failing backs off alone', () => {
  const setback = ({ id }) => (id === 1 ? 'error' : undefined);
  expect(run(12_000, () => [edit(1), edit(2)], { setback })).toBe('1@0 2@2 1@4 2@6 2@8 2@10 1@12');
});

test('a forbidden post is tried ever more slowly, and at once when a permission is gained', () => {
  const permissions = (now) => (now < 100_000 ? 3n : now < 200_000 ? 1n : 5n);
  expect(run(400_000, () => [edit(1)], { setback: () => 'forbidden', permissions })).toBe('1@0 1@60 1@180 1@200');
});

test('a permission gained while the refusal was on its way is not missed', () => {
  const lane = new Lane(SPACING);
  lane.update([edit(1)], 0n);
  lane.take(0);
  lane.update([edit(1)], 1n);
  lane.finish(0, 'forbidden');
  lane.update([edit(1)], 1n);
  expect(lane.wakeAt).toBe(SPACING);
});
