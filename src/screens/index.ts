// Which screen shows which view.
import type { GameEvent, Kind, ViewOf, World } from '../game/core/context.ts';
import type { Report, Session } from '../game/session.ts';
import { viewBoard } from '../game/world/board.ts';
import type { Subject } from '../game/world/outbox.ts';
import { helpScreen } from './help.ts';
import { boardScreen } from './home/board.ts';
import { kitchenScreen } from './home/kitchen.ts';
import { prologueScreen } from './home/prologue.ts';
import { fenceScreen } from './loot/fence.ts';
import { sackGlance, sackScreen } from './loot/sack.ts';
import { REFUSALS } from './news.ts';
import { busyScreen } from './notices.ts';
import type { Link, Screen } from './screen.ts';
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

/** What each link shows. None of them changes anything. */
export const PAGES: Record<Link['page'], (session: Session, topic?: string) => Screen> = {
  here: (session) => screenOf(session.look()),
  help: (session, topic) => helpScreen(session.world.content.balance, topic),
  sack: (session) => (session.isBusy() ? sackGlance(session.peek('sack')) : screenOf(session.look())),
};

/** What each public message shows. */
export const POSTS: Record<Subject, (world: World) => Screen> = {
  board: (world) => boardScreen(viewBoard(world)),
};
