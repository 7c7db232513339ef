import { type Command, slash } from '../src/discord/command.ts';
import { screenOf } from '../src/screens/index.ts';

export const inn: Command = {
  definition: slash('inn', 'Come into the inn, or go back to what you were doing'),
  run: (session) => screenOf(session.look()),
};
