import type { Stowed } from '../../game/grounds/larder.ts';
import type { Tellings } from '../screen.ts';
import { joined, type Text, t } from '../text.ts';
import { a, firstName, listed } from '../words.ts';
import { dishTerms, tallied, times } from './words.ts';

const PLACES: Record<Stowed['in'], string> = {
  larder: 'Into the larder',
  sack: 'Into your sack',
  ground: 'Onto the ground, for want of room',
};

function whereTo(stowed: Stowed[]): Text | undefined {
  const places = [...Map.groupBy(stowed, (each) => each.in)];
  return joined(
    places.map(([place, all]) => t`${PLACES[place]}: **${listed(tallied(all.map(({ item }) => item.name)))}**.`),
    ' ',
  );
}

export const groundsTellings = {
  landed: (caught) =>
    t`${caught.fish ? 'Landed!' : 'It puts up no fight.'} ${whereTo([caught])}\n*${caught.item.look}*`,
  'line-snapped': ({ item }) => t`**The line snaps.** It was ${a(item.name)}, and will be bigger when you tell it.`,
  foraged: ({ kept }) => t`${whereTo(kept)} You move along a little.`,
  spilled: ({ mishap, lost }) => t`${mishap}${lost.length > 0 && t` You drop the **${listed(tallied(lost))}**.`}`,
  cooked: ({ made, right }) => t`${right ? 'Just right, and it goes further.' : 'It will do.'} ${whereTo(made)}`,
  unshelved: ({ name, count }) => t`${PLACES.sack}: **${times(name, count)}**.`,
  burnt: ({ name }) => t`**The ${name} burns.** You tip it into the stew, which has seen worse.`,
  dined: ({ name, dish, sleep, trust, drunk }) => {
    const terms = dishTerms({ sleep, trust, strong: drunk });
    return t`${firstName(name)} finishes the **${dish}**, and asks who the cook is${terms !== '' && ` (${terms})`}.`;
  },
} satisfies Partial<Tellings>;

export const groundsRefusals = {};
