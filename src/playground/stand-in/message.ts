// One message: how a request changes it, and what Discord demands of the result.
import { ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import type { TopLevelComponent } from '../shapes.ts';
import { allDistinct, componentsSchema, flatten, mediaIn, textsIn } from './components.ts';
import { apiError, invalidBody, parseBody } from './errors.ts';
import { UPLOAD_LIMIT } from './uploads.ts';

export interface Attachment {
  id: string;
  name: string;
  contentType: string;
  bytes: Buffer;
}

/** The interaction that a message answers. */
export interface Cause {
  interactionId: string;
  userId: string;
  /** The full name of the command, unless a control was used. */
  command?: string;
}

/** Never changed in place: an edit makes a new one. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly flags: number;
  readonly content: string;
  readonly components: TopLevelComponent[];
  readonly attachments: Attachment[];
  readonly cause?: Cause;
  readonly editedAt?: number;
}

const draftSchema = z.object({
  content: z.string().max(2000).nullish(),
  components: componentsSchema.nullish(),
  embeds: z.array(z.unknown()).max(0, 'the stand-in does not model embeds').nullish(),
  flags: z.int().nullish(),
  attachments: z.array(z.object({ id: z.coerce.string() })).nullish(),
  nonce: z.coerce.string().max(25).optional(),
  enforce_nonce: z.boolean().optional(),
});

/** What a bot sends to make or edit a message. */
export type Draft = z.infer<typeof draftSchema> & { uploads: Attachment[] };

export function parseDraft(body: unknown, uploads: Attachment[]): Draft {
  return { ...parseBody(draftSchema, body ?? {}), uploads };
}

/** The one member who can see a private message. */
export function viewerOf({ flags, cause }: Message): string | undefined {
  return flags & MessageFlags.Ephemeral ? cause?.userId : undefined;
}

/** The file that an `attachment://` address refers to. */
export function attachmentAt({ attachments }: Message, url: string): Attachment | undefined {
  return attachments.findLast(({ name }) => url === `attachment://${name}`);
}

/** Applies a draft: a field that it leaves out stays as it was. Throws if Discord would refuse the result. */
export function revise(message: Message, draft: Draft): Message {
  const kept = message.attachments.filter(({ id }) => draft.attachments?.some((listed) => listed.id === id) ?? true);
  const revised: Message = {
    ...message,
    flags: (message.flags & ~MessageFlags.Loading) | ((draft.flags ?? 0) & MessageFlags.IsComponentsV2),
    content: draft.content === undefined ? message.content : (draft.content ?? ''),
    components: draft.components === undefined ? message.components : (draft.components ?? []),
    attachments: [...kept, ...draft.uploads],
  };
  if (!revised.content && !revised.components.length && !revised.attachments.length) throw apiError('emptyMessage');
  const broken = brokenRule(revised);
  if (broken) throw invalidBody(broken);
  return revised;
}

/** The rules that concern a whole message, and not one component. */
function brokenRule(message: Message): string | undefined {
  const { components, content, flags, attachments } = message;
  const all = flatten(components);
  const text = textsIn(components).join('');
  const customIds = all.flatMap((component) => ('custom_id' in component ? (component.custom_id ?? []) : []));
  const missing = mediaIn(components).find(({ url }) => url.startsWith('attachment:') && !attachmentAt(message, url));

  if (flags & MessageFlags.IsComponentsV2) {
    if (content) return 'content cannot be used with Components V2';
  } else if (components.length > 5 || components.some(({ type }) => type !== ComponentType.ActionRow)) {
    return 'without the Components V2 flag, a message holds only rows, and five at most';
  }
  if (all.length > 40) return `${all.length} components, where 40 are allowed`;
  if (text.length > 4000) return `${text.length} characters of text, where 4000 are allowed`;
  if (Buffer.byteLength(text) > 10_000) return 'more than 10000 bytes of text';
  if (!allDistinct(customIds)) return `a custom_id is used twice among ${customIds.join(', ')}`;
  if (attachments.length > 10) return `${attachments.length} attachments, where 10 are allowed`;
  if (attachments.some(({ bytes }) => bytes.length > UPLOAD_LIMIT)) return 'a file is larger than 10 MB';
  return missing && `${missing.url} is not attached`;
}
