import type { BargainView, Ploy } from '../../game/loot/bargain.ts';
import type { Qualm } from '../../game/loot/selling.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { coins, listed, riskOf } from '../words.ts';
import { sackAlt, several, shelve } from './shelf.ts';

const QUALMS: Record<Qualm, string> = {
  hot: 'hot: worth more later',
  precious: 'precious',
  gear: 'equipment',
  dish: 'a dish',
  usable: 'usable',
  ingredient: 'an ingredient',
};

const PLOYS: Record<Ploy, { label: string; weakness: string }> = {
  flatter: { label: 'Flatter him', weakness: 'He has a new waistcoat, and keeps turning it to the light.' },
  leave: { label: 'Make for the door', weakness: 'His shelves are bare today, and he is standing in front of them.' },
};

export function bargainScreen(view: BargainView): Screen {
  const { fence, things, accept, keep, ploys, haggling } = view;
  const doubtful = things.flatMap(({ item, count, qualm }) =>
    qualm ? `${several(item.name, count)} (${QUALMS[qualm]})` : [],
  );
  const weakness = ploys.find(({ soft }) => soft);
  const opening = accept ? t`“**${coins(accept.coins)}**, and no receipt.”` : t`The counter is bare.`;
  return {
    tone: 'uneasy',
    title: haggling ? t`Haggling with ${fence.name}` : t`Are you sure?`,
    picture: {
      scene: { kind: 'fence', face: fence.face, mood: 'calm', things: shelve(things), coins: view.coins },
      alt: `${fence.name} behind his counter. ${sackAlt(things, 'What you are selling')}`,
    },
    lines: [
      t`${opening}${weakness && ` ${PLOYS[weakness.ploy].weakness}`}`,
      doubtful.length > 0 && t`⚠️ **You would be selling** ${listed(doubtful)}.`,
      ...ploys.map(({ ploy, won, lost }) => t`**${PLOYS[ploy].label}:** ${won}, or ${lost} if it fails.`),
      ploys.length > 0 && t`-# Win or lose, the sale is made, and he haggles only so often.`,
    ],
    rows: [
      ploys.map((each) => control(each, `${PLOYS[each.ploy].label} · ${riskOf(each.risk)}`, { style: 'primary' })),
      [
        accept && control(accept, `Sell for ${coins(accept.coins)}`, { style: haggling ? undefined : 'primary' }),
        keep && control(keep, haggling ? 'Keep those back' : `Keep those, sell for ${keep.coins}`),
        control(view.back, 'Back'),
      ],
    ],
  };
}
