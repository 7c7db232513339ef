import type { GameEvent } from '../../game/core/context.ts';
import type { BankView, Objection } from '../../game/loot/bank.ts';
import { narrate } from '../news.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { capital, coins, counted, listed, worth } from '../words.ts';
import { errandControl, pageButtons } from './counter.ts';
import { carriedName, inventoryLine, sackAlt, shelve, times } from './shelf.ts';

const OBJECTIONS: Record<Objection, string> = { hot: 'hot', story: 'yours to carry', packed: 'empty it first' };

function refusedLine({ sack }: BankView): Maybe<Text> {
  const refused = sack.flatMap(({ item, objection }) =>
    objection ? `the ${item.name} (${OBJECTIONS[objection]})` : [],
  );
  return refused.length > 0 && t`The clerk declines to see ${listed(refused)}.`;
}

export function bankScreen(view: BankView, events: GameEvent[]): Screen {
  const { kept, sack, payIn, drawOut, depositAll, count, holds } = view;
  const deposits = sack.map(
    ({ deposit, ...thing }) =>
      deposit &&
      control(deposit, `${capital(carriedName(thing))}${times(deposit.count)}`, { description: worth(thing.item) }),
  );
  const withdrawals = kept.flatMap(({ item, withdraw }, i) =>
    withdraw.map((each) =>
      control(each, `${i + 1}. ${capital(item.name)}${times(each.count)}`, { description: worth(item) }),
    ),
  );
  const [allIn, fence] = [payIn.at(-1), view.errands.find(({ to }) => to === 'fence')];
  return {
    tone: 'calm',
    title: t`Mumm & Daughters, bankers`,
    picture: {
      scene: { kind: 'pile', inside: 'strongbox', things: shelve(kept) },
      alt: sackAlt(kept, 'Your box at the bank'),
      told: true,
    },
    lines: [
      narrate(events) ?? t`“The magistrate? He banks here too. We have never heard of him.”`,
      inventoryLine(kept, 'box'),
      refusedLine(view),
      view.sackFull && count > 0 && t`Your sack is too full to take anything out.`,
      t`🏦 **${coins(view.savings)}** in the bank · 💰 **${coins(view.coins)}** in your purse`,
      count >= holds && t`Your box is full.`,
    ],
    menus: [
      {
        placeholder: 'Put in…',
        options: [...payIn.map((each) => control(each, `Put in ${coins(each.count)}`)), ...deposits],
      },
      {
        placeholder: 'Take out…',
        options: [...drawOut.map((each) => control(each, `Take out ${coins(each.count)}`)), ...withdrawals],
      },
    ],
    rows: [
      [
        allIn && control(allIn, `Bank ${coins(allIn.count)}`, { style: 'primary' }),
        depositAll && control(depositAll, `Bank ${counted(depositAll.count, 'thing')}`),
      ],
      [...pageButtons(view.paging), fence && errandControl(fence), control(view.back, 'Back to the inn')],
    ],
  };
}
