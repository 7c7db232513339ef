// Problems and warnings: the first few in the message, and a long list as a file.
import type { Findings } from '../../authoring/review.ts';
import { describe, type Problem, report } from '../../content/problem.ts';
import type { Download, Maybe } from '../screen.ts';
import { type Text, t } from '../text.ts';

/** Escaped, even this much markup stays on one leaf. */
const ROOM = 900;
const MOST_LINES = 8;

export interface Listing {
  lines: Maybe<Text>[];
  file?: Download;
}

export function listing({ first, total }: Findings, kind: 'problem' | 'warning', word = describe): Listing {
  let used = 0;
  const fitting = first.slice(0, MOST_LINES).map((problem: Problem) => word(problem));
  const shown = fitting.filter((line) => {
    used += line.length;
    return used <= ROOM;
  });
  const lines = shown.map((line) => t`${kind === 'problem' ? '❌' : '⚠️'} ${line}`);
  if (shown.length === total) return { lines };
  return {
    lines: [...lines, t`-# The full list is in the file.`],
    file: { name: `${kind}s.txt`, text: `${report(first, kind, total)}\n` },
  };
}
