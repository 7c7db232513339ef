// Both offers, as they are shown in public and in private.
import { NOBODY } from '../../game/keeping/traces.ts';
import type { SideView, TermsView } from '../../game/trade/table.ts';
import { shelve } from '../loot/shelf.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { member, moment, type Text, t } from '../text.ts';
import { capital, coins, listed } from '../words.ts';

const ENDINGS: Partial<Record<TermsView['stage'], string>> = {
  done: 'Done, and shaken on',
  cancelled: 'The trade was called off',
  declined: 'The trade was declined',
  lapsed: 'The trade lapsed',
};

const isEmpty = (side: SideView): boolean => side.lots.length + side.coins === 0;

function who({ playerId }: SideView): Text {
  return playerId === NOBODY ? t`Somebody` : member(playerId);
}

/** Things are numbered on from `first`, as in the picture. */
function goodsOf(side: SideView, first: number): Text {
  const things = side.lots.map(({ item, inside, hot }, i) => {
    const contents = inside.length > 0 && `, holding ${listed(inside.map(({ name }) => name))}`;
    return t`\n> **${first + i}.**\u00a0${capital(item.name)}, ${item.opens ? 'unopened' : `worth ${item.value}`}${contents}${hot && ' · 🔥 hot'}`;
  });
  const purse = side.coins > 0 && t`\n> 💰 **${coins(side.coins)}**`;
  return isEmpty(side) ? t` nothing.` : things.concat(purse || []).reduce((all, line) => t`${all}${line}`, t`:`);
}

function sideLines({ sides, stage }: TermsView, you?: string): Text[] {
  return sides.map((side, i) => {
    const yours = side.playerId === you;
    const verb = stage === 'done' ? 'gave' : `${side.confirmed ? 'confirm' : 'offer'}${yours ? '' : 's'}`;
    const goods = goodsOf(side, i === 0 ? 1 : sides[0].lots.length + 1);
    return t`${side.confirmed && stage !== 'done' && '✅ '}${yours ? t`**You**` : who(side)} ${verb}${goods}`;
  });
}

function pictureOf({ sides }: TermsView): Screen['picture'] {
  const lots = sides.flatMap((side) => side.lots);
  if (lots.length === 0) return undefined;
  const alt = `The goods, laid out on a sack: ${lots.map(({ item }, i) => `${i + 1}, ${item.name}`).join('; ')}.`;
  return { scene: { kind: 'pile', inside: 'sack', things: shelve(lots) }, alt };
}

export function termsOf(view: TermsView, you?: string): Pick<Screen, 'tone' | 'title' | 'picture' | 'lines'> {
  const { sides, stage } = view;
  const ending = ENDINGS[stage];
  if (ending && stage !== 'done')
    return { tone: 'calm', title: t`${ending}`, lines: [t`${who(sides[0])} and ${who(sides[1])} keep what they had.`] };
  const gift = sides.filter(isEmpty).length === 1 && sides.some(({ confirmed }) => confirmed);
  const title = gift ? (ending ? 'A gift, and no questions asked' : 'A gift is offered') : (ending ?? 'A quiet trade');
  return { tone: ending ? 'good' : 'calm', title: t`${title}`, picture: pictureOf(view), lines: sideLines(view, you) };
}

export function rulesLine({ stage, endsAt }: TermsView): Maybe<Text> {
  return !ENDINGS[stage] && t`-# Both must confirm, and any change undoes that. It lapses ${moment(endsAt)}.`;
}

export function publicTradeScreen(view: TermsView): Screen {
  const [terms, key] = [termsOf(view), view.id];
  const buttons = [
    control({ call: 'trade', key }, 'Your side of it', { style: 'primary' }),
    control({ call: 'untrade', key }, 'Call it off'),
  ];
  return { ...terms, lines: [...terms.lines, rulesLine(view)], rows: [ENDINGS[view.stage] ? [] : buttons] };
}
