// Public messages. A move only notes, in its own transaction, that one is out of date; sending comes after.
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { param, prepared, records, rowsWhere } from '../../store/queries.ts';
import { outbox } from '../../store/schema/core.ts';
import type { World } from '../core/context.ts';

export type Post = typeof outbox.$inferSelect;
export type Subject = Post['subject'];
export type Trouble = Exclude<Post['status'], 'live' | 'withdrawn'>;

/** What became of an attempt to send a post. */
export type Delivery = { sent: string } | 'removed' | 'message-gone' | 'rejected' | Trouble;

const posts = records(outbox);
const onSubject = eq(outbox.subject, param('subject'));
const selectOnSubject = rowsWhere(outbox, onSubject);
const selectPending = rowsWhere(
  outbox,
  and(gt(outbox.revision, outbox.sent), inArray(outbox.status, ['live', 'withdrawn'])),
);
const raiseRevision = prepared((db) =>
  db
    .update(outbox)
    .set({ revision: sql`${outbox.revision} + 1` })
    .where(and(onSubject, eq(outbox.status, 'live')))
    .prepare(),
);

/** Discord forgets a nonce within minutes, so it need only differ from the bot's other recent ones. */
function freshNonce(world: World): string {
  return [world.now, world.chance.within([0, 2 ** 48])].map((part) => part.toString(36)).join('-');
}

export function touch(world: World, subject: Subject): void {
  raiseRevision(world.db).run({ subject });
}

export function postOn(world: World, subject: Subject): Post | undefined {
  return selectOnSubject(world.db, { subject }).find((post) => post.status !== 'withdrawn');
}

/** Keeps a message on this subject in this channel, and takes down the one in any other. */
export function publish(world: World, subject: Subject, channelId: string): void {
  const current = postOn(world, subject);
  const staying = current?.channelId === channelId;
  if (current)
    posts.save(world.db, { ...current, revision: current.revision + 1, status: staying ? 'live' : 'withdrawn' });
  if (staying) return;
  const unsent = { messageId: null, nonce: freshNonce(world), revision: 1, sent: 0 };
  posts.add(world.db, { subject, channelId, status: 'live', ...unsent });
}

export function pendingPosts(world: World): Post[] {
  return selectPending(world.db);
}

/** `attempt` is the post as it was when sending began. It may have been touched or withdrawn since. */
export function settle(world: World, attempt: Post, delivery: Delivery): void {
  const post = posts.get(world.db, attempt.id);
  const save = (changes: Partial<Post>): void => posts.save(world.db, { ...post, ...changes });
  if (typeof delivery === 'object') save({ messageId: delivery.sent, sent: attempt.revision });
  else if (post.status === 'withdrawn' && attempt.status === 'withdrawn') posts.remove(world.db, post.id);
  else if (delivery === 'rejected') save({ sent: attempt.revision });
  else if (delivery === 'removed' || delivery === 'message-gone') save({ messageId: null, nonce: freshNonce(world) });
  else if (post.status === 'live') save({ status: delivery });
}
