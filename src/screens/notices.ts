// Short answers that are not part of the game: refusals, apologies, and what an admin is told.
import type { ClockView } from '../game/world/clock.ts';
import type { Post, Trouble } from '../game/world/outbox.ts';
import { control, type Maybe, type Screen } from './screen.ts';
import { channel, type Text, t } from './text.ts';
import { clockLine, listed } from './words.ts';

function notice(tone: Screen['tone'], title: Text, lines: Maybe<Text>[], onward = 'Play'): Screen {
  return { tone, title, lines, rows: [[control({ page: 'here' }, onward, { style: 'primary' })]] };
}

export function busyScreen(): Screen {
  return notice(
    'uneasy',
    t`You are in the middle of an outing`,
    [t`Finish it first. You can slip away to the kitchen at any time.`],
    'Resume',
  );
}

export function foreignControlScreen(): Screen {
  return notice('uneasy', t`That one is not yours`, [
    t`It belongs to another player's game, or to an older version of this one.`,
  ]);
}

export function apologyScreen(reference: string): Screen {
  const lines = [
    t`Sorry. Carry on, and you will see how things stand.`,
    t`-# If it happens again, give whoever hosts the bot this reference: ${reference}`,
  ];
  return notice('alarm', t`Something broke in the cellar`, lines, 'Carry on');
}

export function uninvitedScreen(): Screen {
  const lines = [
    t`The bot is not a member of this server. An admin can add it with the invite link that it prints on starting.`,
  ];
  return { tone: 'uneasy', title: t`There is no inn here`, lines, rows: [] };
}

export function adminsOnlyScreen(): Screen {
  return notice('uneasy', t`That is for the management`, [t`It takes the Manage Server permission.`]);
}

export function boardPlacedScreen(channelId: string): Screen {
  return notice('good', t`The board is going up`, [
    t`It will hang in ${channel(channelId)}: one message, edited as the day turns.`,
  ]);
}

export function boardRefusedScreen(channelId: string, missing: string[]): Screen {
  const lines = [
    t`The bot lacks **${listed(missing)}** in ${channel(channelId)}. Grant that, or choose another channel, and run \`/admin setup\` again.`,
  ];
  return notice('uneasy', t`The board cannot go there`, lines);
}

const TROUBLES: Record<Trouble, (where: Text) => Text> = {
  'channel-gone': () => t`⚠️ The board's channel is gone. Choose another with \`/admin setup\`.`,
  forbidden: (where) =>
    t`⚠️ The board has stopped. The bot needs View Channel, Send Messages and Attach Files in ${where}. Then run \`/admin setup\` again.`,
};

export function boardTrouble(board: Post | undefined): Maybe<Text> {
  if (!board || board.status === 'live' || board.status === 'withdrawn') return undefined;
  return TROUBLES[board.status](channel(board.channelId));
}

export function clockTurnedScreen(clock: ClockView, board: Post | undefined): Screen {
  return notice('good', t`The clock is turned`, [clockLine(clock), boardTrouble(board)]);
}
