import type { HuntingView, Quarry } from '../../game/grounds/hunting.ts';
import { control, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { capital, counted, listed } from '../words.ts';
import { puffLine, span } from './words.ts';

function strengthOf({ health, damage, armour }: Pick<Quarry, 'health' | 'damage' | 'armour'>): string {
  return `❤️\u00a0${health} ⚔️\u00a0${span(damage)}${armour > 0 ? ` 🛡️\u00a0${armour}` : ''}`;
}

function quarryLine(foe: Quarry): Text {
  const drops = foe.drops.map(({ name, odds }) => `${name} ${odds}%`).join(', ');
  return t`**${capital(foe.name)}** ${strengthOf(foe)}${drops !== '' && t`\n-# Drops: ${drops}`}`;
}

export function huntingScreen(view: HuntingView): Screen {
  const { scenery, phase, foes, party, atStake } = view;
  return {
    tone: 'uneasy',
    title: t`${capital(view.name)}`,
    picture: {
      scene: {
        kind: 'hunting',
        scenery,
        phase,
        foes: foes.map(({ icon, colour }) => ({ icon, colour, finish: 'matt' })),
      },
      alt: `Waiting at ${view.name}: ${listed(foes.map(({ name }) => name)) || 'nothing'}.`,
    },
    lines: [
      t`${view.text}`,
      ...foes.map(quarryLine),
      t`**You** ${strengthOf(view.you)}, ${party.length > 0 ? `with ${listed(party)}` : 'alone'}`,
      atStake > 0 && t`⚠️ A beating would cost the ${counted(atStake, 'stolen thing')} in your sack.`,
      puffLine(view.puff),
    ],
    rows: [
      foes.map(({ name, challenge }) =>
        control(challenge, `Fight ${name} · ${challenge?.puff}💨`, { style: 'danger' }),
      ),
      [control(view.back, 'Think better of it')],
    ],
  };
}
