import type { Intent } from '../../content/schema/raids.ts';
import type { GameEvent } from '../../game/core/context.ts';
import type { FightView } from '../../game/fight/fight.ts';
import { lookOfPortrait } from '../dialog/speech.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { joined, t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { a, capital, listed, riskOf, worth } from '../words.ts';

const span = ([least, most]: [number, number]): string => (least === most ? `${least}` : `${least}–${most}`);

const INTENTS: Record<Intent, (damage: string) => string> = {
  jab: (damage) => `A jab is coming, for ${damage}. A parry halves it.`,
  swing: (damage) => `A great swing is coming, for ${damage}. A parry stops it, and hits back.`,
  brace: () => 'They are braced, and will not hit back. Only a haymaker does full damage.',
};

export function fightScreen(view: FightView, events: GameEvent[]): Screen {
  const { foe, you, allies, moves, spoils, outcome } = view;
  const health = [
    t`${capital(foe.name)} **${foe.health}**/${foe.full}`,
    t`You **${outcome === 'beaten' ? 0 : you.health}**/${you.full}`,
    ...allies.map(({ name, health, full, out }) => t`${name} ${out ?? t`**${health}**/${full}`}`),
  ];
  const more = [
    ...(moves?.eat ?? []).map((meal) =>
      control(meal, `Eat the ${meal.name}`, { emoji: '🍖', description: `Mends ${meal.heals}, and takes your turn` }),
    ),
    ...allies.map(({ name, strike, state }) =>
      control(strike, `Strike ${name}`, {
        emoji: '👊',
        description: state === 'flee' ? 'Stops them running' : 'Friendly fire is on',
      }),
    ),
  ];
  return {
    tone: outcome === 'won' ? 'good' : 'alarm',
    title: t`A fight: ${foe.name}`,
    picture: {
      scene: {
        kind: 'fight',
        foe: {
          portrait: lookOfPortrait(foe.portrait),
          health: foe.health,
          full: foe.full,
          intent: outcome ? undefined : foe.intent,
        },
        you: {
          health: outcome === 'beaten' ? 0 : you.health,
          full: you.full,
          weapon: you.weapon && lookOf(you.weapon),
        },
        allies: allies
          .filter(({ out }) => out !== 'fled')
          .map(({ face, health, full }) => ({ portrait: { face }, health, full })),
        outdoors: view.outdoors,
      },
      alt: `${capital(foe.name)} faces you${foe.health === 0 ? ', knocked out' : ''}. You hold ${you.weapon ? a(you.weapon.name) : 'up your fists'}.`,
    },
    lines: [
      narrate(events),
      moves && t`*${foe.taunt}* ${INTENTS[foe.intent](span(foe.damage))}`,
      spoils.length > 0 &&
        t`On the ground: **${listed(spoils.map(({ item }) => `${a(item.name)} (${worth(item)})`))}**.${!spoils[0]?.take && ' Your sack is full.'}`,
      t`❤️ ${joined(health, ' · ')}`,
    ],
    menus: [{ placeholder: moves?.eat.length ? 'Eat, or something else…' : 'Something else…', options: more }],
    rows: [
      moves
        ? [
            control(moves.strike, `Strike · ${span(moves.strike.damage)}`, { style: 'primary' }),
            control(
              moves.haymaker,
              `Haymaker · ${span(moves.haymaker.damage)} · ${riskOf(moves.haymaker.risk, 'misses')}`,
            ),
            control(moves.parry, 'Parry'),
          ]
        : spoils.map(({ item, take }) => control(take, `Take the ${item.name}`, { emoji: '🤏', style: 'primary' })),
      [
        moves && control(moves.flee, `Run · ${riskOf(moves.flee.risk)}`),
        control(view.done, 'Carry on', { style: spoils[0]?.take ? undefined : 'primary' }),
      ],
    ],
  };
}
