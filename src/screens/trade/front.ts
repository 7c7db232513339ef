import { callOff, openTrade } from '../../game/trade/asking.ts';
import { viewTerms } from '../../game/trade/table.ts';
import { allTrades } from '../../game/trade/trades.ts';
import type { Front } from '../screen.ts';
import { tradeScreen } from './table.ts';
import { publicTradeScreen } from './terms.ts';

declare module '../screen.ts' {
  interface Calls extends Record<'trade' | 'untrade', true> {}
}

export const trade = {
  screens: { trade: tradeScreen },
  calls: {
    trade: (session, key) => session.attempt((turn) => openTrade(turn, key)),
    untrade: (session, key) => session.attempt((turn) => callOff(turn, key)),
  },
  posts: { trade: (world, id) => publicTradeScreen(viewTerms(world, allTrades.get(world.db, id))) },
} satisfies Front;
