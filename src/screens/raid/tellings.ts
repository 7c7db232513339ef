import type { Events } from '../../game/core/context.ts';
import type { Tellings } from '../screen.ts';
import { joined, type Text, t } from '../text.ts';
import { a, capital, coins, firstName, listed } from '../words.ts';

function blow({ by, at, damage, how }: Events['blow']): Text {
  const [who, whom] = [capital(by ?? 'you'), at ?? 'you'];
  if (how === 'miss') return t`You swing with all your might, at the air.`;
  if (how === 'riposte') return t`You turn the swing aside, and answer for **${damage}**.`;
  if (damage === 0) return t`${who} cannot get through to ${whom}.`;
  return t`${who} ${how === 'parried' ? 'grazes' : by ? 'hits' : 'hit'} ${whom} for **${damage}**.`;
}

const untold = (): undefined => undefined;

export const crewTellings = {
  'crew-moved': untold,
  'left-crew': untold,
  'fight-left': untold,
  clatter: untold,
  walked: ({ wet, ledge }) =>
    joined([ledge && 'You drop, and land on your feet.', wet && 'Your feet are wet, and leave prints.'], ' '),
  'star-found': ({ found, of }) => t`\n⭐ **A star!** You have found ${found} of ${of}.\n`,
  'picked-up': ({ name }) => t`You pick up the **${name}**.`,
  roped: ({ name }) => t`You get a rope round the ${name}. Any one of the others can now haul it out.`,
  heaved: ({ name, worth }) =>
    t`Between you, the **${name}** goes out of the window and into the haul (${coins(worth)}).`,
  watching: () => t`You find a crack in the shutters, and learn the rhythm of the boots.`,
  soothed: ({ name }) => t`You hum something about lambs. ${firstName(name)} sinks like a stone.`,
  palmed: ({ name, worth }) => t`The **${name}** (${coins(worth)}) goes up your sleeve. Nobody need split that.`,
  'struck-deserter': ({ name }) => t`You catch ${name} by the collar, and make your point.`,
  distracted: () => t`You drop a tray of pewter two streets away. The dog goes to look, and the crew breathes again.`,
  'hand-says': ({ name, text }) => t`${name} ${text}.`,
  dismissed: ({ name }) => t`${name} goes back to the bench.`,
  blow,
  cornered: () => t`You make for the door, and are not quick enough.`,
  'fight-over': ({ outcome, lost }) =>
    ({
      won: t`\n**You win.**`,
      ran: t`\n**You get clear.**`,
      beaten: t`\n**You come round on the floor.**${lost.length > 0 && ` Gone: ${listed(lost.map(a))}.`}`,
    })[outcome],
  ate: ({ name, healed }) => t`You eat the ${name}${healed > 0 && `, and mend by ${healed}`}.`,
  equipped: ({ name, on }) => t`You ${on ? 'put on' : 'put away'} the ${name}.`,
} satisfies Partial<Tellings>;

export const crewRefusals = {
  'no-candle': t`A raid takes a candle, and you have none. Dusk brings another.`,
  'no-target': t`There is nowhere to raid just now.`,
  'target-gone': t`That house is no longer there to be robbed. The leader can choose another.`,
  'crew-full': t`That crew is full. \`/raid\` starts another.`,
  'under-way': t`That raid has already set out. \`/raid\` starts another.`,
  'raid-over': t`That raid is over. \`/raid\` starts another.`,
  'not-in-crew': t`You are not in that crew. Press Join while it is gathering, or start your own with \`/raid\`.`,
  'not-onlooker': t`A distraction has to come from somebody outside the crew.`,
  distracted: t`The dog has been distracted once, and will not fall for it again.`,
};
