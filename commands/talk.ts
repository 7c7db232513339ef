import { type Command, matching, slash } from '../src/discord/command.ts';
import type { Someone } from '../src/game/dialog/company.ts';
import { screenOf } from '../src/screens/index.ts';
import { t } from '../src/screens/text.ts';

function inFull({ name, title }: Someone): string {
  return title ? `${name}, ${title}` : name;
}

function named(typed: string, company: Someone[]): Someone[] {
  return matching(typed.replace(/^the /i, ''), company, (who) => [who.name, who.title ?? who.name, inFull(who)]);
}

export const talk: Command = {
  definition: slash('talk', 'Talk to the staff, a guest, or the well').addStringOption((option) =>
    option.setName('to').setDescription('Who or what').setMaxLength(100).setAutocomplete(true),
  ),
  run(session, { options }) {
    const [asked, report] = [options.getString('to'), session.goTo('company')];
    if (asked === null || report.view.kind !== 'company') return screenOf(report);
    const { company } = report.view;
    const found = company.find(({ talk }) => talk.id === asked) ?? named(asked, company)[0];
    if (found) return screenOf(session.make({ ...found.talk, revision: report.revision }));
    const screen = screenOf(report);
    return { ...screen, lines: [t`-# Nobody of that name is about just now.`, ...screen.lines] };
  },
  suggest: (session, { options }) =>
    named(options.getFocused(), session.peek('company').company).map((who) => ({
      name: inFull(who),
      value: who.talk.id,
    })),
};
