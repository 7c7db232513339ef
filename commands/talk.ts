import { type Command, matching, slash } from '../src/discord/command.ts';
import { screenOf } from '../src/screens/index.ts';
import { t } from '../src/screens/text.ts';

export const talk: Command = {
  definition: slash('talk', 'Talk to the staff, a guest, or the well').addStringOption((option) =>
    option.setName('to').setDescription('Who or what').setMaxLength(100).setAutocomplete(true),
  ),
  run(session, { options }) {
    const [asked, report] = [options.getString('to'), session.goTo('company')];
    if (asked === null || report.view.kind !== 'company') return screenOf(report);
    const [found] = matching(asked, report.view.company, ({ name, talk }) => [talk.id, name]);
    if (found) return screenOf(session.make({ ...found.talk, revision: report.revision }));
    const screen = screenOf(report);
    return { ...screen, lines: [t`-# Nobody called “${asked}” is about just now.`, ...screen.lines] };
  },
  suggest: (session, { options }) =>
    matching(options.getFocused(), session.peek('company').company, ({ name, title = '' }) => [name, title]).map(
      ({ name, title, talk }) => ({ name: title ? `${name}, ${title}` : name, value: talk.id }),
    ),
};
