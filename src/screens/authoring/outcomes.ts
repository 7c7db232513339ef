// What comes of proposing a change to the server's content.
import type { Changes } from '../../authoring/catalogue.ts';
import type { Outcome, Outcomes } from '../../authoring/desk.ts';
import { describe, dotted, type Problem } from '../../content/problem.ts';
import { who } from '../keeping/audit.ts';
import { control, type Screen, task } from '../screen.ts';
import { moment, type Text, t } from '../text.ts';
import { counted } from '../words.ts';
import { listing } from './findings.ts';
import { entries, HISTORY, LIST } from './words.ts';

const MOST_NAMED = 4;
const VERBS: Record<keyof Changes, [would: string, did: string]> = {
  adds: ['Adds', 'Added'],
  replaces: ['Replaces', 'Replaced'],
  replacesShipped: ['Replaces the shipped', 'Replaced the shipped'],
  removes: ['Removes', 'Removed'],
  restores: ['Brings back the shipped', 'Brought back the shipped'],
};

function kindsIn(changes: Changes): [keyof Changes, string[]][] {
  return (Object.entries(changes) as [keyof Changes, string[]][]).filter(([, names]) => names.length > 0);
}

function changeLines(changes: Changes, tense: 0 | 1): Text[] {
  return kindsIn(changes).map(([kind, names]) => {
    const more = names.length > MOST_NAMED && ` and ${entries(names.length - MOST_NAMED).replace(' ', ' more ')}`;
    return t`**${VERBS[kind][tense]}** ${names.slice(0, MOST_NAMED).join(', ')}${more}`;
  });
}

/** A form has no lines to point to, unless it is the one for TOML. */
export function inForm({ path, message }: Problem): string {
  return [dotted(path.slice(2)), message].filter(Boolean).join(': ');
}

export function refusedScreen({
  draft = 0,
  proposal,
  problems,
  dialogs,
}: Partial<Outcomes['refused']> & Pick<Outcomes['refused'], 'problems'>): Screen {
  const form = proposal?.form;
  const word = (problem: Problem): string =>
    form && form.kind !== 'toml' && problem.file === proposal.file?.name ? inForm(problem) : describe(problem);
  const { lines, file } = listing(problems, 'problem', word);
  const maps = form ? [] : (dialogs ?? []).slice(0, 25).map((id) => control(task('map', id, '', draft), id));
  const cause = proposal?.remove ? 'Something still needs it.' : 'Nothing has changed.';
  return {
    tone: 'alarm',
    title: t`Not as it stands: ${counted(problems.total, 'problem')}`,
    lines: [...lines, t`-# ${cause}`],
    files: [file],
    menus: [{ placeholder: 'See a dialog as a map…', options: maps }],
    rows: [[form && control(task('retry', draft), 'Try again', { style: 'primary' }), LIST]],
  };
}

function stagedScreen({ draft, proposal, changes, warnings, overtaken }: Outcomes['staged']): Screen {
  const [{ lines, file }, kinds] = [listing(warnings, 'warning'), kindsIn(changes)];
  const all = kinds.flatMap(([kind, names]) => names.map((name) => `${VERBS[kind][0]} ${name}\n`));
  const losing = changes.removes.some((name) => name.startsWith('items.'));
  const subject =
    proposal.restore !== undefined
      ? `Version ${proposal.restore}`
      : proposal.remove || proposal.form
        ? 'That'
        : proposal.file?.name;
  return {
    tone: overtaken ? 'uneasy' : 'calm',
    title: overtaken ? t`Somebody got there first` : t`${subject} is in order`,
    lines: [
      overtaken &&
        t`${who(overtaken.adminId)} ${overtaken.summary} ${moment(overtaken.at)}. This is what yours would do now.`,
      ...changeLines(changes, 0),
      kinds.length === 0 && t`It is word for word what the inn has already.`,
      ...lines,
      t`-# Nothing changes until you apply it.${losing && ' Players keep what they hold.'}`,
    ],
    files: [
      kinds.some(([, names]) => names.length > MOST_NAMED) ? { name: 'changes.txt', text: all.join('') } : undefined,
      file,
    ],
    rows: [[control(task('apply', draft), 'Apply', { style: 'primary' }), control(task('discard', draft), 'Discard')]],
  };
}

export function liveLine({ version, changes }: Outcomes['applied']): Text {
  return kindsIn(changes).length > 0 ? t`-# Live now, as version ${version}.` : t`-# That changed nothing.`;
}

function appliedScreen(applied: Outcomes['applied']): Screen {
  const { adds, replaces, replacesShipped } = applied.changes;
  const fresh = [...adds, ...replaces, ...replacesShipped].slice(0, 25);
  return {
    tone: 'good',
    title: t`The ink is dry`,
    lines: [...changeLines(applied.changes, 1), liveLine(applied)],
    menus: [{ placeholder: 'Look at…', options: fresh.map((name) => control(task('entry', name), name)) }],
    rows: [[LIST, HISTORY]],
  };
}

export function goneScreen(): Screen {
  const lines = [t`It has been applied or discarded, or was left too long. The history shows what is in force.`];
  return { tone: 'uneasy', title: t`That is no longer on the desk`, lines, rows: [[LIST, HISTORY]] };
}

export function outcomeScreen(outcome: Outcome): Screen {
  switch (outcome.is) {
    case 'refused':
      return refusedScreen(outcome);
    case 'staged':
      return stagedScreen(outcome);
    case 'applied':
      return appliedScreen(outcome);
    case 'gone':
      return goneScreen();
  }
}
