// Playing a dialog: walking its nodes until the player is waited for, and offering what they may say.
import { isEnd, type MOODS, type NodeId, type Remarks, type Response } from '../../content/schema/dialog.ts';
import type { Effects } from '../../content/schema/language.ts';
import type { Activity, Lack, Phase, Speaker, Turn } from '../core/context.ts';
import { flagDay, setFlag } from '../core/flags.ts';
import { bestow, holds, lackFor } from '../core/language.ts';
import { type Offer, type Offerer, SAFE } from '../core/offers.ts';
import { back, begin } from '../core/stack.ts';
import { did } from '../goals/deeds.ts';
import { trustOf } from '../world/bonds.ts';
import { dayOf, phaseOf } from '../world/clock.ts';
import type { Corner } from '../world/seating.ts';
import { fillIn, namesOf, nodeOf } from './script.ts';

interface Conversation {
  dialog: string;
  speaker: Speaker;
  /** Where a guest was sitting, and stays. */
  corner?: Corner;
  /** What the player last said, and what was said back. */
  asked?: string;
  said: string[];
  mood: (typeof MOODS)[number];
  /** The responses on offer, or the lines that come next. Absent when there is no more. */
  node?: NodeId;
}

export interface ResponseView {
  text: string;
  /** Absent if it is locked, by its author's reason or for a lack. */
  say?: Offer;
  locked?: string | Lack;
  /** What it is plain beforehand that it costs. */
  price: number;
}

export interface DialogView extends Pick<Conversation, 'asked' | 'said' | 'mood'> {
  kind: 'dialog';
  speaker: Pick<Speaker, 'name' | 'title' | 'portrait' | 'area' | 'loss'>;
  phase: Phase;
  responses: ResponseView[];
  onward?: Offer;
  leave: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    dialog: { state: Conversation; view: DialogView };
  }
  interface Events {
    parted: { name: string; said: string[] };
  }
}

/** Says whether the conversation is still going on. */
function enact(turn: Turn, talk: Conversation, effects: Effects | undefined): boolean {
  bestow(turn, effects, talk.speaker);
  if (turn.stack.at(-1)?.state === talk) return true;
  if (talk.said.length > 0) turn.news.unshift({ type: 'parted', name: talk.speaker.name, said: talk.said });
  return false;
}

/** Goes on until the player is waited for. `check` has proved that they will be. */
function walk(turn: Turn, talk: Conversation, from: NodeId): void {
  const dialog = turn.content.dialogs.get(talk.dialog);
  const { speaker } = talk;
  for (let node = nodeOf(dialog, from); node; ) {
    talk.node = node.id;
    if (node.type === 'Responses' || (node.type === 'Lines' && talk.said.length > 0)) return;
    if (node.type === 'Lines') {
      talk.said = (node.random ? [turn.chance.pick(node.text)] : node.text).map((text) => fillIn(text, speaker));
      talk.mood = node.mood ?? 'calm';
    }
    if (node.type !== 'Branch' && !enact(turn, talk, node.effects)) return;
    const taken = node.type === 'Branch' ? node.cases.find(({ when }) => holds(turn, when, speaker)) : undefined;
    const { next_node_id: next } = taken ?? node;
    node = isEnd(next) ? undefined : nodeOf(dialog, next);
  }
  talk.node = undefined;
  if (talk.said.length === 0) back(turn);
}

export interface Voice {
  dialog?: string;
  says?: Remarks;
  /** A node to begin at, in place of the dialog's entry. */
  from?: NodeId;
}

export function startTalking(turn: Turn, speaker: Speaker, { dialog = '', says, from }: Voice, corner?: Corner): void {
  const talk: Conversation = { dialog, speaker, corner, said: [], mood: 'calm' };
  begin(turn, { kind: 'dialog', state: talk });
  const script = turn.content.dialogs.get(dialog);
  if (script) walk(turn, talk, from ?? script.entry_node_id);
  else {
    const { text = ['(You get a nod.)'], mood = 'calm' } = says?.find(({ when }) => holds(turn, when, speaker)) ?? {};
    Object.assign(talk, { said: [fillIn(turn.chance.pick(text), speaker)], mood });
  }
  setFlag(turn, 'npc:visited', speaker);
  if (speaker.loss) did(turn, 'accusation');
  else did(turn, 'talk', speaker.key.includes('.') ? undefined : speaker.key);
}

function offerResponse(turn: Turn, talk: Conversation, response: Response, offer: Offerer): ResponseView[] {
  const { speaker } = talk;
  const { when, locked, once, effects, gamble } = response;
  const { move, flag } = namesOf(talk.dialog, talk.node as NodeId, response);
  if ((offer.only ?? move) !== move) return [];
  const saidOn = once ? flagDay(turn, flag, speaker) : undefined;
  if (saidOn !== undefined && (once === true || saidOn === dayOf(turn.inn.tick))) return [];
  const price = Math.max((effects?.repay ? (speaker.loss?.worth ?? 0) : 0) - (effects?.coins ?? 0), 0);
  const shown = { text: fillIn(response.text, speaker), price };
  if (!holds(turn, when, speaker)) return locked ? [{ ...shown, locked: fillIn(locked, speaker) }] : [];
  const lack = lackFor(turn, effects, speaker);
  if (lack) return [{ ...shown, locked: lack }];

  const fails = gamble ? Math.max(gamble.fails - gamble.lessPerTrust * trustOf(turn, speaker.key), 0) : 0;
  const say = (): void => {
    Object.assign(talk, { asked: shown.text, said: [] });
    if (once) setFlag(turn, flag, speaker);
    if (gamble && turn.chance.percent(fails)) walk(turn, talk, gamble.next_node_id);
    else if (enact(turn, talk, effects)) walk(turn, talk, response.next_node_id);
  };
  return [{ ...shown, say: offer(move, say, { ...SAFE, fails }) }];
}

export const dialog: Activity<'dialog'> = {
  holds: ({ speaker }) => speaker.key,
  present(turn, talk, offer) {
    const { name, title, portrait, area, loss } = talk.speaker;
    // The content may have changed since the last move, and then there may be only the way out.
    const node = talk.node === undefined ? undefined : nodeOf(turn.content.dialogs.get(talk.dialog), talk.node);
    const options = node?.type === 'Responses' ? node.options : [];
    const goOn = (): void => walk(turn, Object.assign(talk, { asked: undefined, said: [] }), talk.node as NodeId);
    return {
      kind: 'dialog',
      speaker: { name, title, portrait, area, loss },
      phase: phaseOf(turn.inn.tick),
      asked: talk.asked,
      said: talk.said,
      mood: talk.mood,
      responses: options.flatMap((response) => offerResponse(turn, talk, response, offer)),
      onward: node?.type === 'Lines' ? offer('continue', goOn) : undefined,
      leave: offer('leave', () => back(turn)),
    };
  },
};
