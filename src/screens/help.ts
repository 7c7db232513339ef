import type { Balance } from '../content/schema/balance.ts';
import { control, type Screen } from './screen.ts';
import { type Text, t } from './text.ts';

interface Topic {
  id: string;
  name: string;
  lines(balance: Balance): Text[];
}

export const TOPICS: [Topic, ...Topic[]] = [
  {
    id: 'start',
    name: 'Getting started',
    lines: () => [
      t`You work at an inn, and rob its guests while they sleep. Only you see your game, and your candle burns only when you press something.`,
      t`- \`/inn\` takes you home, or back to whatever you were doing.`,
      t`- \`/talk\` finds someone to talk to, and \`/journal\` keeps what you learn.`,
      t`- \`/steal\` goes up to the bedrooms.`,
      t`- \`/sack\` shows your loot, and \`/shop\` is where to sell it and spend the takings.`,
      t`- \`/raid\` gathers a crew, \`/trade\` swaps with another player, and \`/top\` says who is best.`,
      t`- \`/settings\` turns pictures off or reminders on, and \`/privacy\` shows what is kept about you.`,
      t`Every control says what it risks, and never risks more than it says.`,
    ],
  },
  {
    id: 'meters',
    name: 'Candle, sleep and noise',
    lines: ({ candles, hold, noise, sleep }) => [
      t`🕯️ **Candle:** ${candles.beats} **beats** an outing. Each move burns one or more, and nothing brings them back.`,
      t`💤 **Sleep** falls with every touch. At 0 the guest wakes. *Hold still* burns ${hold.beats} beats and wins back ${hold.sleep}. In light sleep a touch costs ${sleep.lightFactor} times as much, and the snoring tells you when that is coming.`,
      t`🔔 **Noise** follows you from room to room. At ${noise.dog} the dog stirs, and any sound may bring the watchman. At ${noise.watchman} he comes for certain.`,
    ],
  },
  {
    id: 'bags',
    name: 'Bags and strongboxes',
    lines: () => [
      t`Things lie in a pile. You can **take** what is in the clear. **Move aside** what covers the rest, or **tug** out something half seen: quick, and loud.`,
      t`Cloth is quiet. Metal is not.`,
      t`A **strongbox** needs its own key, which another guest of the party may have.`,
      t`A **bundle** opens for noise in the room, or for nothing at home. A **letter** may say where a prize is.`,
    ],
  },
  {
    id: 'bedside',
    name: 'Rings, fists and pillows',
    lines: () => [
      t`The **blanket** comes back in three stages: the nightshirt, a hand, the other hand.`,
      t`Twist a **ring** and read how it gives. If it wants to keep going, twist the same way. If it catches or bites, twist the other. Pull once it is over the knuckle.`,
      t`Swap what a **fist** grips for something of the same weight. That is what junk is for.`,
      t`The **pillow** is free once the sleeper rolls over. Wait for it, or nudge.`,
    ],
  },
  {
    id: 'waking',
    name: 'Prizes and waking',
    lines: ({ clock }) => [
      t`Taking a room's ✨ **prize** can always wake its owner. Full sleep, deep sleep, a drunk guest and knowing the secret each lower the odds.`,
      t`If you are found, **hide** (keep half), **run** (keep all, but be seen), **bluff** or **fight** (all or nothing). Only this outing's haul is at stake.`,
      t`**Tidying up**, or leaving something behind, makes a loss less likely to be noticed at dawn. Go back and leave the best of what you took, and nothing is missed.`,
      t`An outing left for ${clock.lapseMinutes} minutes ends with you safe at home, or hidden if you had been found.`,
    ],
  },
  {
    id: 'evening',
    name: 'Serving, eavesdropping and charming',
    lines: ({ chores, serving }) => [
      t`You have ${chores.moments} **moments** a day in the common room, and crossing it costs ${chores.walk}. Your **marks**, the guests kept for you to rob, are always there.`,
      t`**Serve** what is ordered for tips and trust. Ale, stew and a good fire deepen sleep, ordered or not, and ${serving.drunkAt} tankards halve a prize's odds.`,
      t`**Eavesdrop** to learn what each guest loves to talk about, and what they cannot bear.`,
      t`**Charm** them with the right topic, then ask. Every answer is true, and shows at the bedside as better odds.`,
    ],
  },
  {
    id: 'suspicion',
    name: 'Dawn and suspicion',
    lines: ({ suspicion, serving }) => [
      t`A loss that is noticed at dawn brings ${suspicion.noticed} **suspicion**, and an accusation that you may talk your way out of. Being seen brings ${suspicion.seen}.`,
      t`As it rises, guests bring locks and dogs. At ${suspicion.search}, the magistrate takes any loot in your sack at dawn, and fines you if there was some.`,
      t`It fades by ${suspicion.fades} each dawn, and by 1 for every ${serving.ordersPerPardon} orders that you serve.`,
    ],
  },
  {
    id: 'raids',
    name: 'Raids, hired hands and fights',
    lines: ({ crew }) => [
      t`\`/raid\` gathers a crew of up to six in the channel. Everyone moves at their own pace, and all share one noise meter. The haul is split equally.`,
      t`Use your **role**: the lookout keeps watch, the soother keeps a sleeper under, the picklock opens strongboxes and the porter carries. A **chest** takes two.`,
      t`**Hired hands** fill seats, and come on ordinary outings from the common room. Each has a mind of their own. One who stands in for you after ${crew.idleSeconds} seconds risks nothing.`,
      t`In a **fight**, the next blow is shown ahead: parry a swing, and throw a haymaker at someone who is braced. Food and a night's rest heal.`,
    ],
  },
  {
    id: 'loot',
    name: 'The fence, shops and the bank',
    lines: () => [
      t`The **fence** buys anything. A fresh prize is **hot**: it fetches less until it cools, and the bank will not take it.`,
      t`His menu leads to the **shops**. What you equip or use from your \`/sack\` changes the odds that the controls quote.`,
      t`The **bank** keeps coins and goods safe from the magistrate.`,
    ],
  },
  {
    id: 'grounds',
    name: 'The house, the grounds and your goals',
    lines: () => [
      t`Once the story has shown you round, walk **the house** from the kitchen's menu. ⭐ **Stars** show when you are near them.`,
      t`Out in the yard you can **fish** and **forage**, and what you **cook** puts guests to sleep. The graveyard is for those with a weapon.`,
      t`Fishing, foraging and picking fights take 💨 **puff**, which comes back at dusk.`,
      t`**Your goals**, in the \`/journal\`, has the story, today's contracts, your collection and the inn's debt.`,
    ],
  },
  {
    id: 'clock',
    name: 'The clock and the rooms',
    lines: ({ candles }) => [
      t`The whole server shares one clock: day, evening, night. You can steal at any hour. Guests sleep deepest at night, when the watchman is keenest too.`,
      t`An outing takes one **candle**. You get one each dusk, and keep up to ${candles.kept}.`,
      t`Your three **marks**, in the wings and the garret, wait for you alone, and leave once you have had your night. The **numbered rooms** are everyone's, and change guests at dawn.`,
    ],
  },
];

/** `asked` is whatever was typed. An unknown topic gives the first, and says so. */
export function helpScreen(balance: Balance, asked?: string): Screen {
  const found = TOPICS.find(({ id, name }) => [id, name.toLowerCase()].includes(asked?.toLowerCase() ?? 'start'));
  const topic = found ?? TOPICS[0];
  const others = TOPICS.filter((other) => other !== topic).map(({ id, name }) =>
    control({ page: 'help', topic: id }, name),
  );
  return {
    tone: 'calm',
    title: t`${topic.name}`,
    lines: [!found && t`-# There is no help on “${asked}”. The menu has every topic.`, ...topic.lines(balance)],
    menus: [{ placeholder: 'Read about…', options: others }],
    rows: [[control({ page: 'here' }, 'Play', { emoji: '🕯️', style: 'primary' })]],
    self: { page: 'help', topic: topic.id },
  };
}
