import type { PileView, Sighting } from '../../game/theft/rummage.ts';
import type { Placed } from '../../pictures/scene.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { joined, type Text, t } from '../text.ts';
import { capital, firstName, listed, risky, worth } from '../words.ts';
import {
  fullSackLine,
  holdButton,
  type InRoom,
  kitchenButton,
  lookOf,
  meterLines,
  metersOf,
  sackButton,
  toneOf,
} from './frame.ts';

function placed({ x, y, radius, turn, tag, tagAt, item, glimpse, prize }: Sighting): Placed {
  const look = item ? lookOf(item) : { colour: glimpse.colour, finish: glimpse.finish };
  return { ...look, x, y, radius, turn, tag: { number: tag, ...tagAt }, prize };
}

function phrase({ item, glimpse, under, prize, locked }: Sighting, all: Sighting[], crewed: boolean): string {
  const cover = all.find((other) => other.tag === under);
  const pinned = cover ? ` under ${cover.item ? `the ${cover.item.name}` : `number ${cover.tag}`}` : '';
  return `${prize ? '✨ ' : ''}${item?.name ?? glimpse.glimpse}${locked ? ` (locked: find its key${crewed ? ', or a picklock' : ''})` : ''}${pinned}`;
}

function takeOption({ tag, item, prize, take }: Sighting): Maybe<Control> {
  return item && risky(take, `${tag}. ${capital(item.name)}, ${worth(item)}`, { emoji: prize ? '✨' : undefined });
}

function otherOptions(things: Sighting[]): Maybe<Control>[] {
  const named = ({ tag, item }: Sighting): string => (item ? `${tag}. ${item.name}` : `${tag}, unseen`);
  const frees = ({ tag }: Sighting): string | undefined => {
    const beneath = things.filter((other) => other.under === tag).map((other) => String(other.tag));
    return beneath.length > 0 ? `frees ${listed(beneath)}` : undefined;
  };
  const covers = things.toSorted((a, b) => Number(!frees(a)) - Number(!frees(b)));
  return [
    ...covers.map((thing) => risky(thing.aside, `Move ${named(thing)}`, { emoji: '🤚', description: frees(thing) })),
    ...things.map((thing) => risky(thing.open, `Open ${named(thing)}`, { emoji: '🔓' })),
    ...things.map((thing) => risky(thing.pick, `Pick the lock of ${named(thing)}`, { emoji: '🔓' })),
    ...things.map((thing) => risky(thing.untie, `${thing.item?.opens} ${named(thing)}`, { emoji: '🧵' })),
    ...things.map((thing) => risky(thing.read, `Read ${named(thing)}`, { emoji: '📜' })),
    ...things.map((thing) => risky(thing.tug, `Tug out ${named(thing)}`, { emoji: '💥' })),
  ];
}

/** The landlady's whisper in the practice room: one thing to do next. */
function lesson({ place: { things }, sleeper, sack }: InRoom<PileView>): { tip: Text; done?: boolean } {
  const pinned = things.find((thing) => thing.under !== undefined && !thing.item);
  const cover = things.find((thing) => thing.tag === pinned?.under)?.item;
  const [best] = things
    .flatMap(({ item, take }) => (item && take && item.value >= 5 ? [item] : []))
    .sort((a, b) => b.value - a.value);
  if (sleeper.sleep <= sleeper.full / 2) return { tip: t`Every touch costs sleep. **Hold still** to win some back.` };
  if (cover) return { tip: t`The best things are underneath. **Move aside** the ${cover.name}.` };
  if (best)
    return {
      tip: t`**Take** the ${best.name}. ${sack.haul > 0 ? 'Or slip away with what you have.' : 'Each choice says what it risks.'}`,
    };
  return { tip: t`That will do. Loot is only safe once you **slip away** to the kitchen.`, done: true };
}

export function pileScreen(view: InRoom<PileView>, news: Maybe<Text>): Screen {
  const { place, sleeper } = view;
  const things = place.things.toSorted((a, b) => a.tag - b.tag);
  const where = place.name ? `${firstName(sleeper.name)}'s ${place.name}` : `Under ${firstName(sleeper.name)}'s bed`;
  const contents = things.map((thing) => `${thing.tag}, ${phrase(thing, things, !!view.crew)}`).join('; ');
  const coaching = view.practice ? lesson(view) : undefined;
  const outer = place.outer ? (place.outer.name ?? 'under the bed') : 'bedside';
  return {
    tone: toneOf(view),
    title: t`${where}`,
    picture: {
      scene: { kind: 'pile', inside: place.inside, things: place.things.map(placed), meters: metersOf(view) },
      alt: `${where}, by candlelight. ${contents || 'Nothing is left'}.`,
      told: true,
    },
    lines: [
      news,
      joined(
        things.map((thing) => t`**${thing.tag}**\u00a0${phrase(thing, things, !!view.crew)}`),
        ' · ',
      ) ?? t`Nothing is left here.`,
      fullSackLine(view),
      coaching && t`> 💡 ${coaching.tip}`,
      ...meterLines(view),
    ],
    menus: [
      {
        placeholder: 'Take…',
        options: things.toSorted((a, b) => (b.item?.value ?? 0) - (a.item?.value ?? 0)).map(takeOption),
      },
      { placeholder: 'Move aside, open or tug…', options: otherOptions(things) },
    ],
    rows: [
      [holdButton(view), control(place.back, capital(outer), { emoji: '🛏️' })],
      [sackButton(view), kitchenButton(view, coaching?.done ? 'primary' : undefined)],
    ],
  };
}
