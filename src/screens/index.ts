// Which screen shows which view, link, call and public message.
import type { GameEvent, Kind, ViewOf } from '../game/core/context.ts';
import { findSettings } from '../game/keeping/settings.ts';
import type { Report, Session } from '../game/session.ts';
import { merged } from '../tables.ts';
import { evening } from './evening/front.ts';
import { cheers } from './goals/cheers.ts';
import { goals } from './goals/front.ts';
import { grounds } from './grounds/front.ts';
import { home } from './home/front.ts';
import { keeping } from './keeping/front.ts';
import { asPreferred } from './keeping/settings.ts';
import { loot } from './loot/front.ts';
import { REFUSALS } from './news.ts';
import { busyScreen } from './notices.ts';
import { raids } from './raid/front.ts';
import { type Call, control, type Fronts, type Screen } from './screen.ts';
import { t } from './text.ts';
import { theft } from './theft/front.ts';
import { trade } from './trade/front.ts';
import { withWaitingTrade } from './trade/table.ts';

const FRONTS = [home, theft, loot, evening, raids, trade, grounds, goals, keeping] as const;
const SCREENS: Fronts['screens'] = merged(FRONTS, 'screens');

function screenOfKind<K extends Kind>(kind: K, view: ViewOf<K>, news: GameEvent[]): Screen {
  return SCREENS[kind](view, news);
}

export function screenOf({ view, news, refused, playerId, revision, settings, trade }: Report): Screen {
  if (refused === 'busy') return busyScreen();
  const screen = withWaitingTrade(asPreferred(screenOfKind(view.kind, view, news), settings), trade);
  const lines = [refused && t`-# ↻ ${REFUSALS[refused]}`, ...screen.lines, ...cheers(news)];
  return { ...screen, lines, owner: { playerId, revision }, self: { page: 'here' } };
}

function forPlayer({ world, playerId }: Session, screen: Screen): Screen {
  return screen.picture ? asPreferred(screen, findSettings(world, playerId)) : screen;
}

function personalised(pages: Fronts['pages']): Fronts['pages'] {
  const each = Object.entries(pages).map(([name, page]) => [
    name,
    (session: Session, topic?: string): Screen => forPlayer(session, page(session, topic)),
  ]);
  return Object.fromEntries(each);
}

/** A place that a player can look at, though not act in, while they are busy. */
export function glance(session: Session, place: 'sack' | 'journal'): Screen {
  const resume = control({ page: 'here' }, 'Resume', { style: 'primary' });
  const screen = forPlayer(session, screenOfKind(place, session.peek(place), []));
  return { ...screen, menus: [], rows: [[resume]], self: { page: place } };
}

export const PAGES: Fronts['pages'] = personalised({
  here: (session) => screenOf(session.look()),
  sack: (session) => glance(session, 'sack'),
  journal: (session) => glance(session, 'journal'),
  ...merged(FRONTS, 'pages'),
});
export const CALLS: Fronts['calls'] = merged(FRONTS, 'calls');
export const POSTS: Fronts['posts'] = merged(FRONTS, 'posts');

export function answerCall(session: Session, { call, key }: Call): Screen {
  const answer = CALLS[call](session, key);
  return 'view' in answer ? screenOf(answer) : forPlayer(session, answer);
}
