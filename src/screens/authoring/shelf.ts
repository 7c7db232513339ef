// A server's own content: what there is, and how it came to be.
import type { Version } from '../../authoring/versions.ts';
import { placeOf } from '../../content/entries.ts';
import { who } from '../keeping/audit.ts';
import { control, type Screen, task } from '../screen.ts';
import { joined, moment, t } from '../text.ts';
import { entries, HISTORY, LIST } from './words.ts';

const PAGE = 25;
const MOST_TOLD = 8;

export interface ShelfView {
  version: number;
  /** Why it is set aside, or empty. */
  problems: string;
  /** Each entry's name, and what it is called in the game if it is called anything. */
  own: [name: string, called?: string][];
}

export function listScreen({ version, problems, own }: ShelfView, wanted: number): Screen {
  const page = Math.max(0, Math.min(wanted, Math.ceil(own.length / PAGE) - 1));
  const shown = own.slice(page * PAGE, (page + 1) * PAGE);
  const sections = [...Map.groupBy(own, ([name]) => placeOf(name).section)];
  const make = { guest: 'New guest', item: 'New item', npc: 'New NPC', shop: 'New shop' };
  return {
    tone: problems ? 'alarm' : 'calm',
    title: t`The inn's own content`,
    lines: [
      problems !== '' &&
        t`⚠️ **It is set aside,** because this release of the game finds the problems in the file below. Export it, mend them and upload it, or remove what is at fault.`,
      own.length === 0
        ? t`Nothing yet. A guest takes about a minute, and \`/content upload\` takes anything.`
        : t`${entries(own.length)}, at version ${version}.`,
      joined(
        sections.map(([section, { length }]) => `${section} ${length}`),
        ' · ',
      ),
      shown.length > 0 && t`-# ${shown.map(([name]) => name).join(', ')}`,
    ],
    files: [problems ? { name: 'problems.txt', text: `${problems}\n` } : undefined],
    menus: [
      {
        placeholder: own.length > PAGE ? `Look at… (${page + 1}/${Math.ceil(own.length / PAGE)})` : 'Look at…',
        options: shown.map(([name, description]) => control(task('entry', name), name, { description })),
      },
    ],
    rows: [
      Object.entries(make).map(([kind, label], i) => control(task('new', kind), label, i ? {} : { style: 'primary' })),
      [
        page > 0 && control(task('list', page - 1), 'Previous'),
        own.length > (page + 1) * PAGE && control(task('list', page + 1), 'More'),
        own.length > 0 && control(task('export'), 'Export'),
        version > 0 && HISTORY,
      ],
    ],
  };
}

export function versionLabel({ id, summary }: Pick<Version, 'id' | 'summary'>): string {
  return `${id}: ${summary}`;
}

export const FIRST_VERSION = { id: 0, summary: 'only what came with the inn' };

/** `missing` is a version that was asked for, and is not there. */
export function historyScreen(history: Version[], missing?: string): Screen {
  const earlier = history.length > 0 ? [...history.slice(1), { ...FIRST_VERSION, size: 0 }] : [];
  const told = history.slice(0, MOST_TOLD);
  return {
    tone: 'calm',
    title: t`What has been written`,
    lines: [
      missing !== undefined && t`There is no version ${missing} to go back to.`,
      history.length === 0 && t`Nothing has been changed yet.`,
      ...told.map(({ id, adminId, summary, at }) => t`**${id}** ${who(adminId)} ${summary}, ${moment(at)}`),
      history.length > 0 && t`-# Rolling back makes a new version, so it too can be undone.`,
    ],
    menus: [
      {
        placeholder: 'Roll back to…',
        options: earlier.map((each) =>
          control(task('rollback', each.id), versionLabel(each), { description: entries(each.size) }),
        ),
      },
    ],
    rows: [[LIST]],
  };
}
