import { viewRaidBoard } from '../../game/raid/board.ts';
import { raidCalls } from '../../game/raid/calls.ts';
import { findCrew, getCrew, seatOf } from '../../game/raid/crew.ts';
import type { Report, Session } from '../../game/session.ts';
import { fightScreen } from '../fight/fight.ts';
import { strollScreen } from '../house/stroll.ts';
import type { Front } from '../screen.ts';
import { raidBoardScreen } from './board.ts';
import { hiringScreen } from './hiring.ts';
import { lobbyScreen } from './lobby.ts';

declare module '../screen.ts' {
  interface Calls extends Record<keyof typeof raidCalls | 'panel', true> {}
}

function calling(call: keyof typeof raidCalls): (session: Session, key: number) => Report {
  return (session, key) => session.attempt((turn) => raidCalls[call](turn, key));
}

export const raids = {
  screens: { stroll: strollScreen, lobby: lobbyScreen, hiring: hiringScreen, fight: fightScreen },
  calls: {
    join: calling('join'),
    start: calling('start'),
    distract: calling('distract'),
    panel(session, key) {
      const crew = findCrew(session.world, key);
      return { ...session.look(), refused: crew && seatOf(crew, session.playerId) ? undefined : 'not-in-crew' };
    },
  },
  posts: { raid: (world, id) => raidBoardScreen(viewRaidBoard(world, getCrew(world, id))) },
} satisfies Front;
