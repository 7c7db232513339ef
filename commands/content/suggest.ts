// Admins see all, so these are over everything shipped or uploaded.
import type { ApplicationCommandOptionChoiceData, AutocompleteInteraction } from 'discord.js';
import type { Desk } from '../../src/authoring/desk.ts';
import { idsFor, PREVIEWS, type Subject } from '../../src/authoring/previews.ts';
import { historyOf } from '../../src/authoring/versions.ts';
import { matching } from '../../src/discord/command.ts';
import { FIRST_VERSION, versionLabel } from '../../src/screens/authoring/shelf.ts';

type Options = AutocompleteInteraction<'cached'>['options'];

function choicesFor(desk: Desk, option: string, options: Options): ApplicationCommandOptionChoiceData[] {
  if (option === 'version') {
    const versions = [...desk.visit(({ db }) => historyOf(db)).slice(1), FIRST_VERSION];
    return versions.map((version) => ({ name: versionLabel(version), value: version.id }));
  }
  const catalogue = desk.catalogue();
  if (option === 'node') {
    const nodes = catalogue.content.dialogs.get(options.getString('dialog') ?? '')?.nodes ?? [];
    return nodes.map(({ id }) => ({ name: `${id}`, value: `${id}` }));
  }
  const choice = (value: string, name: string): ApplicationCommandOptionChoiceData => ({
    name: [value, catalogue.called(name)].filter(Boolean).join(' · '),
    value,
  });
  if (option === 'entry') {
    const names = options.getSubcommand() === 'remove' ? [...catalogue.own.keys()] : catalogue.names();
    return names.map((name) => choice(name, name));
  }
  // The server's own are last in the content, and first here.
  const ids = idsFor(catalogue.content, option as Subject).toReversed();
  return ids.map((id) => choice(id, `${PREVIEWS[option as Subject]}.${id}`));
}

export function suggest(
  desk: Desk,
  { options }: AutocompleteInteraction<'cached'>,
): ApplicationCommandOptionChoiceData[] {
  const { name: option, value: typed } = options.getFocused(true);
  return matching(`${typed}`, choicesFor(desk, option, options), ({ name, value }) => [name, `${value}`]);
}
