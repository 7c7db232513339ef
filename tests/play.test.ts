// The game as people first meet it: the playground in Chromium at the width of a phone.
import { afterAll, expect, test } from 'vitest';
import { playInBrowser } from './support/playground.ts';

const inn = await playInBrowser({ seed: 3 });
afterAll(() => inn.close());

const pictureWidth = () =>
  inn.page.locator('.message[aria-current] .body img').evaluate(async (img) => {
    await img.decode();
    return img.naturalWidth;
  });

test('a newcomer has a bag open in two clicks, and goes on to sell a theft', async () => {
  await inn.command('/inn');
  expect(await inn.labels()).toContainEqual(expect.stringContaining('Skip'));
  await inn.press('Take the candle');
  await inn.press('Open knapsack');
  expect(await inn.text()).toContain('something glints under the linen shirt');
  expect(await pictureWidth()).toBe(720);
  await inn.press('Move 1. linen shirt');
  await inn.press('Pocket watch');
  await inn.press('Slip away');
  await inn.press('See the fence');
  await inn.press('Sell everything');
  expect(await inn.text()).toContain('15 coins in your purse');
  await inn.press('Back');
  expect(await inn.text()).toMatch(/, in the .*, has an? /);
});

test('a whole outing runs from the landing, through more than one room, to the fence', async () => {
  await inn.switchTo('Bram');
  await inn.command('/inn');
  await inn.press('Skip');
  await inn.command('/steal');
  const doors = ['East wing', 'West wing', 'Garret'];
  await inn.press(doors.shift());
  const pressed = [];
  while (!(await inn.text()).includes('Safe in the kitchen')) {
    const labels = await inn.labels();
    const shaky = /Light sleep|snoring has stopped|Sleep [1-7]\//.test(await inn.text());
    const wanted = [
      shaky && /^Hold still/,
      /^\d+\. .*, ([5-9]|\d\d) coins · safe/,
      !pressed.at(-1)?.startsWith('Move') && /^Move .* · safe/,
      /^Open .* · safe/,
      /^Bedside/,
      /^Landing/,
      doors.length > 0 && new RegExp(`^${doors[0]} · safe`),
      /^Slip away/,
    ];
    const label = wanted.map((pattern) => pattern && labels.find((each) => pattern.test(each))).find(Boolean);
    if (label.startsWith(doors[0])) doors.shift();
    pressed.push(label);
    await inn.press(label);
  }
  expect(doors.length).toBeLessThan(2);
  const [, worth] = /worth (\d+) coins/.exec(await inn.text());
  expect(Number(worth)).toBeGreaterThan(10);
  await inn.press('See the fence');
  await inn.press('Sell everything');
  expect(await inn.text()).toContain(`${worth} coins in your purse`);
  expect(inn.logs).toEqual([]);
});
