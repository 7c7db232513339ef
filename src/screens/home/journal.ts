import type { GameEvent } from '../../game/core/context.ts';
import type { JournalView } from '../../game/home/journal.ts';
import type { About } from '../../game/world/secrets.ts';
import { ATTITUDES } from '../evening/tellings.ts';
import { narrate } from '../news.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { secretPhrase } from '../secrets.ts';
import { joined, moment, type Text, t } from '../text.ts';
import { candlesLine, capital, clockLine, counted, eventLine, roomName, suspicionLine } from '../words.ts';

const SUBJECTS: Record<About, string> = { prize: 'prize', person: 'valuables', sleep: 'sleep' };

function entryLines({ name, room, trust, leavesAt, topics, secrets }: JournalView['guests'][number]): Maybe<Text>[] {
  const stay = leavesAt === undefined ? 'your mark' : t`leaves ${moment(leavesAt)}`;
  const heard = topics.map(({ name, attitude }) => `${ATTITUDES[attitude].phrase} ${name}`);
  return [
    t`**${name}**, ${roomName(room)} · ${stay}${trust > 0 && ` · trust ${trust}`}`,
    heard.length > 0 && t`-# ${capital(heard.join(' · '))}`,
    ...secrets.map((secret) => t`🗝️ …${secretPhrase(secret)}${secret.shared && ' (Everyone knows.)'}`),
  ];
}

export function journalScreen(view: JournalView, events: GameEvent[]): Screen {
  const { clock, moments, guests } = view;
  const shares = guests.flatMap(({ name, secrets }) =>
    secrets.map(({ about, share }) => control(share, `${name}'s ${SUBJECTS[about]}`)),
  );
  return {
    tone: 'calm',
    title: t`Your journal`,
    lines: [
      narrate(events),
      joined([clockLine(clock), clock.next !== 'day' && t`Dawn ${moment(view.dawnAt)}.`], ' '),
      eventLine(view.event),
      candlesLine(view.candles),
      t`⏳ **${counted(moments.left, 'moment')}** in the common room (renewed ${moment(moments.renewedAt)})`,
      suspicionLine(view.suspicion),
      ...guests.flatMap(entryLines),
      guests.length === 0 &&
        t`Nothing on the guests yet. Eavesdrop and charm in the common room, and it is written here.`,
    ],
    menus: [{ placeholder: 'Share a secret with the staff…', options: shares }],
    rows: [[control(view.goals, 'Goals', { emoji: '📜' }), control(view.back, 'Back to the kitchen')]],
  };
}
