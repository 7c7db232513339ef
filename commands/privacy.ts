import { type Command, slash } from '../src/discord/command.ts';
import { PAGES } from '../src/screens/index.ts';

export const privacy: Command = {
  definition: slash('privacy', 'See, export or delete what is stored about you'),
  run: (session) => PAGES.privacy(session),
};
