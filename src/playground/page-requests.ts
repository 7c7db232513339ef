// What the server accepts from the page.
import { z } from 'zod';

const file = z
  .object({ name: z.string(), base64: z.string() })
  .transform(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }));

const invocation = {
  channelId: z.string(),
  command: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), file])),
};

const entry = z.union([z.string(), z.array(z.union([z.string(), file]))]);

export const requestSchema = z.object({
  requestId: z.int(),
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('become'), userId: z.string() }),
    z.object({ kind: z.literal('command'), ...invocation }),
    z.object({ kind: z.literal('suggest'), ...invocation, focused: z.string() }),
    z.object({ kind: z.literal('control'), messageId: z.string(), customId: z.string(), value: z.string().optional() }),
    z.object({ kind: z.literal('submit'), entries: z.array(z.object({ customId: z.string(), entry })) }),
    z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  ]),
});

export type ParsedAction = z.output<typeof requestSchema>['action'];
