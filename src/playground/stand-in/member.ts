// A member of the server, as a test or a benchmark plays them.
import type { Choice, OptionValues, User } from '../shapes.ts';
import type { Backend } from './backend.ts';
import { entriesOf, type Filling, type Form, formOf } from './form.ts';
import type { OpenModal } from './interaction.ts';
import type { GivenValues } from './invocation.ts';
import type { Message } from './message.ts';
import { blankScreen, type Control, type Screen, screenOf } from './screen.ts';

export class Member {
  readonly id: string;
  readonly name: string;
  /** Where their commands are typed, in any server. */
  channelId: string;
  readonly #user: User;
  readonly #backend: Backend;
  #lastAnswer: Message | undefined;
  #form: Form | undefined;

  constructor(backend: Backend, user: User, channelId: string) {
    this.id = user.id;
    this.name = user.name;
    this.channelId = channelId;
    this.#user = user;
    this.#backend = backend;
  }

  get guildId(): string {
    return this.#backend.channels.get(this.channelId).guildId;
  }

  /** Takes them to that server's first channel. */
  set guildId(guildId: string) {
    this.channelId = this.#backend.channels.of(guildId)[0]?.id ?? '';
  }

  /** The message that last answered them, as it is now, and any form that is open. */
  get screen(): Screen {
    const last = this.#lastAnswer;
    if (!last && !this.#form) throw new Error(`Nothing has answered ${this.name} yet.`);
    return this.#screenOf(last && (this.#backend.messages.find(last.id) ?? last));
  }

  /** Runs a command by its full name, as `admin phase`. Channel and user options take ids, and attachments a file. */
  command(command: string, values: GivenValues = {}): Promise<Screen> {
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

  /** Sends the open form, or an earlier screen's. A field that is left out is sent as it was prefilled. */
  async submit(filling: Filling = {}, { form } = this.screen): Promise<Screen> {
    if (!form) throw new Error(`${this.name} has no form open.`);
    const answer = this.#backend.interactions.submit(this.#user, form.source, entriesOf(form, filling));
    return this.#see(`the form "${form.title}"`, answer);
  }

  /** What autocomplete offers for the text typed into an option, given the other options' values. */
  suggest(command: string, option: string, typed: string, others: OptionValues = {}): Promise<Choice[]> {
    const invocation = { channelId: this.channelId, command, values: { ...others, [option]: typed } };
    return this.#backend.interactions.suggest(this.#user, invocation, option);
  }

  #screenOf(message: Message | undefined): Screen {
    const screen = message ? screenOf(message) : blankScreen(this.channelId);
    return this.#form ? { ...screen, form: this.#form } : screen;
  }

  async #see(action: string, answer: Promise<Message | OpenModal>): Promise<Screen> {
    const { refusals } = this.#backend.rest;
    const refusedBefore = refusals.length;
    try {
      const shown = await answer;
      this.#form = 'modal' in shown ? formOf(shown) : undefined;
      this.#lastAnswer = 'modal' in shown ? shown.message : shown;
      return this.#screenOf(this.#lastAnswer);
    } catch (cause) {
      const reasons = [(cause as Error).message, ...refusals.slice(refusedBefore)];
      throw new Error(`${this.name} used ${action}: ${reasons.join('\n')}`, { cause });
    }
  }
}
