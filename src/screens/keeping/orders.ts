// What an admin is told of giving, taking, spawning and flags, and why one of them was not done.
import type { FlagView } from '../../game/keeping/flagging.ts';
import { COINS, MOST_GRANTED } from '../../game/keeping/grants.ts';
import type { Choice, Grounds } from '../../game/keeping/objection.ts';
import type { Summons } from '../../game/keeping/summons.ts';
import { notice } from '../notices.ts';
import type { Screen } from '../screen.ts';
import { joined, member, type Text, t } from '../text.ts';
import { capital, coins, counted, roomName } from '../words.ts';

function reasonFor(grounds: Grounds): Text {
  switch (grounds.type) {
    case 'bot':
      return t`That is a bot, and bots do not play.`;
    case 'stranger':
      return t`${member(grounds.playerId)} is not a player yet. \`/inn\` will take them on.`;
    case 'quantity':
      return t`A quantity is a whole number from 1 to ${MOST_GRANTED.toLocaleString('en-GB')}.`;
    case 'unknown':
      return t`There is no ${grounds.sort} called “${grounds.typed}”.${grounds.near && t` Did you mean **${grounds.near}**?`}`;
    case 'sack-full':
      return grounds.room > 0
        ? t`Their sack has room for only ${counted(grounds.room, 'more thing')}.`
        : t`Their sack is full.`;
    case 'purse-full':
      return t`Their purse has room for only ${counted(grounds.room, 'more coin')}.`;
    case 'too-few':
      return grounds.has > 0 ? t`They have only ${grounds.has}.` : t`They have none.`;
    case 'already':
      return t`**${capital(grounds.name)}** is here already.`;
    case 'house-full':
      return t`Every bedroom has a named guest or a thief in it. Try again after dawn.`;
    case 'flag':
      return t`A flag is lower-case letters, digits and hyphens, after any scope: \`paid\`, \`landlady:paid\`, \`area:paid\` or \`world:paid\`.`;
    case 'flag-npc':
      return t`Put the person's id in place of \`npc\`, as in \`landlady:paid\`.`;
    case 'flag-player':
      return t`That flag is a player's own. Say whose, with \`player:\`.`;
    case 'flag-area':
      return t`That flag is an area's. Say which, with \`area:\`.`;
  }
}

export function objectionScreen(grounds: Grounds): Screen {
  return notice('uneasy', t`Nothing was changed`, [reasonFor(grounds)]);
}

/** What an admin did, as the audit log has it. It reads on into the name of any player that it was done to. */
export interface Act {
  text: string;
  aboutId?: string;
}

export function doneScreen({ text, aboutId }: Act): Screen {
  return notice('good', t`Done, and written down`, [t`You ${text}${aboutId && t` ${member(aboutId)}`}.`]);
}

export function grantAct(verb: 'give' | 'take', item: Choice, quantity: number, aboutId: string): Act {
  const goods = item.id === COINS ? coins(quantity) : `${quantity} × ${item.name}`;
  return { text: verb === 'give' ? `gave ${goods} to` : `took ${goods} from`, aboutId };
}

export function summonsAct({ sort, name }: Summons, room?: string): Act {
  if (room) return { text: `checked ${name} in to ${roomName(room)}` };
  return { text: sort === 'event' ? `started the event “${name}”` : `sent for ${name}` };
}

export function flagAct({ flag, set, playerId, area }: FlagView): Act {
  const owner = playerId ? ' for' : area ? ` in the ${area}` : '';
  return { text: `${set ? 'set' : 'cleared'} the flag ${flag}${owner}`, aboutId: playerId };
}

export function flagScreen({ flag, set, playerId, area }: FlagView): Screen {
  const owner = playerId ? t` for ${member(playerId)}` : area && ` in the ${area}`;
  return notice('calm', t`The flag is ${set ? 'set' : 'clear'}`, [t`**${flag}**${owner}`]);
}

export function flagsScreen(flags: string[], playerId?: string): Screen {
  return {
    ...notice('calm', t`The flags that are set`, [
      playerId ? t`For ${member(playerId)}:` : t`For the world and its areas:`,
      joined(flags, ' · ') ?? t`None.`,
    ]),
    self: { page: 'flags', topic: playerId },
  };
}
