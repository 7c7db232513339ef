// A player who follows the story by legal moves alone, steals when it asks nothing, and buys the next piece of gear.
import type { Content } from '../src/content/content.ts';
import type { Step } from '../src/content/schema/goals.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { KitchenView } from '../src/game/home/kitchen.ts';
import { openLobby } from '../src/game/raid/calls.ts';
import type { LobbyView } from '../src/game/raid/lobby.ts';
import type { Report } from '../src/game/session.ts';
import {
  bank,
  buy,
  buyCandle,
  converse,
  cook,
  doing,
  explore,
  GROUNDS,
  serveDish,
  toggleHand,
  type Upgrade,
  WAYS,
  windowShop,
} from './errands.ts';
import { prepare, serveOrders } from './evening.ts';
import { best, chooseInGrounds, pursue, strollTo } from './grounds.ts';
import { goStealing, isOut, sellUp } from './outings.ts';
import { makeIfOffered, playRaid } from './raids.ts';
import type { Seat } from './table.ts';
import { thief } from './thief.ts';

/** With less than this, they do not go to the shops. */
const SPARE_COINS = 60;
const WAYS_OUT = ['back', 'done', 'leave'];

/** Something that a player has not had before. */
export interface Novelty {
  what: 'chapter' | 'ending' | 'upgrade' | 'place';
  name: string;
}

export class Career {
  readonly seat: Seat;
  readonly novelties: Novelty[] = [];
  /** They read a step's words, and so know what it asks for. */
  readonly #steps: Map<string, Step>;
  readonly #lastChapter?: string;
  readonly #answers: string[];
  #step?: Step;
  /** Whether each deed that it asks for has been done. */
  #asked = new Map<string, () => boolean>();
  #upgrades?: Upgrade[];
  #walks = 0;

  /** `answers` are what they say when the story gives them the choice. */
  constructor(seat: Seat, { quests }: Content, answers: string[] = []) {
    this.seat = seat;
    this.#answers = answers;
    this.#steps = new Map([...quests.values()].flatMap(({ steps }) => steps.map((step) => [step.text, step])));
    this.#lastChapter = best([...quests.values()], ({ chapter = 0 }) => chapter)?.name;
    seat.watch = (report) => this.#notice(report);
  }

  get finished(): boolean {
    return this.novelties.some(({ what }) => what === 'ending');
  }

  /** Does the next thing. Returns false if there is nothing to do until the next dusk. */
  carryOn(): boolean {
    const kitchen = this.#goHome();
    const step = this.#steps.get(kitchen.story.errand?.text ?? '');
    if (step !== this.#step)
      this.#asked = new Map(
        Object.entries(step?.deeds ?? step?.when?.did ?? {}).map(([deed, times]) => [
          deed,
          doing(this.seat, deed, times),
        ]),
      );
    this.#step = step;
    const scene = kitchen.accusation?.face ?? (step?.lead?.dialog ? kitchen.story.errand?.lead : undefined);
    if (scene) {
      this.seat.make(scene);
      converse(this.seat, this.#answers);
      return true;
    }
    const wants = [...this.#asked].flatMap(([deed, isDone]) => (isDone() ? [] : deed));
    if (this.#shop(kitchen) || this.#runErrand(kitchen, step?.when?.stars ? ['star'] : wants)) return true;
    if (kitchen.candles.count === 0) return false;
    if (kitchen.moments >= 12) prepare(this.seat);
    goStealing(this.seat, thief('calculating', wants));
    // Alone, they keep the whole haul.
    if (this.seat.tally('hire') > 0 && wants.includes('outing')) toggleHand(this.seat);
    return true;
  }

  #notice({ news, view }: Report): void {
    for (const event of news) {
      if (event.type === 'accomplished' && event.what === 'quest' && event.name === this.#lastChapter)
        this.#note('ending', event.name);
    }
    if (view.kind === 'kitchen' && view.story.errand?.chapter) this.#note('chapter', view.story.errand.name);
    if (view.kind === 'stroll') this.#note('place', view.floor.chart.id);
  }

  #note(what: Novelty['what'], name: string): void {
    if (!this.novelties.some((each) => each.what === what && each.name === name)) this.novelties.push({ what, name });
  }

  /** A newcomer plays the prologue on the way. */
  #goHome(): KitchenView {
    const { seat } = this;
    const practice = thief('careful');
    for (let { view } = seat.look(); ; view = seat.report.view) {
      if (view.kind === 'kitchen') return view;
      if (view.kind === 'prologue' && view.step === 'sell') sellUp(seat);
      else if (view.kind === 'prologue') seat.make(view.next);
      else if (isOut(seat.report)) seat.make(practice(seat.report));
      else seat.make(seat.report.offers.find(({ id }) => WAYS_OUT.includes(id)) as Offer);
    }
  }

  #shop({ coins }: KitchenView): boolean {
    if (coins < SPARE_COINS) return false;
    const looked = this.#upgrades !== undefined;
    this.#upgrades ??= windowShop(this.seat);
    const [next] = this.#upgrades;
    if (!next || next.price > coins) return !looked;
    this.#upgrades.shift();
    if (buy(this.seat, next)) this.#note('upgrade', next.item);
    return true;
  }

  /** Returns false if the step wants nothing but stealing, or nothing that can be done just now. */
  #runErrand({ moments, candles, coins }: KitchenView, wants: string[]): boolean {
    const { seat } = this;
    const [deed = ''] = wants;
    const [canWork, canGo] = [moments > 4, candles.count > 0];
    const progressed = doing(seat, deed);
    if (deed === 'star') explore(seat, WAYS[this.#walks++ % WAYS.length] ?? []);
    if (deed === 'serve' && canWork) serveOrders(seat, this.#step?.deeds?.serve);
    if (deed === 'buy' && coins >= SPARE_COINS) buyCandle(seat, coins);
    if (deed === 'bank') bank(seat);
    if (deed === 'fish' || deed === 'forage' || deed === 'win') this.#gather(deed, this.#asked.get(deed));
    if (deed === 'dish' && canWork && serveDish(seat)) return true;
    if ((deed === 'cook' || (deed === 'dish' && canWork)) && !cook(seat)) return this.#gather('forage');
    if (/^(raid|chest)/.test(deed) && canGo) this.#raid(deed.split(':')[1]);
    if (deed === 'hire') toggleHand(seat);
    return progressed() || (/^(raid|chest)/.test(deed) && canGo);
  }

  /** Returns whether anything came of it. */
  #gather(deed: keyof typeof GROUNDS, enough = doing(this.seat, deed, 6)): boolean {
    const progressed = doing(this.seat, deed);
    strollTo(this.seat, ...GROUNDS[deed]);
    pursue(this.seat, (view) => (view.kind !== 'fight' && enough() ? undefined : chooseInGrounds(view)));
    return progressed();
  }

  /** With two hired hands, on the target that is asked for, or else whichever the lobby suggests. */
  #raid(target?: string): void {
    const { seat } = this;
    const lobby = seat.click('raid', (session) => session.attempt((turn) => openLobby(turn, 'channel')))
      .view as LobbyView;
    const hands = lobby.hands.filter(({ role }) => role !== 'porter').slice(0, 2);
    for (const id of [`target-${target}`, 'role-porter', ...hands.map(({ toggle }) => toggle.id)])
      makeIfOffered(seat, id);
    makeIfOffered(seat, 'start');
    playRaid([seat], () => thief('calculating'));
  }
}
