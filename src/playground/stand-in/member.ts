// A member of the server, as a test or a benchmark plays them.
import type { Choice, OptionValues, User } from '../shapes.ts';
import type { Backend } from './backend.ts';
import type { Message } from './message.ts';
import { type Control, type Screen, screenOf } from './screen.ts';

export class Member {
  readonly id: string;
  readonly name: string;
  /** Where their commands are typed. */
  channelId: string;
  readonly #user: User;
  readonly #backend: Backend;
  #lastAnswer: Message | undefined;

  constructor(backend: Backend, user: User, channelId: string) {
    this.id = user.id;
    this.name = user.name;
    this.channelId = channelId;
    this.#user = user;
    this.#backend = backend;
  }

  /** The message that last answered them, as it is now. */
  get screen(): Screen {
    if (!this.#lastAnswer) throw new Error(`Nothing has answered ${this.name} yet.`);
    return screenOf(this.#backend.messages.find(this.#lastAnswer.id) ?? this.#lastAnswer);
  }

  /** Runs a command by its full name, as `admin phase`. Channel and user options take ids. */
  command(command: string, values: OptionValues = {}): Promise<Screen> {
    const invocation = { channelId: this.channelId, command, values };
    return this.#see(`/${command}`, this.#backend.interactions.runCommand(this.#user, invocation));
  }

  /** Uses the control with this label, or else the first whose label contains it. */
  async press(label: string, screen = this.screen): Promise<Screen> {
    const { controls, text } = screen;
    const control =
      controls.find((candidate) => candidate.label === label) ??
      controls.find((candidate) => candidate.label.includes(label));
    if (control) return this.use(control, screen);
    const labels = controls.map((other) => `[${other.label}]`).join(' ');
    throw new Error(`${this.name} sees no "${label}" among ${labels}, under:\n${text}`);
  }

  use({ label, customId, value }: Control, { messageId } = this.screen): Promise<Screen> {
    return this.#see(`[${label}]`, this.#backend.interactions.useControl(this.#user, { messageId, customId, value }));
  }

  /** What autocomplete offers for the text typed into an option, given the other options' values. */
  suggest(command: string, option: string, typed: string, others: OptionValues = {}): Promise<Choice[]> {
    const invocation = { channelId: this.channelId, command, values: { ...others, [option]: typed } };
    return this.#backend.interactions.suggest(this.#user, invocation, option);
  }

  async #see(action: string, answer: Promise<Message>): Promise<Screen> {
    const { refusals } = this.#backend.rest;
    const refusedBefore = refusals.length;
    try {
      this.#lastAnswer = await answer;
      return screenOf(this.#lastAnswer);
    } catch (cause) {
      const reasons = [(cause as Error).message, ...refusals.slice(refusedBefore)];
      throw new Error(`${this.name} used ${action}: ${reasons.join('\n')}`, { cause });
    }
  }
}
