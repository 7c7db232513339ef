// A player's settings, and what they do to every other private screen.
import { reminderChannelOf } from '../../game/keeping/reminders.ts';
import { changeSetting, findSettings, SETTINGS, type Setting } from '../../game/keeping/settings.ts';
import type { Session } from '../../game/session.ts';
import { control, type Screen } from '../screen.ts';
import { channel, joined, member, type Text, t } from '../text.ts';

/** For each: how things stand and the button that changes it, while it is off and while it is on. */
const WORDS: Record<Setting, Record<'off' | 'on', [state: Text, button: string]>> = {
  'no-pictures': {
    off: [t`🖼️ **Pictures on.**`, 'Pictures off'],
    on: [t`🖼️ **Pictures off.** Words alone.`, 'Pictures on'],
  },
  plain: {
    off: [t`✨ **Effects on.** Candlelight and shadows.`, 'Effects off'],
    on: [t`✨ **Effects off.** Plain light, high contrast.`, 'Effects on'],
  },
  reminders: {
    off: [t`🔔 **Reminders off.** Nobody will ping you.`, 'Remind me here'],
    on: [t`🔔 **Reminders on.** One ping when your candles are back`, 'No reminders'],
  },
  hidden: {
    off: [t`🏆 **Shown** on leaderboards.`, 'Hide me'],
    on: [t`🏆 **Hidden** from leaderboards.`, 'Show me'],
  },
};

/** `topic` is a setting and the state to put it in, so a doubled click does no more than a single one. */
export function settingsPage({ world, playerId, channelId }: Session, topic?: string): Screen {
  const [name, state] = topic?.split('=') ?? [];
  const changed = SETTINGS.find((setting) => setting === name);
  if (changed) changeSetting(world, playerId, changed, state === 'on', channelId);

  const [chosen, where] = [findSettings(world, playerId), reminderChannelOf(world, playerId)];
  const shown = SETTINGS.map((setting) => {
    const on = chosen.includes(setting);
    const [line, label] = WORDS[setting][on ? 'on' : 'off'];
    return {
      line: setting === 'reminders' && where ? t`${line}, in ${channel(where)}.` : line,
      button: control({ page: 'settings', topic: `${setting}=${on ? 'off' : 'on'}` }, label),
    };
  });
  const buttons = shown.map(({ button }) => button);
  return {
    tone: 'calm',
    title: t`Your settings`,
    lines: shown.map(({ line }) => line),
    rows: [buttons.slice(0, 2), [...buttons.slice(2), control({ page: 'here' }, 'Done', { style: 'primary' })]],
  };
}

/** Without its picture, a screen says what the picture would have shown. */
export function asPreferred(screen: Screen, settings: Setting[]): Screen {
  const { picture, lines } = screen;
  if (!picture) return screen;
  if (settings.includes('no-pictures'))
    return { ...screen, picture: undefined, lines: [!picture.told && t`-# ${picture.alt}`, ...lines] };
  return settings.includes('plain') ? { ...screen, picture: { ...picture, plain: true } } : screen;
}

export function reminderScreen(playerIds: string[]): Screen {
  return {
    tone: 'calm',
    title: t`The candles are in`,
    lines: [joined(playerIds.map(member), ' '), t`-# You asked to be told. \`/settings\` puts a stop to it.`],
    rows: [[control({ page: 'here' }, 'Play', { emoji: '🕯️' })]],
  };
}
