#!/usr/bin/env node
// The command line. Each command imports only what it needs, so that `check` does not wait for discord.js.
import { Command } from 'commander';
import { Failure } from './cli/failure.ts';
import { readSettings } from './cli/settings.ts';
import { ContentError } from './content/load.ts';

const program = new Command('crooked-candle')
  .description('Runs the inn: on Discord if DISCORD_TOKEN is set, and otherwise in the playground')
  .helpCommand(true)
  .showHelpAfterError()
  .action(async () => {
    const settings = readSettings();
    const { serveDiscord, servePlayground } = await import('./cli/serve.ts');
    await (settings.token ? serveDiscord(settings, settings.token) : servePlayground(settings));
  });

program
  .command('playground')
  .description('play in a browser, even if DISCORD_TOKEN is set')
  .action(async () => (await import('./cli/serve.ts')).servePlayground(readSettings()));

program
  .command('check [files...]')
  .description('check the shipped content, or packs layered over it')
  .action(async (files: string[]) => {
    process.exitCode = (await import('./cli/check.ts')).check(files);
  });

program
  .command('verify')
  .description("audit every inn's books and invariants")
  .action(async () => {
    process.exitCode = (await import('./cli/verify.ts')).verify(readSettings());
  });

program
  .command('backup <dir>')
  .description('copy every inn into a folder that holds no backup yet, even while the bot runs')
  .action(async (dir: string) => {
    process.exitCode = (await import('./cli/backup.ts')).backup(readSettings(), dir);
  });

// discord.js reads this for itself, and trips over an empty one.
if (!process.env.SHARD_COUNT?.trim()) delete process.env.SHARD_COUNT;

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure || error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
// discord.js keeps timers of its own, and may still be logging in. Output is flushed first, or a pipe would cut it short.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
