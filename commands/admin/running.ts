// The subcommands that look after the board and the clock.

import type { Command } from '../../src/discord/command.ts';
import { missingToPost } from '../../src/discord/permissions.ts';
import type { Phase } from '../../src/game/core/context.ts';
import { logAdmin } from '../../src/game/keeping/log.ts';
import { setClock, skipTo } from '../../src/game/world/advance.ts';
import { viewClock } from '../../src/game/world/clock.ts';
import { postOn, publish } from '../../src/game/world/outbox.ts';
import { viewStatus } from '../../src/game/world/status.ts';
import {
  boardPlacedScreen,
  boardRefusedScreen,
  clockSetScreen,
  clockTurnedScreen,
  statusScreen,
} from '../../src/screens/admin.ts';
import { BOARD_CHANNELS } from './definition.ts';

export const running = {
  setup({ world, playerId }, { options, client }) {
    const channel = options.getChannel('channel', true, BOARD_CHANNELS);
    const missing = missingToPost(channel.permissionsFor(client.user));
    if (missing.length > 0) return boardRefusedScreen(channel.id, missing);
    publish(world, 'board', channel.id);
    logAdmin(world, playerId, `hung the board in #${channel.name}`);
    return boardPlacedScreen(channel.id);
  },
  phase({ world, playerId }, { options }) {
    const phase = options.getString('to', true) as Phase;
    skipTo(world, phase);
    logAdmin(world, playerId, `turned the clock on to ${phase}`);
    return clockTurnedScreen(viewClock(world.inn), postOn(world, 'board'));
  },
  clock({ world, playerId }, { options }) {
    const [minutes, paused] = [options.getInteger('minutes') ?? undefined, options.getBoolean('paused') ?? undefined];
    setClock(world, { minutes, paused });
    if (minutes !== undefined) logAdmin(world, playerId, `made a day last ${minutes} minutes`);
    if (paused !== undefined) logAdmin(world, playerId, `${paused ? 'stopped' : 'started'} the clock`);
    return clockSetScreen(viewStatus(world));
  },
  status: ({ world }) => statusScreen(viewStatus(world)),
} satisfies Record<string, Command['run']>;
