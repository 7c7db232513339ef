// A `{word}` in a text is one that the game fills in.
import { didYouMean, type Fault, quote } from '../problem.ts';
import { PLACEHOLDERS } from '../schema/dialog.ts';
import { valuesOf } from './clauses.ts';
import type { Draft } from './draft.ts';
import { type Found, find } from './find.ts';

const SPEECH = [
  'dialogs.*.nodes.*.text.*',
  'dialogs.*.nodes.*.options.*.text',
  'dialogs.*.nodes.*.options.*.locked',
  'people.*.says.*.text.*',
  'people.*.mutters.*',
  'archetypes.*.says.*.text.*',
  'archetypes.*.mutters.*',
  'topics.*.fond.*',
  'topics.*.sore.*',
  'topics.*.mild.*',
];

/** The whole server reads the gazette, so a slip there is refused. */
export function checkGazette(draft: Draft): Generator<Fault> {
  return unfilled(valuesOf(draft, 'gazette'));
}

export function warnOfBraces({ content }: Draft): Generator<Fault> {
  return unfilled(find(content, ...SPEECH, 'events.*.text'));
}

function* unfilled(texts: Found<string>[]): Generator<Fault> {
  for (const [text, path] of texts) {
    for (const written of new Set(text.match(/\{[^{}\n]+\}/g))) {
      const word = written.slice(1, -1);
      if (path[0] === 'events') {
        yield { path, message: `an event has no speaker to fill in ${quote(written)}` };
      } else if (!PLACEHOLDERS.some((each) => each === word)) {
        const hint = didYouMean(word, PLACEHOLDERS) || `; the placeholders are ${PLACEHOLDERS.join(', ')}`;
        yield { path, message: `there is no placeholder ${quote(written)}${hint}` };
      }
    }
  }
}
