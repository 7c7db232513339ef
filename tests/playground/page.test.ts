import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Playground, startPlayground } from '../../src/playground/index.ts';
import { openPlayground, type PlaygroundPage } from '../support/browser.ts';
import { startToyBot, type ToyBot } from './toy-bot.ts';

const folder = mkdtempSync(join(tmpdir(), 'playground-'));
const stateFile = join(folder, 'messages.json');
let playground: Playground;
let bot: ToyBot;
let player: PlaygroundPage;
let page: PlaygroundPage['page'];

async function start(port) {
  playground = await startPlayground({ port, stateFile });
  bot = await startToyBot(playground);
}

async function stop() {
  await bot.client.destroy();
  await playground.close();
}

beforeAll(async () => {
  await start(0);
  player = await openPlayground(playground.url, { width: 360, height: 640 });
  page = player.page;
});

afterAll(async () => {
  await player.close();
  await stop();
  rmSync(folder, { recursive: true });
});

const shown = () => expect.poll(player.text, { timeout: 5000 });
const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const suggestions = () => expect.poll(() => page.locator('#picker .label:visible').allTextContents());
const lastBody = () => page.locator('.message:visible .body').last();

async function keys(...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function type(text) {
  await page.getByRole('combobox', { name: 'Slash command' }).fill('');
  await page.keyboard.type(text);
}

test('the welcome starts the game in one click, and it fits a phone', async () => {
  await page.getByRole('button', { name: '/inn' }).click();
  await page.getByText('Ann used /inn').waitFor();
  expect(await player.labels()).toEqual(['Silver ring', 'Old boot', 'Step', 'Hold still', 'Dawdle', 'Ignore']);
  expect(await page.getByAltText('Picture 1').evaluate((image) => image.naturalWidth)).toBe(720);
  expect(await page.locator('#scroller').evaluate((box) => box.scrollWidth)).toBeLessThanOrEqual(360);
});

test('an edit leaves the controls where they were, and never shows a picture half loaded', async () => {
  await player.command('/inn');
  const step = lastBody().getByRole('button', { name: 'Step' });
  const before = await step.boundingBox();
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.flickered ||= [...document.images].some((image) => !image.complete);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await player.press('ring');
  expect(await player.text()).toContain('You take the ring.');
  await player.press('Dawdle');
  expect(await player.text()).toContain('Room 3');
  expect(Math.abs((await step.boundingBox()).y - before.y)).toBeLessThan(1);
  expect(await page.evaluate(() => window.flickered)).toBe(false);
});

test('the keyboard alone plays, focus survives edits, and answers are announced', async () => {
  await type('/inn');
  await keys('Enter');
  await shown().toContain('Room 1');
  await keys('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter');
  await shown().toContain('Room 2');
  expect(await focused()).toBe('Hold still');
  await keys('Shift+Tab', 'Shift+Tab', 'Enter', 'ArrowDown', 'Enter');
  await shown().toContain('You take the boot.');
  expect(await focused()).toBe('Take something');
  expect(await page.getByRole('status').textContent()).toMatch(/Picture 3.*You take the boot/s);
});

test('a press that the bot ignores fails, and the next one works', async () => {
  await player.command('/inn');
  await expect(player.press('Ignore')).rejects.toThrow('This interaction failed');
  await player.press('Step');
  expect(await page.getByText('This interaction failed').count()).toBe(0);
});

test('the picker completes commands, options and what the bot suggests', async () => {
  await type('/');
  await suggestions().toEqual(['/inn', '/say', '/help', '/guest', '/copy']);
  await page.keyboard.type('he');
  await keys('Enter');
  await suggestions().toEqual(['topic']);
  await keys('Tab', 'r', 'i');
  await suggestions().toEqual(['About risk', 'About rings']);
  await page.locator('#picker [aria-selected=true]').waitFor();
  await keys('ArrowDown', 'Enter', 'Enter');
  await shown().toBe('help topic=rings');
});

test('only the admin has admin commands, with their choices, channels and players', async () => {
  await expect(player.command('/admin phase to:night')).rejects.toThrow("not one of Ann's commands");
  await player.switchTo('Admin');
  await type('/phase');
  await keys('Enter');
  await suggestions().toEqual(['DAY', 'NIGHT']);
  await keys('ArrowDown', 'Enter', 'Enter');
  await shown().toBe('admin phase to=night');
  await player.command('/admin setup #general');
  expect(await player.text()).toBe('admin setup channel=general');
  await player.command('/admin give player:bram quantity:3');
  expect(await player.text()).toBe('admin give player=Bram quantity=3');
  await expect(player.command('/admin give quantity:3')).rejects.toThrow('"player" is required');
});

test('a private message is for its player alone, who can dismiss it, and each channel has its own', async () => {
  await player.switchTo('Bram');
  await player.command('/say Good evening');
  await player.command('/help');
  await player.switchTo('Cleo');
  expect(await page.locator('.message .body').allInnerTexts()).toEqual(['Good evening']);
  await player.switchTo('Bram');
  await page.getByRole('button', { name: 'Dismiss message' }).click();
  await shown().toBe('Good evening');
  await player.openChannel('general');
  expect(await page.getByRole('article').count()).toBe(0);
  await player.openChannel('plot');
  await player.command('/say Psst');
  expect(await page.getByRole('article').count()).toBe(1);
  await player.openChannel('inn');
});

test("Discord's markdown is drawn, and markup stays text", async () => {
  const channel = bot.client.channels.cache.first();
  const cases = {
    '**a *b*** __c__ ~~d~~ `*e*`': '<p><strong>a <em>b</em></strong> <u>c</u> <s>d</s> <code>*e*</code></p>',
    '\\*a\\* snake_case_name 2 * 3 * 4': '<p>*a* snake_case_name 2 * 3 * 4</p>',
    '## a\\nb\\n\\nc\\n-# d': '<h4>a</h4><p>b\n\nc</p><small>d</small>',
    '> a\\n> b\\n- c\\n- d': '<blockquote><p>a\nb</p></blockquote><ul><li>c</li><li>d</li></ul>',
    [`<#${channel.id}>`]: '<p><span class="mention">#inn</span></p>',
    '<img src=x> [a](javascript:b)': '<p>&lt;img src=x&gt; [a](javascript:b)</p>',
  };
  for (const [source, html] of Object.entries(cases)) {
    await player.command(`/say ${source}`);
    expect(await lastBody().locator('.text').innerHTML()).toBe(html);
  }
});

test('a form fits a phone, names what is wrong, and sends every kind of field', async () => {
  await player.command('/guest');
  const dialog = page.getByRole('dialog', { name: 'A <b>new</b> guest' });
  await expect(player.submit()).rejects.toThrow('"Name" is required');
  const { x, y, width, height } = await dialog.boundingBox();
  expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640]).not.toContain(false);
  await player.fill({
    Name: 'Tom',
    Sleep: 'Heavy',
    Vices: ['Dice', 'gossip'],
    Notes: { name: 'a.txt', bytes: 'Snores' },
  });
  await player.submit();
  expect(await player.text()).toBe('Tom; Good evening.; heavy; dice,gossip; Snores');
  expect(await dialog.count()).toBe(0);
});

