// Short answers to authors.
import type { Unknown } from '../../authoring/previews.ts';
import { didYouMean, quote } from '../../content/problem.ts';
import { control, type Download, type Screen, task } from '../screen.ts';
import { t } from '../text.ts';
import { roomName } from '../words.ts';
import { deskNotice, entries, LIST } from './words.ts';

export function unknownScreen({ what, typed, known }: Omit<Unknown, 'what'> & { what: string }): Screen {
  const hint =
    what === 'flag' ? '; a flag is written like "paid", "npc:paid" or "world:paid"' : didYouMean(typed, known);
  return deskNotice(
    t`Not in the book`,
    t`There is no ${what} ${quote(typed)}${hint || '. Pick one from the list that appears as you type.'}`,
  );
}

export function chooseOneScreen(options: string[]): Screen {
  return deskNotice(t`A preview of what?`, t`Fill in just one of these: ${options.join(', ')}.`);
}

export function shippedScreen(name: string): Screen {
  return deskNotice(
    t`That came with the inn`,
    t`${name} cannot be removed, but \`/content edit\` replaces it for this server.`,
  );
}

export function unfetchedScreen(file: string): Screen {
  return deskNotice(t`It did not arrive`, t`${file} could not be downloaded from Discord. Upload it again.`);
}

export function discardedScreen(): Screen {
  return { ...deskNotice(t`Into the fire`, t`Nothing has changed.`), tone: 'calm' };
}

export function tooLateScreen(): Screen {
  return deskNotice(t`The books took a moment to find`, t`They are open now. Ask for that form again.`);
}

/** `entry` is the one that was asked for, unless they all were. */
export function exportScreen(file: Download, count: number, entry?: string, tooLong = false): Screen {
  const lines = [
    tooLong && t`That is too long for a form.`,
    t`${entries(count)}. Edit the file as you like, and bring it back with \`/content upload\`.`,
  ];
  return {
    tone: 'calm',
    title: t`A fair copy`,
    lines,
    files: [file],
    rows: [[!!entry && control(task('entry', entry), 'Back'), LIST]],
  };
}

export function nothingToExportScreen(): Screen {
  return deskNotice(
    t`Nothing of your own yet`,
    t`To begin from something that came with the inn, name it: \`/content export entry:\`.`,
  );
}

export function lodgedScreen(id: string, name: string, stay?: { room: string; already: boolean }): Screen {
  const back = control(task('entry', `people.${id}`), 'Back');
  if (!stay) {
    const lines = [t`Every bedroom has a named guest or a thief in it. ${name} will come when one is free.`];
    return { tone: 'uneasy', title: t`No room at the inn`, lines, rows: [[back]] };
  }
  return {
    tone: 'good',
    title: t`${name} ${stay.already ? 'is here already' : 'has signed the book'}`,
    lines: [t`In ${roomName(stay.room)}: by the fire in the evening, and asleep at night. Anyone may rob them.`],
    rows: [[control({ page: 'here' }, 'Play', { style: 'primary' }), back]],
  };
}
