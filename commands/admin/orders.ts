// The subcommands that reach into the game. Each may throw an `Objection`.
import type { Command } from '../../src/discord/command.ts';
import type { Area } from '../../src/game/core/context.ts';
import { type FlagOrder, orderFlag } from '../../src/game/keeping/flagging.ts';
import { give, goodsIn, take } from '../../src/game/keeping/grants.ts';
import { logAdmin } from '../../src/game/keeping/log.ts';
import { chosen, playerNamed } from '../../src/game/keeping/objection.ts';
import { summonsIn } from '../../src/game/keeping/summons.ts';
import type { Session } from '../../src/game/session.ts';
import { PAGES } from '../../src/screens/index.ts';
import { type Act, doneScreen, flagAct, flagScreen, grantAct, summonsAct } from '../../src/screens/keeping/orders.ts';
import { askResetScreen } from '../../src/screens/keeping/reset.ts';
import type { Screen } from '../../src/screens/screen.ts';

function logged({ world, playerId }: Session, act: Act): Screen {
  logAdmin(world, playerId, act.text, act.aboutId);
  return doneScreen(act);
}

function granting(verb: 'give' | 'take'): Command['run'] {
  return (session, { options }) => {
    const turn = playerNamed(session.world, options.getUser('player', true));
    const item = chosen('item', options.getString('item', true), goodsIn(session.world));
    const quantity = options.getInteger('quantity') ?? 1;
    ({ give, take })[verb](turn, item.id, quantity);
    return logged(session, grantAct(verb, item, quantity, turn.player.id));
  };
}

export const orders = {
  give: granting('give'),
  take: granting('take'),
  spawn(session, { options }) {
    const summons = chosen('guest, person or event', options.getString('what', true), summonsIn(session.world));
    return logged(session, summonsAct(summons, summons.serve()));
  },
  flag(session, { options }) {
    const [action, flag] = [options.getString('action', true) as FlagOrder['action'], options.getString('name') ?? ''];
    const [user, area] = [options.getUser('player'), (options.getString('area') ?? undefined) as Area | undefined];
    const player = user ? playerNamed(session.world, user) : undefined;
    if (action === 'show' && flag === '') return PAGES.flags(session, user?.id);
    const view = orderFlag(session.world, { action, flag, player, area });
    return action === 'show' ? flagScreen(view) : logged(session, flagAct(view));
  },
  reset: ({ world }, { options }) =>
    askResetScreen(world, playerNamed(world, options.getUser('player', true)).player.id),
} satisfies Record<string, Command['run']>;
