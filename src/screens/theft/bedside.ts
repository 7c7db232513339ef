import type { Offer } from '../../game/core/offers.ts';
import type { BedsideView, BedView, Find } from '../../game/theft/bedside.ts';
import type { Prized } from '../../pictures/scene.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { secretAtHand } from '../secrets.ts';
import { joined, type Text, t } from '../text.ts';
import { a, capital, listed, risky, roomName, worth } from '../words.ts';
import {
  fullSackLine,
  holdButton,
  type InRoom,
  kitchenButton,
  lookOf,
  meterLines,
  roomMetersOf,
  sackButton,
  toneOf,
} from './frame.ts';

const BLANKET = [
  'The blanket is up to the chin',
  'The blanket is folded to the chest',
  'One hand lies outside the blanket',
  'Both hands lie outside the blanket',
];

const FINDS = {
  neck: { where: 'at the neck', verb: 'Unclasp' },
  finger: { where: 'on a finger', verb: 'Work at' },
  fist: { where: 'gripped in a fist', verb: 'Reach for' },
  pillow: { where: 'under the pillow', verb: 'Take' },
};

function findsOf({ finds }: BedView): (Find & (typeof FINDS)['neck'])[] {
  return (Object.keys(FINDS) as (keyof typeof FINDS)[]).flatMap((spot) =>
    finds[spot] ? [{ ...finds[spot], ...FINDS[spot] }] : [],
  );
}

export function prized({ item, prize }: Find): Prized {
  return { ...lookOf(item), prize };
}

function inSight(bed: BedView): Maybe<string> {
  const finds = findsOf(bed).map(({ item, prize, where }) => `${prize ? '✨ ' : ''}${a(item.name)} ${where}`);
  return finds.length > 0 && `You can see ${listed(finds)}.`;
}

function describeBed(bed: BedView): string {
  const posture = `${BLANKET[bed.blanket]}${bed.shirtOpen ? ', the nightshirt is open' : ''}${bed.rolled ? ', and the pillow is free' : ''}.`;
  return [posture, inSight(bed)].filter(Boolean).join(' ');
}

export function bedPicture(view: InRoom<unknown>, bed: BedView): Screen['picture'] {
  const { blanket, shirtOpen, rolled } = bed;
  const meters = roomMetersOf(view);
  const finds = Object.fromEntries(Object.entries(bed.finds).map(([spot, find]) => [spot, prized(find)]));
  const bags = bed.bags.map(({ item, open }) => ({ ...lookOf(item), open }));
  const props = [
    ...new Set([...bed.traits.flatMap(({ prop }) => prop ?? []), ...(bed.supper.drunk ? ['bottle' as const] : [])]),
  ];
  const luggage = listed(bed.bags.map(({ item, open }) => a(`${open ? 'open ' : ''}${item.name}`)));
  return {
    scene: { kind: 'bedside', meters, blanket, shirtOpen, rolled, ...finds, bags, props },
    alt: `${view.sleeper.name} in bed by candlelight, ${meters.sleeper.mood}. ${describeBed(bed)} On the floor: ${luggage}.`,
  };
}

function aboutTheBed(place: BedsideView): Maybe<Control>[] {
  return [
    ...findsOf(place.bed).map(({ item, prize, reach, verb, where }) =>
      risky(reach, `${verb} the ${item.name}, ${worth(item)}`, { emoji: prize ? '✨' : '🤏', description: where }),
    ),
    risky(place.blanket, place.bed.blanket > 0 ? 'Draw the blanket further' : 'Draw back the blanket', { emoji: '🛏️' }),
    risky(place.shirt, 'Undo the nightshirt', { emoji: '👕' }),
    risky(place.pillow, 'Feel under the pillow', { emoji: '✋' }),
    risky(place.nudge, 'Nudge them off the pillow', { emoji: '👉' }),
    risky(place.underBed, 'Look under the bed', { emoji: '👀' }),
  ];
}

export function bedsideScreen(view: InRoom<BedsideView>, news: Maybe<Text>): Screen {
  const { place, sleeper, practice } = view;
  const { bed } = place;
  // Two sets of odds leave a button no room for a verb.
  const crowded = (move?: Offer): boolean => !!move?.risk.waking && move.risk.watchman > 0;
  const bags = bed.bags.map(({ item, open, search }) =>
    risky(search, open || crowded(search) ? capital(item.name) : `Open ${item.name}`, {
      style: open && !practice ? undefined : 'primary',
    }),
  );
  const { ale, stew, wood, drunk } = bed.supper;
  const supper = [drunk ? 'full of your ale' : ale > 0 && 'one ale in', stew > 0 && 'well fed', wood > 0 && 'warm'];
  const traits = [...bed.traits.map((trait) => trait.name), ...supper]
    .map((name) => (name ? ` · ${name}` : ''))
    .join('');
  const palm = view.crew?.palm;
  const palming = risky(palm, 'Palm a trinket for yourself', {
    emoji: '🤫',
    description: `${palm?.named}% named in the recap`,
  });
  return {
    tone: toneOf(view),
    title: t`${sleeper.name}, ${sleeper.title}\n-# ${capital(roomName(sleeper.room))}${traits}`,
    picture: bedPicture(view, bed),
    lines: [
      news,
      joined([inSight(bed)], ''),
      ...place.secrets.map(secretAtHand),
      fullSackLine(view),
      place.tidy && t`-# Tidy up before you go, and the loss is less likely to be noticed.`,
      practice &&
        t`> 💡 Each move burns a **beat** or so of your candle. Thinking is free. **Open the ${bed.bags[0]?.item.name}.**`,
      ...meterLines(view),
    ],
    menus: [{ placeholder: 'Search the bed and the sleeper…', options: [...aboutTheBed(place), palming] }],
    rows: [
      [...bags, holdButton(view), risky(place.tidy, 'Tidy up', { emoji: '🧹' })],
      [control(view.landing, 'Landing', { emoji: '🚪' }), sackButton(view), kitchenButton(view)],
    ],
  };
}
