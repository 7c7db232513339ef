// Plays the playground in Chromium, as a person would.
import { readFile } from 'node:fs/promises';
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

const payloadOf = ({ name, bytes }) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });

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

  const form = page.getByRole('dialog');
  const commandLine = page.getByRole('combobox', { name: 'Slash command' });

  async function settle(failures) {
    await page.locator('[aria-busy]').waitFor({ state: 'detached' });
    const problems = [...errors, ...(await failures.allTextContents())].filter(Boolean);
    if (problems.length) throw new Error(problems.join('\n'));
  }

  async function send() {
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await settle(page.locator('#notice'));
  }

  async function fillField(label, given) {
    const control = form.getByLabel(label, { exact: true });
    const type = await control.evaluate((element) => element.type);
    if (type === 'file') return control.setInputFiles([given].flat().map(payloadOf));
    if (!type.startsWith('select')) return control.fill(given);
    const byLabel = await control.evaluate(({ options }) =>
      [...options].map((each) => [each.dataset.label, each.value]),
    );
    return control.selectOption([given].flat().map((name) => ({ value: new Map(byLabel).get(name) ?? name })));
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
      await commandLine.fill(line);
      await send();
    },

    /** Sends a line that ends in an attachment option, as `/content upload file:`, with a file chosen for it. */
    async upload(line: string, file: { name: string; bytes: Uint8Array | string }) {
      await commandLine.fill(line);
      const choose = page.getByRole('option', { name: 'Choose a file' });
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose.click()]);
      await chooser.setFiles(payloadOf(file));
      await send();
    },

    /** The bytes of the current message's file of this name, or of its first. */
    async download(name = '') {
      const link = (await current()).locator('a[download]', { hasText: name }).first();
      const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
      return readFile(await download.path());
    },

    /** Fills the open form by label: a text, an option's label or value, a `{ name, bytes }`, or a list of them. */
    async fill(values: Record<string, unknown>) {
      for (const [label, given] of Object.entries(values)) await fillField(label, given);
    },

    /** Sends the open form, and waits for the answer. A form that is refused stays open. */
    async submit() {
      await form.getByRole('button', { name: 'Submit' }).click();
      await settle(form.locator('.failure'));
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
