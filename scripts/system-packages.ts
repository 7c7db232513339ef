// Programs and headers that npm cannot bring: installs them where it may, and otherwise names the command.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const INSTALLERS = {
  'apt-get': 'sudo apt-get update && sudo apt-get install -y',
  dnf: 'sudo dnf install -y',
  pacman: 'sudo pacman -S --needed',
  apk: 'sudo apk add',
  brew: 'brew install',
};

export interface Need {
  why: string;
  packages: Record<keyof typeof INSTALLERS, string>;
  /** What to do on a system with none of those package managers. */
  otherwise: string;
}

export const CANVAS_HEADERS: Need = {
  why: 'canvas has to be compiled on this machine, which takes a compiler and the Cairo headers',
  packages: {
    'apt-get': 'build-essential python3 pkg-config libcairo2-dev libpango1.0-dev libjpeg-dev libgif-dev',
    dnf: 'gcc-c++ make python3 cairo-devel pango-devel libjpeg-turbo-devel giflib-devel',
    pacman: 'base-devel python cairo pango libjpeg-turbo giflib',
    apk: 'build-base python3 cairo-dev pango-dev jpeg-dev giflib-dev',
    brew: 'pkg-config cairo pango libpng jpeg giflib pixman',
  },
  otherwise: 'Follow https://github.com/Automattic/node-canvas#compiling, with JPEG support',
};

export const BROWSER: Need = {
  why: 'The tests play the game in Chromium, which is not installed',
  packages: { 'apt-get': 'chromium', dnf: 'chromium', pacman: 'chromium', apk: 'chromium', brew: '--cask chromium' },
  otherwise: 'Install Chromium or Chrome, and set CHROMIUM to the path of its program',
};

function onPath(program: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Installs Debian's packages when run as root. Anywhere else it ends the process with the command to run. */
export function provide({ why, packages, otherwise }: Need): void {
  const manager = (Object.keys(INSTALLERS) as (keyof typeof INSTALLERS)[]).find(onPath);
  if (!manager) fail(`${why}. ${otherwise}, then try again.`);
  const command = `${INSTALLERS[manager]} ${packages[manager]}`;
  if (manager !== 'apt-get' || process.getuid?.() !== 0) fail(`${why}. Run this, then try again:\n\n  ${command}\n`);

  console.error(`${why}. Installing ${packages[manager]}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const script = `apt-get update; apt-get install -y --no-install-recommends ${packages[manager]}`;
  const { status, stderr } = spawnSync(script, {
    shell: true,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) fail(`${stderr}\nThe packages could not be installed. Mend the cause above, then try again.`);
}
