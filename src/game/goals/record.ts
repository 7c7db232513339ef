// Turns what the other systems tell a player into deeds, so that they need know nothing of goals.
import type { Events, GameEvent, Turn } from '../core/context.ts';
import { findCrew } from '../raid/crew.ts';
import { scaleDebt } from './debt.ts';
import { did, tallyOf } from './deeds.ts';

type Recorders = { [K in keyof Events]?: (turn: Turn, event: Events[K]) => void };

function collect(turn: Turn, ids: string[]): void {
  for (const id of ids) did(turn, 'collect', id);
}

const RECORDERS: Recorders = {
  took(turn, { item, prize, gave, owned }) {
    collect(turn, [item.id]);
    if (owned) return;
    did(turn, 'steal', item.id);
    if (prize) did(turn, 'prize', item.id);
    if (gave) did(turn, 'swap');
    if (turn.stack.some(({ kind, state }) => kind === 'outing' && state.focus === 'ring')) did(turn, 'ring');
  },
  untied: (turn, { contents }) =>
    collect(
      turn,
      contents.map(({ id }) => id),
    ),
  unlocked: (turn) => did(turn, 'strongbox'),
  tidied: (turn) => did(turn, 'tidy'),
  'outing-ended'(turn, { ending, practice, things, stolen }) {
    const recap = turn.stack.find((frame) => frame.kind === 'recap')?.state;
    if (practice || !recap) return;
    // A crowd that arrives between two dawns must not pay off a debt that was made for one.
    if (tallyOf(turn, 'loot') === 0) scaleDebt(turn);
    const target = findCrew(turn, recap.crewId ?? 0)?.target;
    if (things > 0) did(turn, target ? 'raid' : 'outing', target ?? undefined);
    if (ending === 'bluffed') did(turn, 'bluff');
    did(turn, 'loot', undefined, stolen);
  },
  served: (turn, { tip }) => tip !== undefined && did(turn, 'serve'),
  overheard: (turn) => did(turn, 'overhear'),
  learned: (turn) => turn.stack.at(-1)?.kind === 'charming' && did(turn, 'charm'),
  shared: (turn) => did(turn, 'share'),
  roped: (turn) => did(turn, 'chest'),
  heaved: (turn) => did(turn, 'chest'),
  watching: (turn) => did(turn, 'help'),
  soothed: (turn) => did(turn, 'help'),
  'star-found': (turn) => did(turn, 'star'),
  'fight-over': (turn, { outcome, foe }) => outcome === 'won' && did(turn, 'win', foe),
};

export function recordDeeds<K extends keyof Events>(turn: Turn, event: GameEvent<K>): void {
  (RECORDERS[event.type] as Recorders[K])?.(turn, event);
}
