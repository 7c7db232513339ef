// What a control carries through Discord and back. Nothing is kept in memory, so every control outlives a restart.
import { type Claim, HAZARDS, type Offer, type Risk } from '../game/core/offers.ts';
import type { Call, Link, Screen } from '../screens/screen.ts';

export type Intent = { playerId: string; claim: Claim } | { link: Link; leaf: number } | Call;

const MOVE = /^m:(?<playerId>\d+):(?<revision>\d+):(?<odds>[\d.]+):(?<id>.+)$/;
const CALL = /^c:(?<call>\w+):(?<key>\d+)$/;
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

/** `code` may begin with a slot, which only keeps custom ids apart. */
export function decode(code: string): Intent | undefined {
  const bare = code.replace(/^\d+\//, '');
  const move = MOVE.exec(bare)?.groups as Record<'playerId' | 'revision' | 'odds' | 'id', string> | undefined;
  if (move) {
    const odds = move.odds.split('.');
    const risk = Object.fromEntries(HAZARDS.map((hazard, i) => [hazard, Number(odds[i]) || 0])) as Risk;
    return { playerId: move.playerId, claim: { id: move.id, revision: Number(move.revision), risk } };
  }
  const call = CALL.exec(bare)?.groups;
  if (call) return { call: call.call as Call['call'], key: Number(call.key) };
  const link = LINK.exec(bare)?.groups;
  return link && { link: { page: link.page as Link['page'], topic: link.topic || undefined }, leaf: Number(link.leaf) };
}
