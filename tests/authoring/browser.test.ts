import { expect, test } from 'vitest';
import { playInBrowser } from '../support/playground.ts';
import { BUFTON } from './desk.ts';

test('an admin makes a guest, robs them, exports them, edits them, uploads that and rolls it back', async () => {
  const browser = await playInBrowser();
  const see = (words) => expect.poll(browser.text, { timeout: 15_000 }).toContain(words);
  try {
    await browser.switchTo('Admin');
    await browser.command('/content new guest');
    await browser.fill(BUFTON);
    await browser.submit();
    await see('golden duck');

    await browser.press('Rob');
    await see('Colonel Bufton');
    await browser.press('Open');
    await browser.press((await browser.labels()).find((label) => /^Take|^\d/.test(label)));
    await see('Sack 1/');

    await browser.command('/content export');
    const pack = (await browser.download()).toString();
    await browser.upload('/content upload file:', {
      name: 'ours.toml',
      bytes: pack.replace('better inns', 'worse ditches'),
    });
    await see('Replaces dialogs.colonel-bufton');
    await browser.press('Apply');
    await browser.command('/content preview dialog:colonel-bufton');
    await see('worse ditches');

    await browser.command('/content history');
    await browser.press('1: made');
    await browser.press('Apply');
    await browser.command('/content preview dialog:colonel-bufton');
    await see('better inns');
    expect(browser.logs).toEqual([]);
  } finally {
    await browser.close();
  }
});
