// What a control carries through Discord and back. Nothing is kept in memory, so every control outlives a restart.
import { type Claim, HAZARDS, type Offer, type Risk } from '../game/core/offers.ts';
import type { Call, Link, Screen, Task } from '../screens/screen.ts';

export type Intent = { playerId: string; claim: Claim } | { link: Link; leaf: number } | Call | Task;

const MOVE = /^m:(?<playerId>\d+):(?<revision>\d+):(?<odds>[\d.]+):(?<id>.+)$/;
const CALL = /^c:(?<call>\w+):(?<key>\d+)$/;
const TASK = /^t:(?<task>\w+)(?<keys>:.*)?$/;
const LINK = /^l:(?<page>\w+):(?<leaf>\d+):(?<topic>.*)$/;

export function encodeMove(owner: Screen['owner'], { id, risk }: Offer): string {
  if (!owner) throw new Error(`The move ${id} is on a screen that is nobody's`);
  return `m:${owner.playerId}:${owner.revision}:${HAZARDS.map((hazard) => risk[hazard]).join('.')}:${id}`;
}

/** `leaf` is which page of a long screen to show, from 0. */
export function encodeLink({ page, topic = '' }: Link, leaf = 0): string {
  return `l:${page}:${leaf}:${topic}`;
}

export function encodeCall({ call, key }: Call): string {
  return `c:${call}:${key}`;
}

export function encodeTask({ task, keys }: Task): string {
  return ['t', task, ...keys].join(':');
}

/** A move, a link or a call says which inn it belongs to. */
export function addressed({ sandbox }: Screen, code: string): string {
  return sandbox ? `s${code}` : code;
}

export function isForSandbox(code: string): boolean {
  return /^(\d+\/)?s/.test(code);
}

/** `code` may begin with a slot, which only keeps custom ids apart. */
export function decode(code: string): Intent | undefined {
  const bare = code.replace(/^(\d+\/)?s?/, '');
  const move = MOVE.exec(bare)?.groups as Record<'playerId' | 'revision' | 'odds' | 'id', string> | undefined;
  if (move) {
    const odds = move.odds.split('.');
    const risk = Object.fromEntries(HAZARDS.map((hazard, i) => [hazard, Number(odds[i]) || 0])) as Risk;
    return { playerId: move.playerId, claim: { id: move.id, revision: Number(move.revision), risk } };
  }
  const task = TASK.exec(bare)?.groups;
  if (task) return { task: task.task as Task['task'], keys: task.keys?.split(':').slice(1) ?? [] };
  const call = CALL.exec(bare)?.groups;
  if (call) return { call: call.call as Call['call'], key: Number(call.key) };
  const link = LINK.exec(bare)?.groups;
  return link && { link: { page: link.page as Link['page'], topic: link.topic || undefined }, leaf: Number(link.leaf) };
}
