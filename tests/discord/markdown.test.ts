import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdown, paginate, shorten } from '../../src/discord/markdown.ts';
import { channel, moment, t } from '../../src/screens/text.ts';
import { awkwardText, EMOJI, liveMarkup, shown } from './texts.ts';

test('what is written in a template is markup, and what is put into it is text', () => {
  expect(markdown(t`**${'*Ann* <@1>'}** in ${channel('7')}, ${moment(5000)}`)).toBe(
    String.raw`**\*Ann\* \<\@1\>** in <#7>, <t:5:R>`,
  );
  expect(markdown(t`${"A well-worn no. 5: it's fine."}`)).toBe("A well-worn no. 5: it's fine.");
});

test('inserted text stays text, wherever a page breaks it', async () => {
  const staysText = fc.property(awkwardText, fc.integer({ min: 20, max: 300 }), (text, limit) => {
    const pages = paginate([markdown(t`${text}`)], limit);
    expect(pages.filter((page) => page.length > limit || !page.trim() || liveMarkup(page))).toEqual([]);
    expect(pages.map(shown).join('')).toBe(text.replace(/\s/g, ''));
  });
  await fc.assert(staysText, { seed: 1, numRuns: 500 });
});

test.each(EMOJI)('%s is never cut in the middle', (emoji) => {
  const text = emoji.repeat(40);
  for (let limit = 20; limit < 32; limit++) {
    expect(paginate([text], limit).filter((page) => page.replaceAll(emoji, ''))).toEqual([]);
    expect(shorten(text, limit).replaceAll(emoji, '')).toBe('…');
  }
});

test.each(['a', '*', '**'])('%s under more accents than a page holds is still paged', (base) => {
  const text = base + '\u{1D167}'.repeat(50);
  const pages = paginate([markdown(t`${text}`)], 20);
  expect(pages.filter((page) => page.length > 20 || !page.isWellFormed() || liveMarkup(page))).toEqual([]);
  expect(pages.map(shown).join('')).toBe(text);
});

test('lines are kept whole where they fit, and otherwise broken between words', () => {
  expect(paginate(['one', 'two', 'three four'], 10)).toEqual(['one\ntwo', 'three four']);
  expect(paginate(['candle sticks maker'], 10).map((page) => page.trim())).toEqual(['candle', 'sticks', 'maker']);
});
