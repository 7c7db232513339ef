import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { shipped } from '../../src/package-root.ts';

/** The real command line, with no settings but those in `env` and in the folder's `.env`. */
export function launch({ cwd, env = {}, args = [], command = [process.execPath, shipped('src/main.ts')] }) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });

  return {
    ended,
    output,
    pid: child.pid,
    /** The first address that it prints. */
    link: () => vi.waitFor(() => new URL(output.stdout.match(/http\S+/)?.[0] ?? output.stderr), 30_000),
    stop(signal) {
      child.kill(signal);
      return ended;
    },
  };
}
