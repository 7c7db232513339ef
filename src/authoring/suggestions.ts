// What a form can guess from a name, so that it need not ask.
import { crc32 } from 'node:zlib';
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import type { Content } from '../content/content.ts';
import { loadShipped } from '../content/load.ts';
import type { Face, PRIZE_PLACES } from '../content/schema/people.ts';
import type { Item } from '../content/schema/things.ts';
import { draw } from '../game/core/chance.ts';

/** For a name that suggests too few. */
const ANYTHING = ['swap-bag', 'cut-diamond', 'jewel-crown', 'trophy-cup', 'pocket-watch', 'tied-scroll'];

/** Words that say what a thing is made of, or looks like. */
const SUBSTANCES: [RegExp, string, string?][] = [
  [/\b(gold|golden|gilt|gilded|brass)\b/, 'metal', '#e9b23c'],
  [/\b(silver|pewter|tin|steel|iron)\b/, 'metal', '#c9d1d8'],
  [/\b(copper|bronze)\b/, 'metal', '#c47a45'],
  [/\b(ruby|garnet)\b/, 'glass', '#d23b4a'],
  [/\b(emerald|jade)\b/, 'glass', '#4fb07a'],
  [/\b(glass|crystal|diamond|sapphire)\b/, 'glass'],
  [/\b(wooden|oak|carved)\b/, 'wood'],
  [/\b(silk|velvet|lace|woollen|knitted|stuffed)\b/, 'cloth'],
  [/\b(stone|marble|ivory|bone)\b/, 'stone'],
];

/** The words of a name, the most telling first: "cup", "silver" and then "kings", for "silver cup of kings". */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]s\b/gu, '');
  const phrases = plain.split(/\b(?:of|from|with|in|for)\b/);
  const words = phrases.flatMap((phrase) => phrase.match(/[a-z]{3,}/g)?.toReversed() ?? []);
  return words.filter((word) => !['the', 'and'].includes(word)).map((word) => word.replace(/(?<=..[^s])s$/, ''));
}

/** Sharing a telling word counts for much, and each word that is not shared counts a little against. */
function likeness(wanted: string[], other: string[]): number {
  const shared = wanted.reduce(
    (sum, word, i) => sum + (other.includes(word) ? (other[0] === word ? 12 : 8) / (i + 1) ** 2 : 0),
    0,
  );
  return shared && shared - other.filter((word) => !wanted.includes(word)).length / 100;
}

let named: { words: string[]; icon: string; item?: Item }[] | undefined;

/** Icons by their own names, and by those of the shipped items that use them. */
function likest(name: string): NonNullable<typeof named> {
  named ??= [
    ...loadShipped()
      .items.values()
      .map((item) => ({ words: wordsOf(item.name), icon: item.icon, item })),
    ...Object.keys(gameIcons.icons).map((icon) => ({ words: wordsOf(icon), icon })),
  ];
  const wanted = wordsOf(name);
  const scored = named.map((each) => ({ each, score: likeness(wanted, each.words) })).filter(({ score }) => score > 0);
  return scored.toSorted((a, b) => b.score - a.score).map(({ each }) => each);
}

export function iconsFor(name: string): string[] {
  return [...new Set([...likest(name).map(({ icon }) => icon), ...ANYTHING])].slice(0, ANYTHING.length);
}

export function looksOf(name: string): Pick<Item, 'icon' | 'material' | 'colour'> {
  const [, substance, colour] = SUBSTANCES.find(([words]) => words.test(name.toLowerCase())) ?? [];
  const like = likest(name).find(({ item, words }) => item && words[0] === wordsOf(name)[0])?.item;
  const material = substance ?? like?.material ?? 'metal';
  return {
    icon: iconsFor(name)[0] as string,
    material,
    colour: substance ? colour : like?.colour,
  };
}

export function hidingPlaceOf(name: string): (typeof PRIZE_PLACES)[number] {
  const [noun = ''] = wordsOf(name);
  if (/^(ring|signet)$/.test(noun)) return 'finger';
  return /^(necklace|locket|pendant|amulet|medal|medallion|chain|pearl)$/.test(noun) ? 'neck' : 'pillow';
}

/** The same `seed` gives the same face. A name is no guide to a beard, so there is none unless it is asked for. */
export function faceFor({ looks }: Content, seed: string, { bearded = false } = {}): Face {
  let part = 0;
  const pick = <T>(options: readonly T[]): T => draw(options, crc32(seed), part++);
  const { heads, beards } = pick(looks.kinds);
  return {
    head: pick(heads),
    beard: bearded ? pick([undefined, ...beards]) : undefined,
    skin: pick(looks.skins),
    hair: pick(looks.hair),
    clothes: pick(looks.clothes),
  };
}
