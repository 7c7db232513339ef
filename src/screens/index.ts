// Which screen shows which view.
import type { GameEvent, Kind, ViewOf, World } from '../game/core/context.ts';
import { viewRaidBoard } from '../game/raid/board.ts';
import { findCrew, getCrew, seatOf } from '../game/raid/crew.ts';
import { raidCalls } from '../game/raid/lobby.ts';
import type { Report, Session } from '../game/session.ts';
import { viewBoard } from '../game/world/board.ts';
import type { Subject } from '../game/world/outbox.ts';
import { viewGazette } from '../game/world/tidings.ts';
import { companyScreen } from './dialog/company.ts';
import { dialogScreen } from './dialog/dialog.ts';
import { charmingScreen } from './evening/charming.ts';
import { commonRoomScreen } from './evening/common-room.ts';
import { listeningScreen } from './evening/listening.ts';
import { servingScreen } from './evening/serving.ts';
import { fightScreen } from './fight/fight.ts';
import { helpScreen } from './help.ts';
import { boardScreen } from './home/board.ts';
import { journalScreen } from './home/journal.ts';
import { kitchenScreen } from './home/kitchen.ts';
import { prologueScreen } from './home/prologue.ts';
import { awayScreen, gazetteScreen } from './home/tidings.ts';
import { strollScreen } from './house/stroll.ts';
import { fenceScreen } from './loot/fence.ts';
import { sackScreen } from './loot/sack.ts';
import { REFUSALS } from './news.ts';
import { busyScreen } from './notices.ts';
import { raidBoardScreen } from './raid/board.ts';
import { hiringScreen } from './raid/hiring.ts';
import { lobbyScreen } from './raid/lobby.ts';
import { type Call, control, type Link, type Screen } from './screen.ts';
import { t } from './text.ts';
import { landingScreen } from './theft/doors.ts';
import { outingScreen } from './theft/outing.ts';
import { recapScreen } from './theft/recap.ts';

const SCREENS: { [K in Kind]: (view: ViewOf<K>, news: GameEvent[]) => Screen } = {
  kitchen: kitchenScreen,
  prologue: prologueScreen,
  landing: landingScreen,
  outing: outingScreen,
  recap: recapScreen,
  sack: sackScreen,
  fence: fenceScreen,
  journal: journalScreen,
  away: awayScreen,
  company: companyScreen,
  dialog: dialogScreen,
  'common-room': commonRoomScreen,
  serving: servingScreen,
  listening: listeningScreen,
  charming: charmingScreen,
  stroll: strollScreen,
  lobby: lobbyScreen,
  hiring: hiringScreen,
  fight: fightScreen,
};

function screenOfKind<K extends Kind>(kind: K, view: ViewOf<K>, news: GameEvent[]): Screen {
  return SCREENS[kind](view, news);
}

export function screenOf({ view, news, refused, playerId, revision }: Report): Screen {
  if (refused === 'busy') return busyScreen();
  const screen = screenOfKind(view.kind, view, news);
  const lines = [refused && t`-# ↻ ${REFUSALS[refused]}`, ...screen.lines];
  return { ...screen, lines, owner: { playerId, revision }, self: { page: 'here' } };
}

/** A place that a player can look at, though not act in, while they are busy. */
export function glance(session: Session, place: 'sack' | 'journal'): Screen {
  const resume = control({ page: 'here' }, 'Resume', { style: 'primary' });
  return { ...screenOfKind(place, session.peek(place), []), menus: [], rows: [[resume]], self: { page: place } };
}

/** What each link shows. None of them changes anything. */
export const PAGES: Record<Link['page'], (session: Session, topic?: string) => Screen> = {
  here: (session) => screenOf(session.look()),
  help: (session, topic) => helpScreen(session.world.content.balance, topic),
  sack: (session) => glance(session, 'sack'),
  journal: (session) => glance(session, 'journal'),
  gazette: (session, day) => gazetteScreen(viewGazette(session.world, Number(day) || 0)),
};

function calling(call: keyof typeof raidCalls): (session: Session, key: number) => Screen {
  return (session, key) => screenOf(session.attempt((turn) => raidCalls[call](turn, key)));
}

/** What each button of a public message does. */
export const CALLS: Record<Call['call'], (session: Session, key: number) => Screen> = {
  join: calling('join'),
  start: calling('start'),
  distract: calling('distract'),
  panel(session, key) {
    const crew = findCrew(session.world, key);
    return screenOf({ ...session.look(), refused: crew && seatOf(crew, session.playerId) ? undefined : 'not-in-crew' });
  },
};

/** What each public message shows. */
export const POSTS: Record<Subject, (world: World, key: number) => Screen> = {
  gazette: (world, day) => gazetteScreen(viewGazette(world, day)),
  raid: (world, id) => raidBoardScreen(viewRaidBoard(world, getCrew(world, id))),
  board: (world) => boardScreen(viewBoard(world)),
};
