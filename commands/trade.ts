import { type Command, slash } from '../src/discord/command.ts';
import { tradeWith } from '../src/game/trade/asking.ts';
import { screenOf } from '../src/screens/index.ts';

export const trade: Command = {
  definition: slash('trade', 'Swap things and coins with another player, or make them a gift')
    .addUserOption((option) => option.setName('player').setDescription('Whom to trade with').setRequired(true))
    .addIntegerOption((option) => option.setName('coins').setDescription('An exact sum to offer').setMinValue(0)),
  run(session, { options, channelId }) {
    const [other, coins] = [options.getUser('player', true), options.getInteger('coins') ?? undefined];
    return screenOf(session.attempt((turn) => tradeWith(turn, other, channelId, coins)));
  },
};
