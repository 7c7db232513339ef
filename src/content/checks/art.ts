// Every icon, head and beard is one that can be drawn.
import peeps from '@dicebear/styles/open-peeps.json' with { type: 'json' };
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { type Fault, quote, suggester } from '../problem.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';

const FACES = ['people.*.face', 'prologue.face', 'hands.*.face', 'targets.*.guard.face'];

const ART = {
  icon: {
    known: new Set(Object.keys(gameIcons.icons)),
    named: ['items.*.icon', 'objects.*.icon', 'foes.*.icon', 'tilesets.*.*.icon'],
  },
  head: {
    known: new Set(Object.keys(peeps.components.head.variants)),
    named: [...FACES.map((face) => `${face}.head`), 'looks.kinds.*.heads.*'],
  },
  beard: {
    known: new Set(Object.keys(peeps.components.facialHair.variants)),
    named: [...FACES.map((face) => `${face}.beard`), 'looks.kinds.*.beards.*'],
  },
};

export function* checkArt({ content }: Draft): Generator<Fault> {
  for (const [kind, { known, named }] of Object.entries(ART)) {
    const suggest = suggester(known);
    for (const [name, path] of find<string>(content, ...named)) {
      if (!known.has(name)) yield { path, message: `there is no ${kind} ${quote(name)}${suggest(name)}` };
    }
  }
}
