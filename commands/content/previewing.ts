// The tasks that lead into a sandbox.
import type { ChatInputCommandInteraction } from 'discord.js';
import type { Desk } from '../../src/authoring/desk.ts';
import { type Preview, previewIn, restage, type Subject, stage, unknownIn } from '../../src/authoring/previews.ts';
import type { Tasks } from '../../src/discord/command.ts';
import type { Turn } from '../../src/game/core/context.ts';
import { chooseOneScreen, unknownScreen } from '../../src/screens/authoring/notices.ts';
import { clearedAwayScreen, previewScreen } from '../../src/screens/authoring/preview.ts';
import { screenOf } from '../../src/screens/index.ts';
import type { Screen } from '../../src/screens/screen.ts';
import { PREVIEW_OPTIONS } from './definition.ts';

/** `later` goes on in the same sandbox, with all that has happened there. */
function begin(desk: Desk, preview: Preview, later = false): Screen {
  const { office, innId, adminId } = desk;
  const unknown = unknownIn(office.library.contentOf(innId), preview);
  if (unknown) return unknownScreen(unknown);
  if (!later) office.sandboxes.renew(innId, adminId);
  const arrange = (turn: Turn): void => (later ? restage : stage)(turn, preview);
  const screen = office.sandboxes.play(innId, adminId, (session) =>
    previewScreen(screenOf(session.attempt(arrange)), session),
  );
  return screen ?? clearedAwayScreen();
}

export function previewAsked(desk: Desk, options: ChatInputCommandInteraction<'cached'>['options']): Screen {
  const [subject, ...others] = (Object.keys(PREVIEW_OPTIONS) as Subject[]).filter((name) => options.getString(name));
  if (!subject || others.length > 0) return chooseOneScreen(Object.keys(PREVIEW_OPTIONS));
  const listIn = (name: string): string[] =>
    options
      .getString(name)
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  const [id, node] = [options.getString(subject, true), options.getString('node') ?? undefined];
  return begin(desk, { subject, id, node, flags: listIn('flags'), holding: listIn('holding') });
}

export const previewing = {
  preview: (desk, [subject, id = '']) => begin(desk, { subject: subject as Subject, id }),
  again(desk, [later]) {
    const preview = desk.office.sandboxes.play(desk.innId, desk.adminId, ({ world }) => previewIn(world));
    return preview ? begin(desk, preview, later !== undefined) : clearedAwayScreen();
  },
} satisfies Partial<Tasks>;
