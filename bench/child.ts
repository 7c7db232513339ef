// The real command in a process of its own, as a host runs it. Its use of the machine is read from Linux's /proc.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shipped } from '../src/package-root.ts';
import type { StandIn } from '../src/playground/stand-in.ts';

const MS_A_TICK = 10;

/** A library that delays every sync of a process that preloads it. It takes a C compiler. */
export function slowDisk(folder: string, milliseconds: number): NodeJS.ProcessEnv {
  const library = join(folder, 'slow-disk.so');
  const input = ['fsync', 'fdatasync']
    .map((call) => `int ${call}(int file) { usleep(${milliseconds * 1000}); return syscall(SYS_${call}, file); }`)
    .join('\n');
  const headers = ['-include', 'unistd.h', '-include', 'sys/syscall.h'];
  execFileSync('cc', ['-shared', '-fPIC', ...headers, '-o', library, '-x', 'c', '-'], { input });
  return { LD_PRELOAD: library };
}

export class Child implements AsyncDisposable {
  /** Resolves with its exit code. */
  readonly ended: Promise<number | null>;
  readonly #process: ChildProcess;

  /** It works in `folder`, so it finds no `.env`, and it knows of no Discord but the stand-in. */
  constructor(discord: StandIn, folder: string, args: string[] = [], env: NodeJS.ProcessEnv = {}) {
    const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATA_DIR: folder };
    const flags = process.env.BOT_NODE_FLAGS?.split(' ') ?? [];
    this.#process = spawn(process.execPath, [...flags, shipped('bin/crooked-candle.js'), ...args], {
      cwd: folder,
      env: { ...settings, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    // A late answer is only a warning, and the benchmark counts those itself.
    this.#process.stdout?.on('data', (lines) => String(lines).includes('"level":50') && process.stderr.write(lines));
    this.ended = once(this.#process, 'exit').then(([code]) => code);
  }

  get megabytes(): number {
    return Math.round(Number(/VmRSS:\s*(\d+)/.exec(this.#read('status'))?.[1]) / 1024);
  }

  /** Milliseconds so far, in all of its threads. */
  get cpu(): number {
    const [user, system] = this.#read('stat').replace(/.*\) /, '').split(' ').slice(11);
    return (Number(user) + Number(system)) * MS_A_TICK;
  }

  /** Resolves once it is logged in. */
  async online(discord: StandIn): Promise<void> {
    const failed = this.ended.then((code) => Promise.reject(new Error(`The bot ended with code ${code}.`)));
    await Promise.race([discord.commandsRegistered(), failed]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#process.kill();
    await this.ended;
  }

  #read(file: string): string {
    return readFileSync(`/proc/${this.#process.pid}/${file}`, 'utf8');
  }
}
