import { viewRaidBoard } from '../../game/raid/board.ts';
import { raidCalls } from '../../game/raid/calls.ts';
import { findCrew, getCrew, seatOf } from '../../game/raid/crew.ts';
import type { Report, Session } from '../../game/session.ts';
import { fightScreen } from '../fight/fight.ts';
import { strollScreen } from '../house/stroll.ts';
import { narrate, REFUSALS } from '../news.ts';
import { notice } from '../notices.ts';
import type { Front, Screen } from '../screen.ts';
import { t } from '../text.ts';
import { raidBoardScreen } from './board.ts';
import { hiringScreen } from './hiring.ts';
import { lobbyScreen } from './lobby.ts';

declare module '../screen.ts' {
  interface Calls extends Record<keyof typeof raidCalls | 'panel', true> {}
}

/** Somebody outside the crew is told how it went, and not shown whatever else they were doing. */
function calling(call: keyof typeof raidCalls): (session: Session, key: number) => Report | Screen {
  return (session, key) => {
    const report = session.attempt((turn) => raidCalls[call](turn, key));
    const { refused, news } = report;
    if (refused && refused !== 'busy') return turnedAway(refused);
    return call === 'distract' ? notice('good', t`A timely noise`, [narrate(news)]) : report;
  };
}

function turnedAway(reason: keyof typeof REFUSALS): Screen {
  return notice('uneasy', t`Not this time`, [REFUSALS[reason]]);
}

export const raids = {
  screens: { stroll: strollScreen, lobby: lobbyScreen, hiring: hiringScreen, fight: fightScreen },
  calls: {
    join: calling('join'),
    start: calling('start'),
    distract: calling('distract'),
    panel(session, key) {
      const crew = findCrew(session.world, key);
      if (crew && seatOf(crew, session.playerId)) return session.look();
      return turnedAway(crew?.stage === 'out' ? 'under-way' : 'raid-over');
    },
  },
  posts: { raid: (world, id) => raidBoardScreen(viewRaidBoard(world, getCrew(world, id))) },
} satisfies Front;
