// A raid of three in the playground, in Chromium at the width of a phone.
import { afterAll, expect, test } from 'vitest';
import { playInBrowser } from './support/playground.ts';

const inn = await playInBrowser({ seed: 3 });
afterAll(() => inn.close());

const board = inn.page.locator('.message:visible').filter({ hasNot: inn.page.locator('.private') });
const shows = (text) => board.getByText(text).first().waitFor();

async function pressFirst(...patterns) {
  const labels = await inn.labels();
  await inn.press(patterns.map((pattern) => labels.find((label) => pattern.test(label))).find(Boolean));
}

async function takeOver(name) {
  await inn.switchTo(name);
  await inn.press('Your move');
}

test('three friends go from the lobby to the recap', async () => {
  await inn.command('/raid');
  await pressFirst(/^Raid the sunken baths/, /^See who has joined/);
  await shows('A raid on the sunken baths');
  for (const name of ['Bram', 'Cleo']) {
    await inn.switchTo(name);
    await inn.press('Join');
  }
  await inn.press('Be the porter');
  await inn.press('Start');
  expect(await inn.text()).toContain('You are the porter');
  await pressFirst(/^Silver swan · safe/);
  await inn.press('Rope it');
  await shows('needs a hand');

  await takeOver('Ann');
  await inn.press('Keep watch');
  expect(await inn.text()).toContain('making for');
  await pressFirst(/^Silver swan · safe/);
  await inn.press('Haul it out');
  await inn.press('Slip away');
  expect(await inn.text()).toContain('The pot holds 80 coins');

  await takeOver('Bram');
  await pressFirst(/^[A-D]\. .* · safe/);
  await inn.press('Soothe');
  await pressFirst(/^Open .* · safe/);
  await pressFirst(/^\d+\. .* · safe/);
  await inn.press('Slip away');
  await takeOver('Cleo');
  await inn.press('Slip away');

  await shows('is over');
  const [haul, ...shares] = [...(await board.innerText()).matchAll(/(\d+) coins/g)].map(([, coins]) => Number(coins));
  expect([haul > 80, shares.length, shares.reduce((sum, share) => sum + share)]).toEqual([true, 3, haul]);
  expect(await board.locator('.body img').getAttribute('alt')).toContain(`worth ${haul} coins`);
  expect(inn.logs).toEqual([]);
});
