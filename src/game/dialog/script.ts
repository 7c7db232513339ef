// A dialog as the rules read it: its nodes by id, and a lasting name for each response.
import { hash } from 'node:crypto';
import type { Dialog, DialogNode, NodeId, PLACEHOLDERS, Response } from '../../content/schema/dialog.ts';
import type { Speaker } from '../core/context.ts';
import { roomName } from '../world/rooms.ts';

const indexes = new WeakMap<Dialog, Map<string, DialogNode>>();
const names = new WeakMap<Response, { move: string; flag: string }>();

export function nodeOf(dialog: Dialog | undefined, id: NodeId): DialogNode | undefined {
  const index = dialog && indexes.getOrInsertComputed(dialog, ({ nodes }) => new Map(nodes.map((n) => [`${n.id}`, n])));
  return index?.get(`${id}`);
}

export function digest(...parts: unknown[]): string {
  return hash('sha1', JSON.stringify(parts)).slice(0, 10);
}

/**
 * Its move is named by all that it says and does, so an old control never picks a response that has since been edited.
 * The flag that makes it once-only is named by its place and words alone, so that it outlives a change of price.
 */
export function namesOf(dialogId: string, nodeId: NodeId, response: Response): { move: string; flag: string } {
  return names.getOrInsertComputed(response, () => ({
    move: `say-${digest(`${nodeId}`, response)}`,
    flag: `npc:said.${digest(dialogId, `${nodeId}`, response.text)}`,
  }));
}

const FILLERS: Record<(typeof PLACEHOLDERS)[number], (speaker?: Speaker) => string> = {
  name: (speaker) => speaker?.name ?? 'somebody',
  room: (speaker) => (speaker?.guest ? roomName(speaker.guest.room) : 'the house'),
  item: (speaker) => speaker?.loss?.item ?? 'property',
  worth: (speaker) => `${speaker?.loss?.worth ?? 0}`,
};

export function fillIn(text: string, speaker?: Speaker): string {
  if (!text.includes('{')) return text;
  return text.replace(/\{(\w+)\}/g, (written, key: keyof typeof FILLERS) =>
    Object.hasOwn(FILLERS, key) ? FILLERS[key](speaker) : written,
  );
}
