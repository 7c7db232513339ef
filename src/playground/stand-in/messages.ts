// The messages that exist now.
import { EventEmitter } from 'node:events';
import { MessageFlags, MessageType, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { mediaIn } from './components.ts';
import { apiError } from './errors.ts';
import { BOT_ID, newId } from './ids.ts';
import { type Attachment, attachmentAt, type Cause, type Draft, type Message, revise, viewerOf } from './message.ts';
import { BOT_USER } from './users.ts';

/** How many public messages a channel keeps, and how many private ones a member does in each. */
const KEPT = 25;

export function attachmentPath({ id, name }: Attachment): string {
  return `/attachments/${id}/${encodeURIComponent(name)}`;
}

/** A channel's public messages share a shelf, as do a member's private ones there, so that no one crowds out another. */
function shelfOf(message: Message): string {
  return `${message.channelId} ${viewerOf(message) ?? ''}`;
}

export class Messages extends EventEmitter<{ saved: [Message]; deleted: [Message] }> {
  /** Where attachments are served from. */
  origin = '';
  readonly #byId = new Map<string, Message>();
  /** Ids, with the longest untouched first: a board that is still being edited is never the one to go. */
  readonly #shelves = new Map<string, Set<string>>();
  readonly #idsByNonce = new LRUCache<string, string>({ max: 1000, ttl: 5 * 60_000 });

  /** Oldest first. */
  all(): Message[] {
    return [...this.#byId.values()].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  find(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  get(id: string): Message {
    const message = this.find(id);
    if (!message) throw apiError('unknownMessage');
    return message;
  }

  attachment(id: string): Attachment | undefined {
    return this.#byId
      .values()
      .flatMap(({ attachments }) => attachments)
      .find((attachment) => attachment.id === id);
  }

  create(channelId: string, draft: Draft, cause?: Cause): Message {
    const earlierId = draft.enforce_nonce && draft.nonce && this.#idsByNonce.get(draft.nonce);
    if (earlierId) return this.get(earlierId);
    const message = this.save(revise(blank(channelId, draft, cause), draft));
    if (draft.nonce) this.#idsByNonce.set(draft.nonce, message.id);
    return message;
  }

  /** The "is thinking…" message of a deferred reply. */
  createLoading(channelId: string, draft: Draft, cause: Cause): Message {
    const message = blank(channelId, draft, cause);
    return this.save({ ...message, flags: message.flags | MessageFlags.Loading });
  }

  edit(id: string, draft: Draft): Message {
    const message = this.get(id);
    const editedAt = message.flags & MessageFlags.Loading ? undefined : Date.now();
    return this.save({ ...revise(message, draft), editedAt });
  }

  save(message: Message): Message {
    const shelf = this.#shelves.getOrInsertComputed(shelfOf(message), () => new Set());
    shelf.delete(message.id);
    shelf.add(message.id);
    this.#byId.set(message.id, message);
    this.emit('saved', message);
    const [stalest] = shelf;
    if (stalest && shelf.size > KEPT) this.delete(stalest);
    return message;
  }

  delete(id: string): Message {
    const message = this.get(id);
    this.#byId.delete(id);
    this.#shelves.get(shelfOf(message))?.delete(id);
    this.emit('deleted', message);
    return message;
  }

  /** A message as Discord sends it to a bot: files that components show have an address there, and are not listed. */
  json(message: Message): object {
    const components = structuredClone(message.components);
    const unshown = new Set(message.attachments);
    for (const media of mediaIn(components)) {
      const file = attachmentAt(message, media.url);
      if (!file) continue;
      unshown.delete(file);
      Object.assign(media, { url: this.origin + attachmentPath(file), attachment_id: file.id });
    }
    return {
      id: message.id,
      type: message.cause?.command ? MessageType.ChatInputCommand : MessageType.Default,
      channel_id: message.channelId,
      author: BOT_USER,
      application_id: BOT_ID,
      flags: message.flags,
      content: message.content,
      components,
      attachments: Array.from(unshown, (file) => ({
        id: file.id,
        filename: file.name,
        size: file.bytes.length,
        content_type: file.contentType,
        url: this.origin + attachmentPath(file),
      })),
      timestamp: new Date(SnowflakeUtil.timestampFrom(message.id)),
      edited_timestamp: message.editedAt ? new Date(message.editedAt) : null,
    };
  }
}

/** Only the answer to an interaction can be private, and that is settled when it is made. */
function blank(channelId: string, draft: Draft, cause?: Cause): Message {
  const flags = cause ? (draft.flags ?? 0) & MessageFlags.Ephemeral : 0;
  return { id: newId(), channelId, flags, content: '', components: [], attachments: [], cause };
}