test('a form is filled, sent and cancelled by keyboard', async () => {
  for (const last of ['Escape', 'Enter']) {
    await type('/guest');
    await keys('Enter');
    await page.getByRole('dialog').waitFor();
    await page.keyboard.type('A/B');
    await keys('Tab', 'Tab', 'ArrowUp', 'Shift+Tab', 'Shift+Tab', last);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await focused()).toBe('Slash command');
  }
  expect(await player.text()).toBe('A/B; Good evening.; heavy; ;');
});

test('a file goes up with a command and comes down by a link, byte for byte, if it is not too large', async () => {
  const bytes = Buffer.alloc(300_000, Buffer.from([0xef, 0xbb, 0xbf, 0, 13, 10, 0xff]));
  await player.upload('/copy file:', { name: 'Old Tom (1).TOML', bytes });
  expect(await player.text()).toContain('Old Tom (1).TOML has 300000');
  expect((await player.download('copy.toml')).equals(bytes)).toBe(true);
  await expect(player.command('/copy file:typed.toml')).rejects.toThrow('Choose a file');
  const huge = { name: 'huge.toml', bytes: Buffer.alloc(11 * 2 ** 20) };
  await expect(player.upload('/copy file:', huge)).rejects.toThrow('10 MB');
});

test('a relative timestamp keeps counting', async () => {
  await player.command(`/say <t:${Math.floor(Date.now() / 1000) + 40}:R>`);
  const first = await player.text();
  expect(first).toMatch(/^in \d+ seconds$/);
  await shown().not.toBe(first);
});

test('after a restart the open page carries on, with its pictures and controls', async () => {
  await player.command('/inn');
  await player.press('Step');
  await stop();
  await page.getByText('not running').waitFor();
  await start(Number(new URL(playground.url).port));
  await page.getByText('not running').waitFor({ state: 'detached' });
  await page.reload();
  expect(await page.getByAltText('Picture 2').evaluate((image) => image.naturalWidth)).toBe(720);
  await player.press('Step');
  expect(await player.text()).toContain('Room 3');
});
