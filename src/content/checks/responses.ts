// The responses of a node can be told apart, and some of them can be chosen.
import { type Fault, quote } from '../problem.ts';
import type { Response } from '../schema/dialog.ts';
import { FAULTY, type Salvaged } from '../shapes.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';

const MENUS = 'dialogs.*.nodes.*.options';

export function* checkResponses({ content }: Draft): Generator<Fault> {
  for (const [options, at] of find<Salvaged<Response>[]>(content, MENUS, 'maps.*.places.*.uses')) {
    const seen = new Map<string, number>();
    for (const [index, response] of options.entries()) {
      // Its fault may be a misspelt `when`.
      if (FAULTY in response) continue;
      const { text, when, locked } = response;
      const first = seen.getOrInsert(JSON.stringify([text, when]), index);
      if (first !== index) {
        const message = `${at.at(-1)}[${first}] has this text too, and the same "when"; change one (found ${quote(text)})`;
        yield { path: [...at, index, 'text'], message };
      }
      if (locked && !when) {
        yield { path: [...at, index, 'locked'], message: `this needs a "when" to unlock it (found ${quote(locked)})` };
      }
    }
  }
}

export function* warnOfGatedMenus({ content }: Draft): Generator<Fault> {
  for (const [options, at] of find<Response[]>(content, MENUS)) {
    const message = 'every response has "when" or "once", so a player may find none to choose';
    if (options.every(({ when, once }) => when || once)) yield { path: at.slice(0, -1), message };
  }
}
