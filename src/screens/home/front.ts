import { viewBoard } from '../../game/world/board.ts';
import { viewGazette } from '../../game/world/tidings.ts';
import { helpScreen } from '../help.ts';
import type { Front } from '../screen.ts';
import { boardScreen } from './board.ts';
import { journalScreen } from './journal.ts';
import { kitchenScreen } from './kitchen.ts';
import { prologueScreen } from './prologue.ts';
import { awayScreen, gazetteScreen } from './tidings.ts';

declare module '../screen.ts' {
  interface Pages {
    help: true;
    gazette: true;
  }
}

export const home = {
  screens: { kitchen: kitchenScreen, prologue: prologueScreen, journal: journalScreen, away: awayScreen },
  pages: {
    help: ({ world }, topic) => helpScreen(world.content.balance, topic),
    gazette: ({ world }, day) => gazetteScreen(viewGazette(world, Number(day) || 0)),
  },
  posts: {
    board: (world) => boardScreen(viewBoard(world)),
    gazette: (world, day) => gazetteScreen(viewGazette(world, day)),
  },
} satisfies Front;
