// A trader's own side of it, in private.
import type { GameEvent } from '../../game/core/context.ts';
import type { Report } from '../../game/session.ts';
import type { Moves, TradeView } from '../../game/trade/table.ts';
import { narrate } from '../news.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { member, moment, type Text, t } from '../text.ts';
import { capital, coins, counted, listed, worth } from '../words.ts';
import { rulesLine, termsOf } from './terms.ts';

function keptLine({ kept, barredUntil }: Moves): Maybe<Text> {
  if (barredUntil)
    return t`-# You have started afresh, so you can accept but not give. That ends ${moment(barredUntil)}.`;
  const staying = [
    ...(kept.things > 0 ? [`${counted(kept.things, 'thing')} from your story or first night`] : []),
    ...(kept.coins > 0 ? [`${coins(kept.coins)}, until you have stolen in earnest`] : []),
  ];
  return staying.length > 0 && t`-# Not for passing on: ${listed(staying)}.`;
}

function menusOf({ things, sums }: Moves): Screen['menus'] {
  const goods = things.map(({ item, offered, toggle }) =>
    control(toggle, offered ? `Take back: ${item.name}` : capital(item.name), {
      emoji: offered ? '↩️' : undefined,
      description: worth(item),
    }),
  );
  const purse = sums.map((sum) =>
    control(sum.choose, sum.coins === 0 ? 'No coins' : `${sum.all ? 'All' : 'Make it'} ${coins(sum.coins)}`),
  );
  return [
    { placeholder: 'Offer a thing, or take one back…', options: goods },
    { placeholder: 'Offer coins…', options: purse },
  ];
}

export function tradeScreen(view: TradeView, events: GameEvent[]): Screen {
  const { moves, you, board } = view;
  const terms = termsOf(view.terms, you);
  if (!moves) return { ...terms, rows: [[control(view.back, 'Back to the kitchen', { style: 'primary' })]] };
  return {
    ...terms,
    lines: [
      narrate(events),
      ...terms.lines,
      board !== 'live' && t`⚠️ The bot cannot post here. Tell them to look in \`/inn\`, where the trade is waiting.`,
      keptLine(moves),
      rulesLine(view.terms),
    ],
    menus: menusOf(moves),
    rows: [
      [control(moves.confirm, 'Confirm', { style: 'primary' }), control({ page: 'here' }, 'Look again')],
      [control(moves.callOff, 'Call it off'), control(view.back, 'Leave it open')],
    ],
  };
}

/** For someone at home, so that a trade can be found without its public message. */
export function withWaitingTrade(screen: Screen, waiting: Report['trade']): Screen {
  if (!waiting) return screen;
  const [first, second = []] = screen.rows;
  return {
    ...screen,
    lines: [...screen.lines, t`🤝 A trade with ${member(waiting.partnerId)} is waiting.`],
    rows: [first, [...second, control({ call: 'trade', key: waiting.id }, 'See the trade')]],
  };
}
