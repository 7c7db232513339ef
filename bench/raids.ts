// A raider's clicks, through real discord.js and the stand-in, turn about with a bot that does nothing.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { type Chooser, chooserFor, isOut } from '../simulation/outings.ts';
import { type Bot, startBot } from '../src/cli/bot.ts';
import { readLayer } from '../src/content/chart.ts';
import type { Content } from '../src/content/content.ts';
import type { GameMap } from '../src/content/schema/maps.ts';
import { decode } from '../src/discord/codes.ts';
import { raidCalls } from '../src/game/raid/calls.ts';
import type { LobbyView } from '../src/game/raid/lobby.ts';
import type { Report } from '../src/game/session.ts';
import { draw } from '../src/pictures/index.ts';
import { type Member, StandIn } from '../src/playground/stand-in.ts';
import { type Floor, startFloor } from './floor.ts';
import { rounded, Timings } from './timing.ts';
import { PLENTY } from './whim.ts';

const [CLICKS, WARM_UP] = [700, 150];
const TARGET = 'bishops-palace';
const CREWS = { 'three people': { people: 3, hands: 0 }, 'five hired hands': { people: 1, hands: 5 } };

/** Each tile becomes five across and two down, so the walls, doors and ways stay as they were. */
function tenfold(map: GameMap): GameMap {
  const stretch = (layer: string, fill: (tile: string) => string): string =>
    readLayer(layer)
      .rows.flatMap((row) => [
        row.replace(/./g, (tile) => tile + fill(tile).repeat(4)),
        row.replace(/./g, (tile) => fill(tile).repeat(5)),
      ])
      .join('\n');
  return { ...map, ground: stretch(map.ground, (tile) => tile), foreground: stretch(map.foreground, () => '.') };
}

function contentFor(large: boolean): Content {
  const targets = new Map([...PLENTY.targets].filter(([id]) => id === TARGET));
  if (!large) return { ...PLENTY, targets };
  const maps = new Map([...PLENTY.maps, [TARGET, tenfold(PLENTY.maps.get(TARGET) as GameMap)]]);
  const walking = { ...PLENTY.balance.walking, stepsPerBeat: PLENTY.balance.walking.stepsPerBeat * 4 };
  return { ...PLENTY, targets, maps, balance: { ...PLENTY.balance, walking } };
}

class Raider {
  readonly #member: Member;
  readonly #bot: Bot;
  #choose: Chooser = chooserFor('calculating');

  constructor(member: Member, bot: Bot) {
    this.#member = member;
    this.#bot = bot;
  }

  /** What their panel would show, read behind the bot's back so that it is not timed. */
  look(): Report {
    return this.#bot.game.play(this.#member.guildId, this.#member.id, (session) => session.look());
  }

  async setOut(others: Raider[], hands: number): Promise<void> {
    const member = this.#member;
    await member.command('raid');
    const { id } = (this.look().view as LobbyView).crew;
    for (const other of others)
      this.#bot.game.play(member.guildId, other.#member.id, (session) =>
        session.attempt((turn) => raidCalls.join(turn, id)),
      );
    for (let hired = 0; hired < hands; hired++) await member.press('Hire ');
    await member.press('Start');
    for (const each of [this, ...others]) each.#choose = chooserFor('calculating');
  }

  /** Redraws the panel, and then times one click on it. */
  async click(): Promise<{ time: number; form: string }> {
    const { controls } = await this.#member.command('inn');
    const { id } = this.#choose(this.look());
    const control = controls.find(({ value, customId }) => {
      const intent = decode(value ?? customId);
      return intent && 'claim' in intent && intent.claim.id === id;
    });
    if (!control) throw new Error(`The panel has no control for ${id}`);
    const start = performance.now();
    const { picture } = await this.#member.use(control);
    const time = performance.now() - start;
    return { time, form: !picture ? 'text' : picture.alt.startsWith('A plan') ? 'picture, minimap' : 'picture, room' };
  }

  async timeLobby(): Promise<number> {
    if (this.look().view.kind !== 'lobby') await this.#member.command('raid');
    const start = performance.now();
    await this.#member.press('Be the ');
    return performance.now() - start;
  }
}

async function timeRaids(floor: Floor, large: boolean): Promise<Timings> {
  const timings = new Timings();
  using folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  const discord = await StandIn.start();
  const { token, apiUrl } = discord;
  const bot = await startBot({
    token,
    apiUrl,
    folder: folder.path,
    content: contentFor(large),
    log: pino(),
    seed: () => 1,
  });
  const record = async (click: number, form: string, of: string, time: number): Promise<void> => {
    const start = performance.now();
    await floor.click(form !== 'text');
    if (click < WARM_UP) return;
    timings.add(`${form.split(',')[0]}: (floor)`, performance.now() - start);
    timings.add(`${form}: ${of}`, time);
  };

  for (const [name, { people, hands }] of Object.entries(CREWS)) {
    const crew = Array.from({ length: people }, (_, i) => new Raider(discord.member(`${name} ${i}`), bot));
    const [leader, ...others] = crew as [Raider, ...Raider[]];
    for (let click = 0; click < CLICKS; click++) {
      const inside = crew.filter((raider) => isOut(raider.look()));
      if (inside.length === 0) await leader.setOut(others, hands);
      const { time, form } = await (inside[click % inside.length] ?? leader).click();
      await record(click, form, name, time);
    }
  }
  const idler = new Raider(discord.member('Idler'), bot);
  for (let click = 0; click < 2 * WARM_UP; click++) await record(click, 'text', 'the lobby', await idler.timeLobby());
  await bot.stop();
  await discord.close();
  return timings;
}

export async function run(): Promise<void> {
  await using floor = await startFloor(draw({ kind: 'inn', phase: 'night', rooms: [], improvements: 0 }));
  for (const large of [false, true]) {
    const timings = await timeRaids(floor, large);
    timings.print(`Clicks in raids, on ${large ? 'a map of ten times the area' : 'the usual map'}`, (name) => ({
      'times the floor': rounded(timings.median(name) / timings.median(name.replace(/[,:].*/, ': (floor)'))),
      goal: name.startsWith('text') ? 4 : 12,
    }));
  }
}
