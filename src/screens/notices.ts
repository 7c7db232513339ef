// Short answers that are not part of the game: refusals and apologies.
import { control, type Maybe, type Screen } from './screen.ts';
import { type Text, t } from './text.ts';

export function notice(tone: Screen['tone'], title: Text, lines: Maybe<Text>[], onward = 'Play'): Screen {
  return { tone, title, lines, rows: [[control({ page: 'here' }, onward, { style: 'primary' })]] };
}

export function busyScreen(): Screen {
  return notice(
    'uneasy',
    t`You are in the middle of something`,
    [t`Finish it first, or leave it by its own way out.`],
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
