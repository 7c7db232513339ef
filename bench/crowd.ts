// The members of many servers, of which only some are being played at a time.
import type { Member, StandIn } from '../src/playground/stand-in.ts';
import { COMMANDS, kindOf } from './commands.ts';
import { Whim } from './whim.ts';

export const NAMES = ['Ann', 'Bob', 'Cat'];
const [ACTIVE, COLD_PERCENT, COMMAND_PERCENT, PICTURE_SHARE] = [150, 5, 4, 0.7];

interface Visitor {
  member: Member;
  waiting: boolean;
  messageId?: string;
}

export class Crowd {
  readonly counts = { answered: 0, pictures: 0, cold: 0 };
  readonly #discord: StandIn;
  /** The longest unplayed first. */
  readonly #cold: string[];
  readonly #active: Visitor[][] = [];
  /** Whether each kind of click last brought a picture. */
  readonly #pictured = new Map<string, boolean>();
  readonly #whim = new Whim(1);

  constructor(discord: StandIn, guildIds: string[]) {
    this.#discord = discord;
    this.#cold = [...guildIds];
  }

  /** Brings in the first servers, one by one. */
  async gather(): Promise<void> {
    while (this.#active.length < ACTIVE) await this.#act(this.#arrive());
  }

  /** Rejects if it goes unanswered. */
  click(): Promise<void> {
    const { chance } = this.#whim;
    const idle = this.#active.flat().filter(({ waiting }) => !waiting);
    if (chance.percent(COLD_PERCENT)) return this.#act(this.#arrive());
    return this.#act(chance.pick(idle.length > 0 ? idle : this.#active.flat()));
  }

  /** A cold server takes the place of the one that has been active longest. */
  #arrive(): Visitor {
    const guildId = this.#cold.shift();
    const visitors = NAMES.map((name) => ({ member: this.#discord.member(name, { guildId }), waiting: false }));
    if (this.#active.push(visitors) > ACTIVE) {
      const leaving = this.#active.shift() as [Visitor];
      this.#cold.push(leaving[0].member.guildId);
      for (const visitor of leaving) if (!visitor.waiting) this.#dismiss(visitor);
      this.counts.cold++;
    }
    return visitors[0] as Visitor;
  }

  #dismiss(visitor: Visitor, next?: string): void {
    if (visitor.messageId && visitor.messageId !== next) this.#discord.deleteMessage(visitor.messageId);
    visitor.messageId = next;
  }

  /** At random, but leaning to whichever of text and pictures is short of its share. */
  #choose<T>(options: readonly T[], kind: (option: T) => string): T {
    const wanted = this.counts.pictures < this.counts.answered * PICTURE_SHARE;
    const likely = options.filter((option) => (this.#pictured.get(kind(option)) ?? wanted) === wanted);
    return this.#whim.pick(likely.length > 0 ? likely : options, kind);
  }

  async #act(visitor: Visitor): Promise<void> {
    const { member, messageId, waiting } = visitor;
    const screen = messageId && !waiting && !this.#whim.chance.percent(COMMAND_PERCENT) ? member.screen : undefined;
    const control = screen?.controls.length ? this.#choose(screen.controls, kindOf) : undefined;
    const command = messageId ? this.#choose(COMMANDS, (name) => `/${name}`) : 'inn';
    visitor.waiting = true;
    try {
      const answer = await (control ? member.use(control, screen) : member.command(command));
      this.#pictured.set(control ? kindOf(control) : `/${command}`, answer.picture !== undefined);
      this.counts.answered++;
      if (answer.picture) this.counts.pictures++;
      if (!waiting) this.#dismiss(visitor, answer.messageId);
    } finally {
      if (!waiting) visitor.waiting = false;
    }
  }
}
