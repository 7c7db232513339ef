// Which screen shows which view, link, call and public message.
import type { GameEvent, Kind, ViewOf } from '../game/core/context.ts';
import type { Report, Session } from '../game/session.ts';
import { merged } from '../tables.ts';
import { evening } from './evening/front.ts';
import { cheers } from './goals/cheers.ts';
import { goals } from './goals/front.ts';
import { grounds } from './grounds/front.ts';
import { home } from './home/front.ts';
import { keeping } from './keeping/front.ts';
import { loot } from './loot/front.ts';
import { REFUSALS } from './news.ts';
import { busyScreen } from './notices.ts';
import { raids } from './raid/front.ts';
import { control, type Fronts, type Screen } from './screen.ts';
import { t } from './text.ts';
import { theft } from './theft/front.ts';
import { trade } from './trade/front.ts';

const FRONTS = [home, theft, loot, evening, raids, trade, grounds, goals, keeping] as const;
const SCREENS: Fronts['screens'] = merged(FRONTS, 'screens');

function screenOfKind<K extends Kind>(kind: K, view: ViewOf<K>, news: GameEvent[]): Screen {
  return SCREENS[kind](view, news);
}

export function screenOf({ view, news, refused, playerId, revision }: Report): Screen {
  if (refused === 'busy') return busyScreen();
  const screen = screenOfKind(view.kind, view, news);
  const lines = [refused && t`-# ↻ ${REFUSALS[refused]}`, ...screen.lines, ...cheers(news)];
  return { ...screen, lines, owner: { playerId, revision }, self: { page: 'here' } };
}

/** A place that a player can look at, though not act in, while they are busy. */
export function glance(session: Session, place: 'sack' | 'journal'): Screen {
  const resume = control({ page: 'here' }, 'Resume', { style: 'primary' });
  return { ...screenOfKind(place, session.peek(place), []), menus: [], rows: [[resume]], self: { page: place } };
}

export const PAGES: Fronts['pages'] = {
  here: (session) => screenOf(session.look()),
  sack: (session) => glance(session, 'sack'),
  journal: (session) => glance(session, 'journal'),
  ...merged(FRONTS, 'pages'),
};
export const CALLS: Fronts['calls'] = merged(FRONTS, 'calls');
export const POSTS: Fronts['posts'] = merged(FRONTS, 'posts');
