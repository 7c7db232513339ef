// What is kept only for a while: the inns of servers that the bot has left, and copies made before a migration.
// A departure is an empty file beside the inn, dated by its time of change, so it needs no room and no sound inn.
import { globSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serverOf } from './shards.ts';

export const GRACE_DAYS = 30;
const GRACE = GRACE_DAYS * 24 * 3_600_000;

const stemOf = (file: string): string => file.replace(/\..*/, '');

export class Departures {
  readonly #folder: string;
  readonly #now: () => number;

  constructor(folder: string, now: () => number) {
    this.#folder = folder;
    this.#now = now;
  }

  /** An earlier departure keeps its date. Returns whether this one is new. */
  note(server: string): boolean {
    const file = this.#fileOf(server);
    if (statSync(file, { throwIfNoEntry: false })) return false;
    writeFileSync(file, '');
    utimesSync(file, new Date(this.#now()), new Date(this.#now()));
    return true;
  }

  cancel(server: string): void {
    rmSync(this.#fileOf(server), { force: true });
  }

  isOverdue(server: string): boolean {
    return this.#isOld(this.#fileOf(server));
  }

  /** Every file of the server's. The note goes last, so that a removal cut short is finished later. */
  removeInns(server: string): void {
    for (const name of globSync([`${server}.*`, `${server}-*`], { cwd: this.#folder }))
      if (!name.endsWith('.departed')) rmSync(join(this.#folder, name));
    this.cancel(server);
  }

  /** They hold what players may since have asked to have deleted. */
  removeOldCopies(isOurs: (server: string) => boolean): void {
    for (const name of globSync('*.format-*', { cwd: this.#folder })) {
      const file = join(this.#folder, name);
      if (isOurs(serverOf(stemOf(name))) && this.#isOld(file)) rmSync(file);
    }
  }

  #isOld(file: string): boolean {
    return (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) + GRACE <= this.#now();
  }

  #fileOf(server: string): string {
    return join(this.#folder, `${server}.departed`);
  }
}
