// Phrases and controls that the authors' screens share.
import { control, type Screen, task } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { counted } from '../words.ts';

export const LIST = control(task('list'), 'Our content');
export const HISTORY = control(task('history'), 'History');

export const entries = (n: number): string => (n === 1 ? '1 entry' : counted(n, 'entrie'));

export function deskNotice(title: Text, ...lines: Screen['lines']): Screen {
  return { tone: 'uneasy', title, lines, rows: [[LIST]] };
}

export const SET_ASIDE = t`⚠️ For admins: this server's own content does not suit this release of the game, and is set aside. None of it is lost. See \`/content list\`.`;
