import { type Command, slash } from '../src/discord/command.ts';
import { BOARD_NAMES } from '../src/screens/goals/records.ts';
import { PAGES } from '../src/screens/index.ts';

export const top: Command = {
  definition: slash('top', 'Who has stolen most').addStringOption((option) =>
    option
      .setName('board')
      .setDescription('Which leaderboard')
      .addChoices(Object.entries(BOARD_NAMES).map(([value, { name }]) => ({ name, value }))),
  ),
  run: (session, { options }) => PAGES.top(session, options.getString('board') ?? undefined),
};
