// The last few things that a crew has done.
import type { CrewView } from '../../game/raid/board.ts';
import type { LogEntry } from '../../game/raid/crew.ts';
import type { Maybe } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { a, coins, firstName } from '../words.ts';
import { FATES, nameOf } from './crew.ts';

function deed({ event }: LogEntry): Maybe<Text> {
  switch (event.type) {
    case 'took':
      return event.pouched
        ? t`drops a **key** in the crew's pouch`
        : t`lifts ${event.prize && '✨ '}${a(event.item.name)}`;
    case 'clatter':
      return t`makes a racket (🔔 +${event.noise})`;
    case 'woke':
      return t`wakes somebody up`;
    case 'dog-stirred':
      return t`stirs the dog`;
    case 'unlocked':
      return t`${event.picked ? 'picks' : 'unlocks'} ${a(event.name)}`;
    case 'watching':
      return t`keeps watch`;
    case 'soothed':
      return t`hums ${firstName(event.name)} deeper under`;
    case 'roped':
      return t`gets a rope round the ${event.name}, and **needs a hand**`;
    case 'heaved':
      return t`hauls out the ${event.name} (${coins(event.worth)})`;
    case 'struck-deserter':
      return t`boxes the ears of ${event.name}`;
    case 'distracted':
      return t`drops a tray of pewter two streets away, and the dog goes to look`;
    case 'left-crew':
      return t`${FATES[event.fate]}${event.worth > 0 && ` with ${coins(event.worth)} for the pot`}`;
    default:
      return undefined;
  }
}

export function logLines({ log, seats }: CrewView, most: number): Text[] {
  return log.slice(-most).map((entry) => {
    const { by, event } = entry;
    if (event.type === 'hand-says') return t`-# ${event.name} ${event.text}.`;
    return t`-# ${nameOf(seats.find(({ id }) => id === by) ?? { id: by })} ${deed(entry)}.`;
  });
}
