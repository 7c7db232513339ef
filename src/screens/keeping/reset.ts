// An admin's reset of a player, which asks first.
import type { World } from '../../game/core/context.ts';
import { lifeOf, resetPlayer } from '../../game/keeping/erasing.ts';
import { logAdmin } from '../../game/keeping/log.ts';
import type { Session } from '../../game/session.ts';
import { notice } from '../notices.ts';
import { control, type Screen } from '../screen.ts';
import { member, t } from '../text.ts';

export function askResetScreen(world: World, playerId: string): Screen {
  const topic = `${playerId}-${lifeOf(world, playerId)}`;
  return {
    tone: 'alarm',
    title: t`Reset this player?`,
    lines: [
      t`${member(playerId)} loses their whole game here: coins, things, story and scores. **It cannot be undone.**`,
      t`-# Their trades are called off, and any crew of theirs carries on without them.`,
    ],
    rows: [
      [
        control({ page: 'reset', topic }, 'Reset them', { style: 'danger' }),
        control({ page: 'reset' }, 'Leave them be'),
      ],
    ],
  };
}

export function resetPage({ world, playerId: adminId }: Session, topic?: string): Screen {
  if (!topic) return notice('calm', t`Nobody was reset`, []);
  const [playerId = '', life] = topic.split('-');
  if (lifeOf(world, playerId) !== Number(life))
    return notice('calm', t`That has been done already`, [t`The game that it asked about is gone.`]);
  resetPlayer(world, playerId);
  logAdmin(world, adminId, 'reset', playerId);
  return notice('good', t`A clean slate`, [t`${member(playerId)} will start afresh.`]);
}
