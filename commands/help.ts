import { type Command, matching, slash } from '../src/discord/command.ts';
import { TOPICS } from '../src/screens/help.ts';
import { PAGES } from '../src/screens/index.ts';

export const help: Command = {
  definition: slash('help', 'How to play').addStringOption((option) =>
    option.setName('topic').setDescription('What to read about').setMaxLength(100).setAutocomplete(true),
  ),
  run: (session, { options }) => PAGES.help(session, options.getString('topic') ?? undefined),
  suggest: (_session, { options }) =>
    matching(options.getFocused(), TOPICS, ({ name }) => [name]).map(({ id, name }) => ({ name, value: id })),
};
