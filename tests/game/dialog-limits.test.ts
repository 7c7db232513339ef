// However a dialog is written, it fits Discord and lets the player go.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ContentError } from '../../src/content/load.ts';
import { decode } from '../../src/discord/codes.ts';
import { screenOf } from '../../src/screens/index.ts';
import { lines, menu, option, spoken, TIB } from '../content/packs.ts';
import { leavesOf } from '../support/leaves.ts';
import { dialogs } from '../support/scripts.ts';
import { contentWith, innWith } from '../support/talk.ts';

const numbered = (length, word) => Array.from({ length }, (_, i) => `${word}${i}x`);

test('long lines and sixty long responses are paged, with nothing dropped', () => {
  const [words, answers] = [numbered(1000, 'word'), numbered(60, `${'So to speak, '.repeat(9)}answer`)];
  const options = answers.map((text, i) => option(-1, { text, effects: { coins: i + 1 } }));
  using inn = innWith(contentWith({ pack: spoken(lines(0, 1, { text: words.join(' ') }), menu(1, ...options)) }));
  const { ann } = inn;
  ann.talk('tib');
  const leaves = leavesOf(screenOf(ann.seat.report));
  const text = leaves.map((leaf) => leaf.text).join('\n');
  expect([...words, ...answers].filter((part) => !text.includes(part))).toEqual([]);
  for (const { labels } of leaves) expect(labels).toContain('Leave');

  const choices = new Map(
    leaves.flatMap(({ controls }) => controls.map(({ label, value }) => [parseInt(label, 10), value])),
  );
  expect(answers.filter((_, i) => !choices.has(i + 1))).toEqual([]);
  ann.seat.make(decode(choices.get(60)).claim);
  expect(ann.coins()).toBe(60);
});

function accepted(tib) {
  const pack = { people: { tib: TIB, jem: { ...TIB, absent: true } }, dialogs: { tib } };
  try {
    return contentWith({ pack }, { sack: { holds: 2 } });
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

test('no dialog that check accepts can trap a player', async () => {
  const whims = fc.array(fc.noBias(fc.nat()), { minLength: 20, maxLength: 20 });
  const shipped = contentWith();
  using inn = innWith(shipped);
  const { ann } = inn;
  let said = 0;
  const property = fc.property(dialogs, whims, (dialog, picks) => {
    const content = accepted(dialog);
    fc.pre(content !== undefined);
    inn.restart(content);
    inn.tend(({ db }) => db.$client.exec('delete from flags'));
    ann.seat.goTo('company');
    for (const pick of picks) {
      const talking = ann.seat.report.view.kind === 'dialog';
      const { offers } = talking ? ann.seat.report : ann.seat.goTo('company');
      const onward = offers.filter(({ id }) => /^(say-|continue|talk-tib|talk-jem)/.test(id));
      const move = onward[pick % onward.length] ?? offers.at(-1);
      const report = ann.seat.make(move);
      expect(report.refused).toBeUndefined();
      if (move.id === 'leave') expect(report.view.kind).toBe('company');
      said += Number(move.id.startsWith('say-'));
      const leaves = leavesOf(screenOf(report));
      if (report.view.kind === 'dialog') for (const { labels } of leaves) expect(labels).toContain('Leave');
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 30, endOnFailure: true });
  expect(said).toBeGreaterThan(80);
  expect(inn.audit()).toEqual([]);
});
