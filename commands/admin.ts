import { type Command, matching } from '../src/discord/command.ts';
import type { World } from '../src/game/core/context.ts';
import { knownFlags } from '../src/game/keeping/flagging.ts';
import { goodsIn } from '../src/game/keeping/grants.ts';
import { type Choice, Objection } from '../src/game/keeping/objection.ts';
import { summonsIn } from '../src/game/keeping/summons.ts';
import { auditScreen } from '../src/screens/keeping/audit.ts';
import { objectionScreen } from '../src/screens/keeping/orders.ts';
import { definition } from './admin/definition.ts';
import { orders } from './admin/orders.ts';
import { running } from './admin/running.ts';

const SUBCOMMANDS = { ...running, ...orders };

/** By the name of the option. */
const SUGGESTIONS: Record<string, (world: World) => Choice[]> = {
  item: (world) => goodsIn(world).map(({ id, name }) => ({ id, name: id === name ? name : `${name} (${id})` })),
  what: (world) => summonsIn(world).map(({ id, name, sort }) => ({ id, name: `${name} (${sort})` })),
  name: (world) => knownFlags(world).map((flag) => ({ id: flag, name: flag })),
};

export const admin: Command = {
  definition,
  prepare(office, { options, guildId }) {
    if (options.getSubcommand() !== 'audit') return undefined;
    return office.audit(guildId).then((faults) => (session) => auditScreen(session.world, undefined, faults));
  },
  run(session, interaction) {
    try {
      return SUBCOMMANDS[interaction.options.getSubcommand() as keyof typeof SUBCOMMANDS](session, interaction);
    } catch (error) {
      if (error instanceof Objection) return objectionScreen(error.grounds);
      throw error;
    }
  },
  suggest(session, { options }) {
    const { name: option, value: typed } = options.getFocused(true);
    // These name what players have yet to find, and a server can offer the command to anyone.
    const choices = (session.admin && SUGGESTIONS[option]?.(session.world)) || [];
    return matching(typed, choices, ({ id, name }) => [id, name]).map(({ id, name }) => ({ name, value: id }));
  },
};
