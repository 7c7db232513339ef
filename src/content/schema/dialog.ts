// A dialog: a graph of nodes. The player is waited for at lines and at responses, and nowhere else.
import { z } from 'zod';
import { line, oneOrMore, percent } from './basics.ts';
import { condition, effects } from './language.ts';

export const MOODS = ['calm', 'pleased', 'wary', 'angry', 'sad', 'startled'] as const;
/** Filled in from the speaker. `item` and `worth` are those of the loss, in an accusation. */
export const PLACEHOLDERS = ['name', 'room', 'item', 'worth'] as const;

const nodeId = z.union([z.int(), z.string().min(1).max(60)], 'a node id is a whole number, or a name in quotes');
export type NodeId = z.infer<typeof nodeId>;

export function isEnd(target: NodeId): boolean {
  return target === -1 || target === 'end';
}

const prose = z.string().trim().min(1).max(10_000);

const response = z.strictObject({
  text: prose,
  next_node_id: nodeId,
  /** Hidden unless this holds, or shown as locked if `locked` gives a reason. */
  when: condition.optional(),
  locked: line.optional(),
  /** Each player may choose it once ever, or once a game day. */
  once: z.literal([true, false, 'daily']).optional(),
  effects: effects.optional(),
  /** Quoted on the control. On failing, `effects` do not apply and the dialog goes to this node instead. */
  gamble: z.strictObject({ fails: percent, lessPerTrust: percent.default(0), next_node_id: nodeId }).optional(),
});
export type Response = z.infer<typeof response>;

/** A node's `effects` apply on entering it. */
const node = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('Lines'),
    id: nodeId,
    text: oneOrMore(prose),
    /** Says one of the texts, in place of all of them. */
    random: z.boolean().optional(),
    mood: z.enum(MOODS).optional(),
    effects: effects.optional(),
    next_node_id: nodeId,
  }),
  z.strictObject({ type: z.literal('Responses'), id: nodeId, options: z.array(response).min(1).max(500) }),
  z.strictObject({
    type: z.literal('Branch'),
    id: nodeId,
    /** The first that holds is taken, and `next_node_id` if none does. */
    cases: z
      .array(z.strictObject({ when: condition, next_node_id: nodeId }))
      .min(1)
      .max(200),
    next_node_id: nodeId,
  }),
  z.strictObject({ type: z.literal('Effects'), id: nodeId, effects, next_node_id: nodeId }),
]);
export type DialogNode = z.infer<typeof node>;

export const dialog = z.strictObject({ entry_node_id: nodeId, nodes: z.array(node).min(1).max(20_000) });
export type Dialog = z.infer<typeof dialog>;

/** What someone with no dialog says: one of the texts of the first entry that holds. */
export const remarks = z
  .array(z.strictObject({ when: condition.optional(), text: oneOrMore(line), mood: z.enum(MOODS).optional() }))
  .min(1)
  .max(200);
export type Remarks = z.infer<typeof remarks>;
