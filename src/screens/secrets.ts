// Secrets, in words.
import type { Secret, Whereabouts } from '../game/world/secrets.ts';
import { type Text, t } from './text.ts';
import { a, listed, roomName } from './words.ts';

const SPOTS: Partial<Record<Whereabouts['spot'], string>> = {
  neck: 'under the nightshirt',
  finger: 'on a finger',
  fist: 'clutched in a fist',
  pillow: 'under the pillow',
  'under-bed': 'under the bed',
};

const BENEFITS: Record<Secret['about'], string> = {
  prize: 'Its odds are halved.',
  person: 'Your touch is lighter there.',
  sleep: 'Light sleep costs you less.',
};

function placeOf({ within, spot }: Whereabouts): string {
  return [...within.map((name) => `in the ${name}`), SPOTS[spot]].filter(Boolean).join(' ');
}

/** What follows the guest's name. */
export function secretPhrase({ guest, prize, worn, traits }: Secret): Text {
  if (traits) return traits.length > 0 ? t`is known for this: **${listed(traits)}**.` : t`sleeps like anyone else.`;
  if (worn) {
    const things = listed(worn.map((each) => `${a(each.name)} ${placeOf(each)}`));
    return things ? t`sleeps with **${things}**.` : t`keeps nothing about them in bed.`;
  }
  if (!prize) return t`has no prize.`;
  const { key } = prize;
  const keeper = key && (key.guest === guest ? '' : ` with ${key.guest} in ${roomName(key.room)},`);
  return t`has **${a(prize.name)}** ${placeOf(prize)}.${key && ` The key is${keeper} ${placeOf(key)}.`}`;
}

export function secretLine(secret: Secret): Text {
  return t`🗝️ ${secret.guest}, in ${roomName(secret.room)}, ${secretPhrase(secret)}`;
}

/** At the bedside, where it is put to use. */
export function secretAtHand(secret: Secret): Text {
  const helps = secret.about !== 'prize' || secret.prize;
  return t`🗝️ ${secret.guest} ${secretPhrase(secret)} ${helps && BENEFITS[secret.about]}`;
}
