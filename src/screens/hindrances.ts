// What people are told when the trouble is with the host or with Discord, and not with the game.
import { notice, uninvitedScreen } from './notices.ts';
import type { Screen } from './screen.ts';
import { channel, type Text, t } from './text.ts';
import { listed } from './words.ts';

const closed = (why: Text): Screen => notice('alarm', t`The inn is closed for repairs`, [why], 'Try again');

export const HINDRANCES = {
  damaged: () => closed(t`This server's saved game is damaged. Ask whoever hosts the bot to restore it from a backup.`),
  newer: () => closed(t`This server's game was saved by a newer version of the bot. Ask whoever hosts it to upgrade.`),
  full: () =>
    notice(
      'alarm',
      t`Nothing was saved`,
      [t`The bot's disk is full, so that did not happen, and cost you nothing. Play goes on once its host makes room.`],
      'Try again',
    ),
  departed: uninvitedScreen,
} satisfies Record<string, () => Screen>;

export function lostPermissionLine(channelId: string, missing: string[]): Text {
  const lack = missing.length > 0 ? t`lacks **${listed(missing)}**` : t`is not allowed to post`;
  return t`⚠️ For admins: the bot ${lack} in ${channel(channelId)}. Its public messages there will resume once that is granted.`;
}
