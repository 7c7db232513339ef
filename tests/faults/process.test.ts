// What befalls the real process: being killed, and running out of disk.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { host } from '../cli/host.ts';
import { move, movesOn, revisionOn } from '../support/moves.ts';

/** Plays until the bot dies, and keeps the last screen with a move on it. */
async function playOn(player, life) {
  while (!life.over) {
    const { member, screen } = player;
    const answer = await Promise.race([member.use(movesOn(screen)[0], screen).catch(() => {}), life.ended]);
    if (!answer) return;
    expect(revisionOn(answer)).toBe(revisionOn(screen) + 1);
    player.screen = answer;
    life.answered++;
  }
}

test('every move answered before a kill -9 is there after it, once, and the controls on screen work', async () => {
  const { discord, run, start } = await host();
  let bot = await start();
  const members = ['Ann', 'Bram', 'Cleo', 'Dov'].map((name) => discord.member(name));
  const players = await Array.fromAsync(members, async (member) => ({ member, screen: await member.command('inn') }));
  const idle = discord.member('Eve');
  await idle.command('inn');

  for (const moves of [5, 12, 20]) {
    const { promise: ended, resolve } = Promise.withResolvers();
    const life = { over: false, answered: 0, ended };
    const playing = Promise.all(players.map((player) => playOn(player, life)));
    while (life.answered < moves) await Promise.race([sleep(1), playing]);
    await bot.stop('SIGKILL');
    life.over = true;
    resolve();
    await playing;

    bot = await start();
    for (const player of players) {
      const { member, screen } = player;
      // The click that was on its way may or may not have been made. Pressing again must leave it made once.
      expect(revisionOn(await member.command('inn')) - revisionOn(screen)).toBeOneOf([0, 1]);
      player.screen = await member.use(movesOn(screen)[0], screen);
      expect(revisionOn(player.screen)).toBe(revisionOn(screen) + 1);
    }
    const before = revisionOn(idle.screen);
    expect(revisionOn(await move(idle))).toBe(before + 1);
  }
  expect(await run(['verify']).ended).toMatchObject({ code: 0, stderr: '' });
});

test.runIf(process.platform === 'linux')('on a full disk nothing is saved, and play resumes with room', async () => {
  const { discord, run, start } = await host();
  const bot = await start();
  // A limit on the size of the bot's files makes the kernel refuse its writes, as a full disk does.
  const leaveRoom = (bytes) => execFileSync('prlimit', ['--pid', `${bot.pid}`, `--fsize=${bytes}:`]);
  const [ann, newcomer] = [discord.member('Ann'), discord.member('Bram', { guildId: discord.addGuild() })];
  const screen = await ann.command('inn');

  leaveRoom(0);
  for (let tries = 0; tries < 3; tries++) {
    expect((await ann.use(movesOn(screen)[0])).text).toContain('Nothing was saved');
    expect((await newcomer.command('inn')).text).toContain('Nothing was saved');
  }
  leaveRoom('unlimited');
  expect(revisionOn(await ann.press('Try again'))).toBe(revisionOn(screen));
  expect(revisionOn(await move(ann))).toBe(revisionOn(screen) + 1);
  expect((await newcomer.press('Try again')).picture).toBeDefined();
  expect((await run(['verify']).ended).stdout).toBe('Inns audited: 2. All in order.\n');
  expect(bot.output.stdout.match(/^\{"level":50.*/gm)).toEqual([expect.stringContaining('disk is full')]);
});
