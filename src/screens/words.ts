// Turns of phrase that several screens share.
import type { Range } from '../content/schema/basics.ts';
import type { Phase } from '../game/core/context.ts';
import type { ItemView } from '../game/core/items.ts';
import type { Offer, Risk } from '../game/core/offers.ts';
import type { Move } from '../game/theft/prowl.ts';
import type { CandlesView } from '../game/world/candles.ts';
import type { ClockView } from '../game/world/clock.ts';
import type { Secret, Whereabouts } from '../game/world/secrets.ts';
import type { Control, Maybe } from './screen.ts';
import { moment, type Text, t } from './text.ts';

const conjunction = new Intl.ListFormat('en-GB');
const numerals = new Intl.NumberFormat('en-GB');

export const listed = (phrases: string[]): string => conjunction.format(phrases);
export const a = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
export const capital = (phrase: string): string => phrase.replace(/^./u, (first) => first.toUpperCase());
export const counted = (n: number, noun: string): string => `${numerals.format(n)} ${noun}${n === 1 ? '' : 's'}`;
export const coins = (n: number): string => counted(n, 'coin');
export const firstName = (name: string): string => name.split(' ')[0] as string;

export function worth(item: ItemView): string {
  return item.opens ? 'unopened' : coins(item.value);
}

export const WEIGHTS: Record<ItemView['weight'], string> = {
  feather: 'feather-light',
  light: 'light',
  middling: 'of middling weight',
  heavy: 'heavy',
};

const ROOMS: Record<string, string> = {
  east: 'the east wing',
  west: 'the west wing',
  garret: 'the garret',
  snug: 'the snug',
};
export const roomName = (room: string): string => ROOMS[room] ?? `room ${room}`;

export const PHASES: Record<Phase, { name: string; emoji: string; begins: string }> = {
  day: { name: 'Day', emoji: '☀️', begins: 'Dawn' },
  evening: { name: 'Evening', emoji: '🌆', begins: 'Dusk' },
  night: { name: 'Night', emoji: '🌙', begins: 'Nightfall' },
};

export function clockLine({ day, phase, next, changesAt }: ClockView): Text {
  const now = phase === 'day' ? `Day ${day}` : `${PHASES[phase].name} of day ${day}`;
  return t`${PHASES[phase].emoji} **${now}.** ${PHASES[next].begins} ${moment(changesAt)}.`;
}

export function candlesLine({ count, nextAt }: CandlesView): Text {
  return t`🕯️ **${counted(count, 'candle')}**${nextAt !== undefined && t` (another ${moment(nextAt)})`}`;
}

const SPOTS: Partial<Record<Whereabouts['spot'], string>> = {
  neck: 'under the nightshirt',
  finger: 'on a finger',
  fist: 'clutched in a fist',
  pillow: 'under the pillow',
  'under-bed': 'under the bed',
};

function placeOf({ within, spot }: Whereabouts): string {
  return [...within.map((name) => `in the ${name}`), SPOTS[spot]].filter(Boolean).join(' ');
}

export function secretLine(secret: Secret): Text {
  const { guest, room, prize, key } = secret;
  const keeper = key && (key.guest === guest ? '' : ` with ${key.guest} in ${roomName(key.room)},`);
  return t`🗝️ ${guest}, in ${roomName(room)}, has **${a(prize)}** ${placeOf(secret)}.${key && ` The key is${keeper} ${placeOf(key)}.`}`;
}

export function riskOf({ waking, watchman, bluff }: Risk): string {
  const hazards = [waking && `${waking}% wakes`, watchman && `${watchman}% watchman`, bluff && `${bluff}% fails`];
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
