import type { GameEvent } from '../../game/core/context.ts';
import type { Customer, ServingView, Supply } from '../../game/evening/serving.ts';
import { errandLine } from '../goals/goals.ts';
import { dishTerms } from '../grounds/words.ts';
import { narrate } from '../news.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { capital, coins, counted } from '../words.ts';
import { chore, cornerLines, momentsLine, roomPicture } from './room.ts';
import { SUPPLIES } from './tellings.ts';

function serveOption({ tag, name, mark, order, serve }: Customer, { holding, dish }: ServingView): Maybe<Control> {
  const gains = [
    order && order.supply === holding?.supply ? `ordered: ${coins(order.tip)} and trust` : 'on the house',
    serve?.sleep && `sleep +${serve.sleep}`,
  ];
  return chore(serve, `${tag}. ${name}`, {
    emoji: mark ? '🎯' : undefined,
    description: dish ? dishTerms(dish) : gains.filter(Boolean).join(' · '),
  });
}

export function servingScreen(view: ServingView, events: GameEvent[]): Screen {
  const { holding, dish, fetch, stoke, pot } = view;
  const ordered = (patron: Customer): number => Number(patron.order?.supply === holding?.supply);
  const anyoneWants = (supply?: string): boolean => view.patrons.some(({ order }) => order && order.supply === supply);
  const queue = view.patrons.toSorted((a, b) => ordered(b) - ordered(a));
  const inHand = holding ? counted(holding.count, SUPPLIES[holding.supply].unit) : (dish?.name ?? 'nothing');
  const dishes = view.dishes.map((each) =>
    chore(each.fetch, `${capital(each.name)} ×${each.count}`, { description: dishTerms(each) }),
  );
  return {
    tone: 'calm',
    title: t`Serving`,
    picture: roomPicture(view, dish ? { supply: 'stew', count: dish.count } : holding),
    lines: [
      narrate(events) ??
        (dish && t`A guest has room for one such dish a day.`) ??
        t`Fetch what is ordered, then serve it. Beside each name is the order, and its tip in coins.`,
      ...cornerLines(view, ({ order }) => order && `\u00a0${SUPPLIES[order.supply].emoji}${order.tip}`),
      t`${momentsLine(view.moments)} · In hand: **${inHand}**`,
      view.errand &&
        view.errand.of > 1 &&
        !events.some(({ type }) => type === 'accomplished') &&
        errandLine(view.errand),
      t`-# ${pot.left > 0 ? `The pot has ${counted(pot.left, 'bowl')} left` : 'The pot is empty'}. Crossing the room costs extra.`,
    ],
    menus: [
      { placeholder: 'Serve…', options: queue.map((patron) => serveOption(patron, view)) },
      { placeholder: 'Fetch a dish of your own…', options: dishes },
    ],
    rows: [
      [
        chore(stoke, `Feed the fire, for ${stoke?.tips ? coins(stoke.tips) : counted(stoke?.warms ?? 0, 'guest')}`, {
          emoji: '🔥',
          style: 'primary',
        }),
        ...Object.entries(SUPPLIES).map(([supply, { fetch: label, emoji }]) =>
          chore(fetch[supply as Supply], label, {
            emoji,
            style: !dish && !anyoneWants(holding?.supply) && anyoneWants(supply) ? 'primary' : undefined,
          }),
        ),
      ],
      [control(view.back, 'Put down the tray')],
    ],
  };
}
