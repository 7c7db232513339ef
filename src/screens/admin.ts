// What an admin is told.

import type { ClockView } from '../game/world/clock.ts';
import type { Post, Trouble } from '../game/world/outbox.ts';
import type { StatusView } from '../game/world/status.ts';
import { notice } from './notices.ts';
import type { Maybe, Screen } from './screen.ts';
import { channel, type Text, t } from './text.ts';
import { clockLine, counted, eventLine, listed } from './words.ts';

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
    t`⚠️ The board has stopped. The bot needs View Channel, Send Messages and Attach Files in ${where}. It resumes by itself once they are granted.`,
};

export function boardTrouble(board: Post | undefined): Maybe<Text> {
  if (!board || board.status === 'live' || board.status === 'withdrawn') return undefined;
  return TROUBLES[board.status](channel(board.channelId));
}

export function clockTurnedScreen(clock: ClockView, board: Post | undefined): Screen {
  return notice('good', t`The clock is turned`, [clockLine(clock), boardTrouble(board)]);
}

function paceLine({ minutes, paused }: StatusView): Text {
  return t`A game day lasts **${counted(minutes, 'minute')}**, and the clock is **${paused ? 'stopped' : 'running'}**.`;
}

export function clockSetScreen(status: StatusView): Screen {
  const stopped = status.paused && t`-# Everyone can still play, but there is no dawn, and no dusk to bring candles.`;
  return notice('good', t`The clock`, [paceLine(status), clockLine(status.clock), stopped, boardTrouble(status.board)]);
}

export function statusScreen(status: StatusView): Screen {
  const { board, players } = status;
  const trouble = boardTrouble(board);
  return notice(trouble ? 'uneasy' : 'good', t`How the inn is doing`, [
    clockLine(status.clock),
    paceLine(status),
    eventLine(status.event),
    t`**${counted(players.all, 'player')}**: ${players.lately} in the last 24 hours, and ${players.out} out stealing now.`,
    t`**${counted(status.lodgers, 'bedroom')}** let. Suspicion is ${status.suspicion}, and renown ${status.renown}.`,
    trouble ||
      (board ? t`The board hangs in ${channel(board.channelId)}.` : t`There is no board. \`/admin setup\` hangs one.`),
    t`-# ${counted(status.unsent, 'public message')} waiting to be sent · ${status.kilobytes} KB on disk`,
  ]);
}
