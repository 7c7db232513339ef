// An effect that ends a conversation leads to one thing, and `talk` hands the player on only so far.
import { type Fault, type Path, quote } from '../problem.ts';
import type { Dialog } from '../schema/dialog.ts';
import type { Effects } from '../schema/language.ts';
import type { Salvaged } from '../shapes.ts';
import { SITES } from './clauses.ts';
import { exitsOf, graphOf, isSilent, type Vertex } from './dialog-graph.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';
import { loopsAmong, reachable } from './searches.ts';

/** A dialog, and the `talk` effects that it can come to before it waits for the player. */
interface Opening {
  talks: { person: string; path: Path; to?: Opening }[];
  next: Opening[];
}

export function* checkExits({ content }: Draft): Generator<Fault> {
  for (const [effects, path] of find<Salvaged<Effects>>(content, ...SITES.effects)) {
    const exits = exitsOf(effects);
    if (exits.length > 1) yield { path, message: `this has ${exits.join(' and ')}; keep one of them` };
  }
}

export function* checkHandovers({ content: { dialogs, people }, clauses }: Draft): Generator<Fault> {
  const handing = new Set(
    clauses.filter(({ key, path }) => key === 'talk' && path[0] === 'dialogs').map(({ path }) => path[1]),
  );
  const openings = new Map<string | undefined, Opening>();
  for (const [id, dialog] of dialogs) {
    if (handing.has(id)) openings.set(id, { talks: earlyTalks(id, dialog), next: [] });
  }
  for (const { talks, next } of openings.values()) {
    for (const talk of talks) {
      talk.to = openings.get(people.get(talk.person)?.dialog);
      if (talk.to) next.push(talk.to);
    }
  }
  for (const loop of loopsAmong([...openings.values()])) {
    for (const { person, path, to } of loop.values().flatMap(({ talks }) => talks)) {
      const message = `talking to ${quote(person)} can lead back here without waiting for the player; put this on a response`;
      if (to && loop.has(to)) yield { path, message };
    }
  }
}

/** A dialog runs on through its first Lines, and waits only at the second, or at Responses. */
function earlyTalks(id: string, dialog: Salvaged<Dialog>): Opening['talks'] {
  const entry = graphOf(dialog).byId.get(String(dialog.entry_node_id));
  if (!entry) return [];
  const isLines = ({ node }: Vertex): boolean => node.type === 'Lines';
  const unspoken = reachable([entry], (vertex) => (isSilent(vertex) ? vertex.next : []));
  const run = reachable(
    unspoken.values().filter((vertex) => isSilent(vertex) || isLines(vertex)),
    (vertex) => vertex.next.filter(isSilent),
  );
  return [...run].flatMap(({ node, index }) => {
    const person = 'effects' in node ? node.effects?.talk : undefined;
    return person ? [{ person, path: ['dialogs', id, 'nodes', index, 'effects', 'talk'] }] : [];
  });
}
