// Plays the playground in Chromium, as a person would.
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/system-packages.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

const LABELS = '.body :is(.button:enabled, .menu:has(> :enabled) [role=option]) .label';

export type PlaygroundPage = Awaited<ReturnType<typeof openPlayground>>;

export async function openPlayground(url: string, { width = 1200, height = 800 } = {}) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  const page = await browser.newPage({ viewport: { width, height } });
  page.setDefaultTimeout(15_000);

  /** Uncaught errors in the page. Any of them fails the next step. */
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  await page.goto(url);
  await page.locator('body:not([inert]) #begin:enabled').waitFor();

  const messages = page.locator('.message:visible');
  const answer = page.locator('.message[aria-current]:visible');

  /** The message that last answered, or after a reload or a change of player, the last in the channel. */
  const current = async () => ((await answer.count()) ? answer : messages.last());
  const text = async () => (await (await current()).locator('.body').innerText()).trim();
  const labels = async () => (await current()).locator(LABELS).allTextContents();

  async function settle(failures) {
    await page.locator('[aria-busy]').waitFor({ state: 'detached' });
    const problems = [...errors, ...(await failures.allTextContents())].filter(Boolean);
    if (problems.length) throw new Error(problems.join('\n'));
  }

  /** Clicks the control with this label, or else the first that contains it. Says whether there was one. */
  async function pressIn(message, label) {
    const all = await message.locator(LABELS).allTextContents();
    const index = all.includes(label) ? all.indexOf(label) : all.findIndex((other) => other.includes(label));
    if (index < 0) return false;
    const target = message.locator(LABELS).nth(index);
    const menu = target.locator('xpath=ancestor::*[@role="listbox"]/preceding-sibling::button');
    if (await menu.count()) await menu.click();
    await target.click();
    await settle(message.locator('.failure'));
    return true;
  }

  return {
    page,
    /** What the current message shows. */
    text,
    /** Its enabled buttons, and the options of its menus. */
    labels,

    /** Sends a line such as `/admin phase to:night`, and waits for the answer. */
    async command(line: string) {
      await page.getByRole('combobox', { name: 'Slash command' }).fill(line);
      await page.getByRole('button', { name: 'Send', exact: true }).click();
      await settle(page.locator('#notice'));
    },

    /** Uses a button or an option of the current message, or else of a public one, and waits for the answer. */
    async press(label: string) {
      const publicOnes = await messages.filter({ hasNot: page.locator('.private') }).all();
      for (const message of [await current(), ...publicOnes.reverse()]) if (await pressIn(message, label)) return;
      throw new Error(`No "${label}" among [${(await labels()).join('] [')}], under:\n${await text()}`);
    },

    /** Ann, Bram, Cleo, Dov or Admin. */
    async switchTo(name: string) {
      await page.getByRole('combobox', { name: 'Playing as' }).click();
      await page.locator('#account').getByRole('option', { name }).click();
      await settle(page.locator('#notice'));
    },

    /** `inn`, `general`, or its thread `plot`. */
    openChannel: (name: string) => page.locator('#channels').getByRole('button', { name, exact: true }).click(),

    close: () => browser.close(),
  };
}
