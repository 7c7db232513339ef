// Between rooms, with the candle lit.

import type { Cell } from '../../content/chart.ts';
import { sameCell } from '../../content/chart.ts';
import type { Going } from '../../game/house/floor.ts';
import type { CorridorView } from '../../game/theft/corridor.ts';
import type { OutingView } from '../../game/theft/outing.ts';
import type { Move } from '../../game/theft/prowl.ts';
import { floorScene, goingOf, nearestPlace, planOf, signpost } from '../house/floor.ts';
import { figuresOf, ROLES, seatLine } from '../raid/crew.ts';
import type { Control, Maybe, Screen } from '../screen.ts';
import { secretLine } from '../secrets.ts';
import { type Text, t } from '../text.ts';
import { a, capital, coins, counted, listed, risky, roomName, uncapital } from '../words.ts';
import { hasSecret, markButtons } from './doors.ts';
import { fullSackLine, kitchenButton, meterLines, metersOf, sackButton, toneOf } from './frame.ts';

interface Destination {
  label: string;
  emoji?: string;
  note?: string;
  quick?: Move & Going;
  quiet?: Move & Going;
}

function option({ label, emoji, note }: Destination, way: Destination['quick']): Maybe<Control> {
  return way && risky(way, label, { emoji, description: [goingOf(way), note].filter(Boolean).join(' · ') });
}

function chestNote(crew: OutingView['crew'], chest: Cell): string {
  const among = (cells: Cell[] = []): boolean => cells.some((each) => sameCell(each, chest));
  return among(crew?.roped) ? 'roped, and needs you' : among(crew?.ropedByYou) ? 'you have roped it' : 'takes two';
}

/** For a raider who has yet to make a move. */
function briefing({ crew, candle }: OutingView): Maybe<Text> {
  const role = crew?.seats.find(({ id }) => id === crew.you)?.role;
  return (
    role &&
    candle.left === candle.full &&
    t`> 💡 Pick a room, and slip away when you have enough. Nobody waits for a turn. You are the **${role}**: ${uncapital(ROLES[role].does)}.`
  );
}

export function corridorScreen(view: OutingView<CorridorView>, news: Maybe<Text>): Screen {
  const { place, crew } = view;
  const { floor, chest } = place;
  const doors = place.doors
    .map((door, i) => ({
      ...door,
      tag: crew?.raid ? String.fromCharCode(65 + i) : door.room.slice(0, 1).toUpperCase(),
    }))
    .filter(({ guest }) => guest);
  const destinations: Destination[] = [
    ...place.stops.map(({ sort, name, go, quietly, x, y }) => ({
      label: capital(name),
      emoji: sort === 'star' ? '✨' : sort === 'chest' ? '🧰' : '🤏',
      note: sort !== 'chest' ? undefined : chestNote(crew, { x, y }),
      ...{ quick: go, quiet: quietly },
    })),
    ...doors.map((door) => ({
      label: `${crew?.raid ? `${door.tag}. ` : ''}${capital(roomName(door.room).replace(/^the /, ''))}`,
      emoji: hasSecret(place, door) ? '🗝️' : '🚪',
      note: door.visited ? 'been in already' : door.guest?.title,
      ...{ quick: door.enter as Destination['quick'], quiet: door.quietly },
    })),
  ];
  const signposts = doors.map((door) =>
    signpost(door, door.tag, door.state !== 'asleep' ? 'shut' : hasSecret(place, door) ? 'secret' : 'asleep'),
  );
  const figures = crew ? figuresOf(crew, crew.you) : [{ ...floor.at, who: 'you' as const }];
  const canGo = destinations.some(({ quick }) => quick);
  const guard = crew?.guard;
  const heading = guard?.ahead.at(-1);
  const patrol =
    guard &&
    `${guard.name} is near ${nearestPlace(floor.chart, guard.at)}${heading ? `, making for ${nearestPlace(floor.chart, heading)}` : ''}.`;
  return {
    tone: toneOf(view),
    title: t`${capital(floor.chart.name)}`,
    picture: {
      scene: floorScene(floor, {
        figures,
        signposts,
        prints: place.prints,
        ahead: guard?.ahead ?? [],
        meters: metersOf(view),
      }),
      alt: `${planOf(floor.chart)}, by candlelight. You are near ${nearestPlace(floor.chart, floor.at)}.`,
    },
    lines: [
      news,
      briefing(view),
      chest &&
        t`🧰 **${capital(a(chest.item.name))}**, worth ${coins(chest.item.value)}. ${chest.heave ? 'It is roped, and waiting for you.' : chest.rope ? 'It takes two.' : 'One of the others must haul it out.'}`,
      place.underfoot.length > 0 && t`On the floor: **${listed(place.underfoot.map(({ name }) => a(name)))}**.`,
      guard && t`🏮 ${patrol}`,
      !!crew?.keys && t`🗝️ The crew's pouch has ${counted(crew.keys, 'key')} to a strongbox.`,
      ...(crew?.seats.filter(({ id }) => id !== crew.you).map((seat) => t`-# ${seatLine(seat, crew)}`) ?? []),
      ...place.secrets
        .filter(({ prize }) => prize)
        .slice(0, 3)
        .map(secretLine),
      !canGo && t`**There is too little candle left to go anywhere.**`,
      fullSackLine(view),
      ...meterLines(view),
    ],
    menus: [
      {
        placeholder: 'Go to…',
        options: [
          ...place.underfoot.map(({ name, take }) => risky(take, `Pick up the ${name}`, { emoji: '🤏' })),
          ...destinations.map((each) => option(each, each.quick)),
        ],
      },
      { placeholder: 'Or go the quiet way round…', options: destinations.map((each) => option(each, each.quiet)) },
    ],
    rows: [
      [
        risky(chest?.rope, 'Rope it', { emoji: '🧰', style: 'primary' }),
        risky(chest?.heave, 'Haul it out', { emoji: '🧰', style: 'primary' }),
        ...markButtons({ ...place, doors: place.doors.filter(({ visited }) => !visited) }),
        risky(view.hold, 'Let the guard pass', { emoji: '🤫' }),
      ],
      [sackButton(view), kitchenButton(view, canGo ? undefined : 'primary')],
    ],
  };
}
