import type { GameEvent } from '../../game/core/context.ts';
import type { CharmingView } from '../../game/evening/charming.ts';
import type { About } from '../../game/world/secrets.ts';
import type { Mood } from '../../pictures/scene.ts';
import { facing } from '../dialog/speech.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { capital, counted, listed } from '../words.ts';
import { chore } from './room.ts';
import { ATTITUDES } from './tellings.ts';

const QUESTIONS: Record<About, { label: string; description: string }> = {
  prize: { label: 'Brought anything nice?', description: 'Where the prize is, and its key. Halves its odds' },
  person: { label: 'Keep your valuables close?', description: 'What is on them in bed. A lighter touch there' },
  sleep: { label: 'Do you sleep well?', description: 'How they sleep. Light sleep costs you less' },
};

const STATES: Record<CharmingView['state'], { mood: Mood; advice: string }> = {
  guarded: { mood: 'wary', advice: 'Find the topic that they love, and they will answer questions.' },
  open: { mood: 'pleased', advice: 'Ask now, or warm them further. Each question is riskier than the last.' },
  offended: { mood: 'angry', advice: 'They will have no more to do with you until dusk.' },
  gone: { mood: 'calm', advice: 'They have paid their bill and gone.' },
};

export function charmingScreen(view: CharmingView, events: GameEvent[]): Screen {
  const { topics, questions, warmth, state } = view;
  const { mood, advice } = STATES[state];
  const told = state !== 'offended' && state !== 'gone' && questions.length === 0;
  const sore = topics.filter(({ attitude }) => attitude === 'sore').map(({ name }) => name);
  const loved = topics.find(({ attitude, raise }) => attitude === 'fond' && raise);
  const raises = topics
    .toSorted((a, b) => Number(b === loved) - Number(a === loved))
    .map(({ name, attitude, raise }) => {
      const { emoji, phrase } = attitude ? ATTITUDES[attitude] : { emoji: '❔', phrase: 'may love or hate' };
      return chore(raise, capital(name), { emoji, description: capital(`${phrase} ${name}`) }, 'offends');
    });
  const asks = questions.map(({ about, ask }) =>
    chore(ask, QUESTIONS[about].label, { description: QUESTIONS[about].description }, 'offends'),
  );
  return {
    tone: state === 'offended' ? 'uneasy' : state === 'open' ? 'good' : 'calm',
    ...facing(view.speaker, { phase: view.phase, mood, warmth }),
    lines: [
      narrate(events),
      t`${told ? 'You know all that they could tell you.' : loved ? `Bring up ${loved.name}, and they will answer questions.` : advice}`,
      state === 'guarded' && t`-# Any topic that they can bear adds warmth, which makes questions safer.`,
      sore.length > 0 && t`-# Keep off ${listed(sore)}.`,
      t`❤️ Warmth **${warmth.level}** · ⏳ **${counted(view.moments, 'moment')}** left today`,
    ],
    menus: [
      { placeholder: 'Ask…', options: asks },
      { placeholder: 'Talk of…', options: raises },
    ],
    rows: [
      [control(view.back, 'Excuse yourself', { style: [...asks, ...raises].some(Boolean) ? undefined : 'primary' })],
    ],
  };
}
