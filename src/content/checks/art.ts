// Every icon, head and beard is one that can be drawn.
import peeps from '@dicebear/styles/open-peeps.json' with { type: 'json' };
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { didYouMean, type Fault, type Path, quote } from '../problem.ts';
import type { Face } from '../schema/people.ts';
import type { Draft } from './draft.ts';

const ART = {
  icon: new Set(Object.keys(gameIcons.icons)),
  head: new Set(Object.keys(peeps.components.head.variants)),
  beard: new Set(Object.keys(peeps.components.facialHair.variants)),
};

export function* checkArt({ content: { items, people, looks, prologue } }: Draft): Generator<Fault> {
  for (const [id, { icon }] of items) yield* checkPart('icon', icon, ['items', id, 'icon']);
  for (const [id, { face }] of people) yield* checkFace(face, ['people', id, 'face']);
  if (prologue) yield* checkFace(prologue.face, ['prologue', 'face']);
  for (const [kind, { heads, beards }] of looks?.kinds.entries() ?? []) {
    const at = ['looks', 'kinds', kind];
    for (const [index, head] of heads.entries()) yield* checkPart('head', head, [...at, 'heads', index]);
    for (const [index, beard] of beards.entries()) yield* checkPart('beard', beard, [...at, 'beards', index]);
  }
}

function* checkFace({ head, beard }: Face, at: Path): Generator<Fault> {
  yield* checkPart('head', head, [...at, 'head']);
  if (beard) yield* checkPart('beard', beard, [...at, 'beard']);
}

function* checkPart(kind: keyof typeof ART, name: string, path: Path): Generator<Fault> {
  if (!ART[kind].has(name)) yield { path, message: `there is no ${kind} ${quote(name)}${didYouMean(name, ART[kind])}` };
}
