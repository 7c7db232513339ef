// The audit log, a page at a time, and the check of the books.
import type { World } from '../../game/core/context.ts';
import { type AdminAct, viewLog } from '../../game/keeping/log.ts';
import { NOBODY } from '../../game/keeping/traces.ts';
import { control, type Screen } from '../screen.ts';
import { member, moment, type Text, t } from '../text.ts';
import { counted } from '../words.ts';

const MOST_FAULTS = 5;

export const who = (id: string): Text => (id === NOBODY ? t`somebody` : member(id));

function actLine({ at, adminId, aboutId, text }: AdminAct): Text {
  return t`${moment(at)} ${who(adminId)} ${text}${aboutId !== null && t` ${who(aboutId)}`}`;
}

function booksLines(faults: string[]): Text[] {
  if (faults.length === 0) return [t`✅ **The books balance.** Every coin and thing is accounted for.`];
  return [
    t`⚠️ **${counted(faults.length, 'fault')} in the books.** Whoever hosts the bot can list them with \`crooked-candle verify\`.`,
    ...faults.slice(0, MOST_FAULTS).map((fault) => t`-# ${fault}`),
  ];
}

/** Only the command checks the books, so a page that is turned to has no `faults`. */
export function auditScreen(world: World, topic?: string, faults?: string[]): Screen {
  const { acts, page, more } = viewLog(world, Number(/^\d{1,9}$/.exec(topic ?? '')?.[0] ?? 0));
  const turnTo = (to: number): { page: 'audit'; topic: string } => ({ page: 'audit', topic: `${to}` });
  return {
    tone: faults?.length ? 'alarm' : 'calm',
    title: t`The audit log${page > 0 && `, page ${page + 1}`}`,
    lines: [
      ...(faults ? booksLines(faults) : []),
      ...acts.map(actLine),
      acts.length === 0 && t`No admin has done a thing.`,
    ],
    rows: [
      [control(page > 0 && turnTo(page - 1), 'Newer'), control(more && turnTo(page + 1), 'Older')],
      [control({ page: 'here' }, 'Play', { style: 'primary' })],
    ],
    self: turnTo(page),
  };
}
