// Keeps the playground's messages in a file, as Discord would keep them while a bot restarts.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { componentsSchema } from './stand-in/components.ts';
import type { Message } from './stand-in/message.ts';
import type { Messages } from './stand-in/messages.ts';

const SAVE_AFTER_MS = 1000;

const bytes = z.codec(z.string(), z.custom<Buffer>(Buffer.isBuffer), {
  decode: (text) => Buffer.from(text, 'base64'),
  encode: (buffer) => buffer.toString('base64'),
});

const historySchema: z.ZodType<Message[]> = z.array(
  z.object({
    id: z.string().regex(/^\d+$/),
    channelId: z.string(),
    flags: z.int(),
    content: z.string(),
    components: componentsSchema,
    attachments: z.array(z.object({ id: z.string(), name: z.string(), contentType: z.string(), bytes })),
    cause: z.object({ interactionId: z.string(), userId: z.string(), command: z.string().optional() }).optional(),
    editedAt: z.number().optional(),
  }),
);

export function readHistory(file: string): Message[] {
  try {
    return existsSync(file) ? historySchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : [];
  } catch (cause) {
    throw new Error(`The playground cannot read its messages. Delete ${file}, which holds nothing else.`, { cause });
  }
}

/** Saves soon after each change. The function returned saves what is left, and stops. */
export function recordHistory(messages: Messages, file: string): () => void {
  let timer: NodeJS.Timeout | undefined;

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    mkdirSync(dirname(file), { recursive: true });
    // A rename is all or nothing, so being killed halfway leaves the earlier file whole.
    writeFileSync(`${file}.new`, JSON.stringify(historySchema.encode(messages.all())));
    renameSync(`${file}.new`, file);
  }

  function saveSoon(): void {
    timer ??= setTimeout(save, SAVE_AFTER_MS);
  }

  messages.on('saved', saveSoon).on('deleted', saveSoon);
  return () => {
    messages.off('saved', saveSoon).off('deleted', saveSoon);
    if (timer) save();
  };
}
