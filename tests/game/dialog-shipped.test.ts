// Every shipped dialog, played at random by someone who has everything that it could ask for.
import { expect, test } from 'vitest';
import { Chance, seedState } from '../../src/game/core/chance.ts';
import { screenOf } from '../../src/screens/index.ts';
import { TIB } from '../content/packs.ts';
import { leavesOf } from '../support/leaves.ts';
import { contentWith, innWith } from '../support/talk.ts';

const shipped = contentWith({}, { sack: { holds: 100 } });
const wanted = (dialog) =>
  dialog.nodes.flatMap((node) => [node, ...(node.options ?? [])]).flatMap(({ effects }) => effects?.take ?? []);

const gains = ({ type, coins, to, what, by }) =>
  (type === 'paid' && coins > 0) ||
  (type === 'handed' && to === 'player') ||
  (type === 'changed' && ((what === 'candles' && by > 0) || (what === 'suspicion' && by < 0)));

test.each([...shipped.dialogs])('%s shows well, and gives each thing at most once a day', (id, dialog) => {
  const people = new Map([...shipped.people, ['tib', { ...TIB, mutters: [], dialog: id }]]);
  using inn = innWith({ ...shipped, people });
  const { ann } = inn;
  const chance = new Chance({ random: seedState(1) });
  ann.earn(5000);
  ann.give(...wanted(dialog));
  const paidOut = [];
  for (let click = 0; click < 100; click++) {
    // A fight must be left before anyone will talk.
    const onward = ann.seat.report.offers.filter((offer) => /^(say-|continue|flee|done)/.test(offer.id));
    if (onward.length > 0) {
      const move = chance.pick(onward);
      if (ann.seat.make(move).news.some(gains)) paidOut.push(move.id);
    } else {
      // An accusation is had once for each loss.
      if (id.includes('accusation')) paidOut.length = 0;
      ann.suspect(10);
      ann.talk('tib');
    }
    const { report } = ann.seat;
    expect(report.refused).toBeUndefined();
    const [{ text }, ...more] = leavesOf(screenOf(report));
    expect(more).toEqual([]);
    expect(text).not.toMatch(/undefined|NaN|[{}]/);
    if (report.view.kind === 'dialog') expect(text, 'a response too long for its button').not.toMatch(/^\*\*1\*\*/m);
    expect(paidOut).toEqual([...new Set(paidOut)]);
  }
});
