// Public messages. A move only notes, in its own transaction, that one is out of date; sending comes after.
import { hash } from 'node:crypto';
import { and, eq, gt, inArray, lt, or, sql } from 'drizzle-orm';
import { param, prepared, records, rowsWhere } from '../../store/queries.ts';
import { outbox } from '../../store/schema/core.ts';
import type { World } from '../core/context.ts';

export type Post = typeof outbox.$inferSelect;
export type Subject = Post['subject'];
export type Trouble = Exclude<Post['status'], 'live' | 'withdrawn'>;

/** What became of an attempt to send a post. */
export type Delivery = { sent: string } | 'removed' | 'message-gone' | 'rejected' | Trouble;

const posts = records(outbox);
const onSubject = and(eq(outbox.subject, param('subject')), eq(outbox.key, param('key')));
const selectOnSubject = rowsWhere(outbox, onSubject);
/** A forbidden post is still wanted: it goes out when the permission is back. */
const wanted = inArray(outbox.status, ['live', 'forbidden']);
const selectPending = rowsWhere(
  outbox,
  or(and(wanted, gt(outbox.revision, outbox.sent)), eq(outbox.status, 'withdrawn')),
);
const deleteEarlier = prepared((db) =>
  db
    .delete(outbox)
    .where(and(eq(outbox.subject, param('subject')), lt(outbox.key, param('key'))))
    .prepare(),
);
const raiseRevision = prepared((db) =>
  db
    .update(outbox)
    .set({ revision: sql`${outbox.revision} + 1` })
    .where(and(onSubject, wanted))
    .prepare(),
);

/** Discord forgets a nonce within minutes, so it need only differ from the bot's other recent ones. */
function freshNonce(world: World, ...distinct: unknown[]): string {
  return hash('sha1', JSON.stringify([world.now, ...distinct]), 'base64url').slice(0, 25);
}

export function touch(world: World, subject: Subject, key = 0): void {
  if (raiseRevision(world.db).run({ subject, key }).changes > 0) world.inn.posting = true;
}

export function postOn(world: World, subject: Subject, key = 0): Post | undefined {
  return selectOnSubject(world.db, { subject, key }).find((post) => post.status !== 'withdrawn');
}

/** Keeps a message on this subject in this channel, and takes down the one in any other. */
export function publish(world: World, subject: Subject, channelId: string, key = 0): void {
  const current = postOn(world, subject, key);
  world.inn.posting = true;
  const staying = current?.channelId === channelId;
  if (current) {
    const revived = current.status === 'forbidden' ? 'forbidden' : 'live';
    posts.save(world.db, { ...current, revision: current.revision + 1, status: staying ? revived : 'withdrawn' });
  }
  if (staying) return;
  const nonce = freshNonce(world, subject, key, channelId, current?.id);
  posts.add(world.db, { subject, key, channelId, status: 'live', messageId: null, nonce, revision: 1, sent: 0 });
}

/** Leaves the messages with lower keys as they stand, sent or not. */
export function forgetBefore(world: World, subject: Subject, key: number): void {
  deleteEarlier(world.db).run({ subject, key });
}

export function pendingPosts(world: World): Post[] {
  return selectPending(world.db);
}

/** `attempt` is the post as it was when sending began. It may have been touched or withdrawn since. */
export function settle(world: World, attempt: Post, delivery: Delivery): void {
  const post = posts.find(world.db, attempt.id);
  if (!post) return;
  world.inn.posting = true;
  const withdrawn = post.status === 'withdrawn';
  const save = (changes: Partial<Post>): void =>
    posts.save(world.db, { ...post, status: withdrawn ? 'withdrawn' : 'live', ...changes });
  // A repeated nonce brings back the message of an earlier try, so a new one counts as the oldest unsent revision.
  const shown = attempt.messageId ? attempt.revision : attempt.sent + 1;
  if (typeof delivery === 'object') save({ messageId: delivery.sent, sent: shown });
  else if (attempt.status === 'withdrawn') posts.remove(world.db, post.id);
  else if (delivery === 'rejected') save({ sent: attempt.revision });
  else if (withdrawn && delivery === 'message-gone') posts.remove(world.db, post.id);
  else if (delivery === 'removed' || delivery === 'message-gone')
    save({ messageId: null, nonce: freshNonce(world, post.nonce) });
  else if (!withdrawn) save({ status: delivery });
}
