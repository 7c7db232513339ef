import { type Command, slash } from '../src/discord/command.ts';
import { PAGES } from '../src/screens/index.ts';

export const settings: Command = {
  definition: slash('settings', 'Pictures, effects, reminders and leaderboards'),
  run: (session) => PAGES.settings(session),
};
