// The real bot behind the playground, open in Chromium at the width of a phone.
import { join } from 'node:path';
import { startPlayground } from '../../src/playground/index.ts';
import { runBot, temporaryFolder } from './bot.ts';
import { openPlayground } from './browser.ts';

export async function playInBrowser(options = {}) {
  const folder = temporaryFolder();
  const playground = await startPlayground({ port: 0, stateFile: join(folder.path, 'channel.json') });
  const inn = await runBot(playground, folder.path, options);
  const browser = await openPlayground(playground.url, { width: 360, height: 800 });
  return {
    ...browser,
    clock: inn.clock,
    logs: inn.logs,
    async close() {
      await browser.close();
      await inn.bot.stop();
      await playground.close();
      folder.remove();
    },
  };
}
