// Turns of phrase that several screens share.
import type { Range } from '../content/schema/basics.ts';
import type { Phase } from '../game/core/context.ts';
import type { ItemView } from '../game/core/items.ts';
import type { Offer, Risk } from '../game/core/offers.ts';
import type { SuspicionView } from '../game/morning/suspicion.ts';
import type { Move } from '../game/theft/prowl.ts';
import type { CandlesView } from '../game/world/candles.ts';
import type { ClockView } from '../game/world/clock.ts';
import type { EventView } from '../game/world/events.ts';
import { roomName } from '../game/world/rooms.ts';
import type { Control, Maybe } from './screen.ts';
import { moment, type Text, t } from './text.ts';

const conjunction = new Intl.ListFormat('en-GB');
const numerals = new Intl.NumberFormat('en-GB');

export const listed = (phrases: string[]): string => conjunction.format(phrases);

/** Names that take no article, and those that take "some": plurals, and stuff that is not counted. */
const DEFINITE = /^(the |(two|three|four|five|six|seven|eight|nine|ten) |\p{Lu}\p{Ll}+'s )/u;
const UNCOUNTED = /([^su']s(?<!\b(lens|canvas|atlas))|\b(soup|tea|water|wine|sailcloth))$/;

export function a(noun: string): string {
  if (DEFINITE.test(noun)) return noun;
  const [head = noun] = noun.split(/ (?:of|in|from|for) /);
  if (UNCOUNTED.test(head)) return `some ${noun}`;
  return `${/^(?!uni[cfotv]|use|eu|one\b)([aeiou]|hon[eo][su]|hour|heir)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export const capital = (phrase: string): string => phrase.replace(/^./u, (first) => first.toUpperCase());
export const uncapital = (phrase: string): string => phrase.replace(/^./u, (first) => first.toLowerCase());
export const counted = (n: number, noun: string): string => `${numerals.format(n)} ${noun}${n === 1 ? '' : 's'}`;
export const coins = (n: number): string => counted(n, 'coin');
/** "Ada" for Ada Finch, but all of Lady Marchpane. */
export const firstName = (name: string): string =>
  /^(Lady|Lord|Sir|Dame|Mr|Mrs|Miss|Madame|Doctor|Captain|Colonel|Major|Mother|Father|Brother|Sister|Professor|Widow|Old|The) /.test(
    name,
  )
    ? name
    : (name.split(' ')[0] as string);
export const signed = (n: number): string => `${n < 0 ? '−' : '+'}${Math.abs(n)}`;

export function worth(item: ItemView): string {
  return item.opens ? 'unopened' : coins(item.value);
}

export const WEIGHTS: Record<ItemView['weight'], string> = {
  feather: 'feather-light',
  light: 'light',
  middling: 'of middling weight',
  heavy: 'heavy',
};

export { roomName };

export const PHASES: Record<Phase, { name: string; emoji: string; begins: string }> = {
  day: { name: 'Day', emoji: '☀️', begins: 'Dawn' },
  evening: { name: 'Evening', emoji: '🌆', begins: 'Dusk' },
  night: { name: 'Night', emoji: '🌙', begins: 'Nightfall' },
};

export function clockLine({ day, phase, next, changesAt }: ClockView): Text {
  const now = phase === 'day' ? `Day ${day}` : `${PHASES[phase].name} of day ${day}`;
  return t`${PHASES[phase].emoji} **${now}.** ${PHASES[next].begins} ${moment(changesAt)}.`;
}

export function eventLine(event: EventView | undefined): Maybe<Text> {
  return event && t`📣 **${capital(event.name)}.** ${event.text} It ends ${moment(event.endsAt)}.`;
}

export function suspicionLine({ level, searchAt, guards }: SuspicionView): Maybe<Text> {
  if (level >= searchAt)
    return t`🚨 **Suspicion ${level}: the magistrate will search you at dawn.** Sell your loot, or serve until it is under ${searchAt}.`;
  const brought = guards.length > 0 && ` New marks bring ${listed(guards)}.`;
  return level > 0 && t`👁️ **Suspicion ${level}** (a search at ${searchAt}).${brought} Honest work lowers it.`;
}

export function candlesLine({ count, nextAt }: CandlesView): Text {
  return t`🕯️ **${counted(count, 'candle')}**${nextAt !== undefined && t` (another ${moment(nextAt)})`}`;
}

/** `failing` is what it is called when a gamble does not come off. Two hazards must still fit a button. */
export function riskOf({ waking, watchman, fails }: Risk, failing = 'fails'): string {
  const hazards = [
    waking && `${waking}% wakes`,
    watchman && `${watchman}% ${waking ? 'seen' : 'watchman'}`,
    fails && `${fails}% ${failing}`,
  ];
  return hazards.filter(Boolean).join(', ') || 'safe';
}

/** "1 beat · sleep −2 to −5 · noise +1" */
export function termsOf({ beats, sleep, noise }: Move): string {
  const span = (name: string, sign: string, [least, most]: Range): string | false =>
    most > 0 && `${name} ${least === most ? '' : `${least > 0 ? sign : ''}${least} to `}${sign}${most}`;
  return [counted(beats, 'beat'), span('sleep', '−', sleep), span('noise', '+', noise) || 'silent']
    .filter(Boolean)
    .join(' · ');
}

/** A control that says what it risks and costs. A move that takes no time has nothing to say. */
export function risky(move: Maybe<Move | Offer>, label: string, more: Partial<Control> = {}): Maybe<Control> {
  if (!move) return undefined;
  if (!('beats' in move)) return { label, action: move, ...more };
  const description = [termsOf(move), more.description].filter(Boolean).join(' · ');
  return { action: move, ...more, label: `${label} · ${riskOf(move.risk)}`, description };
}
