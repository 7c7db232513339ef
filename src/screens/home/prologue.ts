import type { PrologueView } from '../../game/home/prologue.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { secretLine } from '../secrets.ts';
import { type Text, t } from '../text.ts';

function script({ step, landlady, sleeper, secret }: PrologueView): {
  title: string;
  lines: Maybe<Text>[];
  next: string;
  skip: string;
} {
  switch (step) {
    case 'rob':
      return {
        title: 'Welcome to the Crooked Candle',
        lines: [
          t`${landlady.name} looks you up and down. “New staff? Good. We serve the guests by evening and rob them by night, and we are short-handed for the second part.”`,
          t`“**${sleeper}** has passed out in the snug, beside a full bag. Take a candle, and bring me back something shiny.”`,
        ],
        next: 'Take the candle',
        skip: 'Skip the lesson',
      };
    case 'sell':
      return {
        title: 'Not on my table',
        lines: [
          t`“Very nice,” says ${landlady.name}. “Now get it out of my kitchen. There is a man in the cellar who asks no questions.”`,
        ],
        next: 'See the fence',
        skip: 'Skip the lesson',
      };
    case 'secret':
      return {
        title: 'You will do',
        lines: [
          t`${landlady.name} leans in. “That one would have slept through a fire. Upstairs they wake. But I carried the bags up myself, so listen.”`,
          secret && secretLine(secret),
          t`-# Taking a prize can always wake its owner. Knowing where it lies halves the odds.`,
        ],
        next: 'Go upstairs',
        skip: 'Later',
      };
  }
}

export function prologueScreen(view: PrologueView): Screen {
  const { landlady, candles, step } = view;
  const { title, lines, next, skip } = script(view);
  return {
    tone: 'calm',
    title: t`${title}`,
    picture: {
      scene: { kind: 'kitchen', face: landlady.face, mood: step === 'rob' ? 'wary' : 'pleased', haul: [], candles },
      alt: `${landlady.name}, the landlady, at her kitchen table.`,
    },
    lines,
    rows: [
      [control(view.next, next, { emoji: step === 'sell' ? '💰' : '🕯️', style: 'primary' }), control(view.skip, skip)],
    ],
  };
}
