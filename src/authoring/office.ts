// Wires a game to its servers' own content.
import type { Content } from '../content/content.ts';
import { Game, type GameOptions } from '../game/game.ts';
import type { Shards } from '../store/shards.ts';
import { Checker } from './checker.ts';
import type { Office } from './desk.ts';
import { Library } from './library.ts';
import { Sandboxes } from './sandboxes.ts';

export function openOffice(options: GameOptions & { folder: string; shards: Shards }): Office & AsyncDisposable {
  const checker = new Checker();
  const library = new Library(options.inns, options.content, checker);
  const contentOf = (innId: string): Content => library.contentOf(innId);
  const sandboxes = new Sandboxes({ ...options, contentOf });
  return {
    game: new Game({ ...options, contentOf }),
    library,
    checker,
    sandboxes,
    audit: (innId) => checker.audit(options.inns.path(innId)),
    [Symbol.asyncDispose](): Promise<void> {
      sandboxes.close();
      return checker.close();
    },
  };
}
