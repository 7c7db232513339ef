import type { GameEvent, Lack } from '../../game/core/context.ts';
import type { DialogView, ResponseView } from '../../game/dialog/conversation.ts';
import { narrate } from '../news.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { a, coins, counted, riskOf } from '../words.ts';
import { facing, spoken } from './speech.ts';

/** What a phone shows of a button and of a menu's option, and how many buttons leave room for the picture. */
const FITS = { button: 36, option: 50, buttons: 5 };

export function reasonFor(locked: string | Lack): string {
  if (typeof locked === 'string') return locked;
  if ('coins' in locked) return `needs ${coins(locked.coins)}`;
  if ('candles' in locked) return `needs ${counted(locked.candles, 'candle')}`;
  if ('item' in locked) return `needs ${a(locked.item)}`;
  if ('reason' in locked) return locked.reason;
  if ('engaged' in locked) return 'somebody else has their attention';
  return 'room' in locked ? 'your sack is too full' : 'you know all that they could tell';
}

const quotes = (text: string, price: number): boolean => text.split(/\D+/).includes(`${price}`);

/** A price that the text gives already is not given twice. */
export function termsOf({ text, say, price }: ResponseView): string {
  const unsaid = price > 0 && !quotes(text, price);
  const terms = [unsaid && coins(price), say?.risk.fails && riskOf(say.risk)];
  return terms.map((term) => (term ? ` · ${term}` : '')).join('');
}

export function lockedLine({ text, locked }: ResponseView): Maybe<Text> {
  if (locked === undefined) return undefined;
  const priced = typeof locked === 'object' && 'coins' in locked && quotes(text, locked.coins);
  return t`-# 🔒 ${text} ${priced ? '· more than you have' : `(${reasonFor(locked)})`}`;
}

export function dialogScreen(view: DialogView, events: GameEvent[]): Screen {
  const open = view.responses.filter((response) => response.say);
  const inMenu = open.length > FITS.buttons;
  const isLong = (response: ResponseView): boolean =>
    (response.text + termsOf(response)).length > (inMenu ? FITS.option : FITS.button);
  // Responses that a control would cut short are numbered, and written out in full.
  const numbered = open.some(isLong);
  const controls = open.map((response, i) => {
    const words = numbered ? `${i + 1}${inMenu ? `. ${response.text}` : ''}` : response.text;
    const terms = termsOf(response);
    return inMenu
      ? control(response.say, words, { description: terms.slice(3) || undefined })
      : control(response.say, words + terms, { style: 'primary' });
  });
  const over = open.length === 0 && !view.onward;
  return {
    tone: view.speaker.loss || view.mood === 'angry' ? 'uneasy' : 'calm',
    ...facing(view.speaker, view),
    lines: [
      view.asked !== undefined && t`-# You: ${view.asked}`,
      ...view.said.map(spoken),
      narrate(events),
      ...open.map((response, i) => numbered && t`**${i + 1}** ${response.text}${termsOf(response)}`),
      ...view.responses.map(lockedLine),
    ],
    menus: [{ placeholder: 'Say…', options: inMenu ? controls : [] }],
    rows: [
      inMenu ? [] : controls,
      [
        control(view.onward, 'Continue', { style: 'primary' }),
        control(view.leave, 'Leave', { style: over ? 'primary' : undefined }),
      ],
    ],
  };
}
