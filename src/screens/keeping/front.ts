import { flagsSet } from '../../game/keeping/flagging.ts';
import { pingedBy } from '../../game/keeping/reminders.ts';
import { adminsOnlyScreen } from '../notices.ts';
import type { Front, Fronts } from '../screen.ts';
import { auditScreen } from './audit.ts';
import { flagsScreen } from './orders.ts';
import { privacyPage } from './privacy.ts';
import { resetPage } from './reset.ts';
import { reminderScreen, settingsPage } from './settings.ts';

declare module '../screen.ts' {
  interface Pages extends Record<'settings' | 'privacy' | 'audit' | 'flags' | 'reset', true> {}
}

type Page = Fronts['pages']['here'];

/** Discord guards a command, but not its buttons. */
function forAdmins(page: Page): Page {
  return (session, topic) => (session.admin ? page(session, topic) : adminsOnlyScreen());
}

export const keeping = {
  screens: {},
  pages: {
    settings: settingsPage,
    privacy: privacyPage,
    audit: forAdmins(({ world }, topic) => auditScreen(world, topic)),
    flags: forAdmins(({ world }, playerId) => flagsScreen(flagsSet(world, playerId), playerId)),
    reset: forAdmins(resetPage),
  },
  posts: { reminder: (world, key) => reminderScreen(pingedBy(world, { subject: 'reminder', key })) },
} satisfies Front;
