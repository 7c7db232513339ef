// The message box, and the picker above it.
/** @import { View } from '../page-protocol.ts' */
/** @import { CommandOption } from '../shapes.ts' */
/** @import { Candidate, CommandLine } from './command-line.js' */
/** @import { Completion, Offer } from './completions.js' */
/** @import { Act } from './message.js' */
import { Chooser } from './chooser.js';
import { candidatesFor, exactMatch, parseLine, takesFile, valuesOf } from './command-line.js';
import { offerCommands, offerFile, offerOptions, offerValues } from './completions.js';
import { byId } from './dom.js';
import { Listbox } from './listbox.js';

export class Composer {
  #form = byId('composer');
  #input = /** @type {HTMLInputElement} */ (byId('command'));
  #list = new Listbox(this.#input, 'Suggestions');
  #chooser = new Chooser();
  /** @type {Completion[]} */
  #completions = [];
  /** @type {Map<CommandOption, Candidate[]>} The bot's latest suggestions, to turn a picked name back into its value. */
  #suggested = new Map();
  /** Counts openings and closings of the picker, so that suggestions which arrive late are dropped. */
  #turn = 0;
  #place;
  #act;

  /**
   * @param {() => { view: View, channelId: string }} place Who is typing, and where.
   * @param {Act} act
   */
  constructor(place, act) {
    this.#place = place;
    this.#act = act;
    byId('picker').append(this.#list.element);
    this.#input.oninput = () => this.#offer();
    this.#input.onblur = () => this.#close();
    this.#input.onkeydown = (event) => this.#onKey(event);
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value.trim()) this.run(this.#input.value);
    };
  }

  /** @param {string} text Shown under the box; an empty text clears it. */
  notify(text) {
    byId('notice').textContent = text;
  }

  /** @param {string} text A line that fails is left in the box, to be mended. */
  async run(text) {
    const { view, channelId } = this.#place();
    const line = parseLine(text.trim(), view.commands);
    this.#close();
    if (!line) return this.notify(`That is not one of ${view.me.name}'s commands. Type / to see them.`);

    this.#input.value = '';
    this.#form.ariaBusy = 'true';
    const values = valuesOf(line.fields, (option) => this.#candidates(option));
    const { error } = await this.#chooser.read(line.fields, view.uploadLimit).then(
      (files) => this.#act({ kind: 'command', channelId, command: line.command.name, values: { ...values, ...files } }),
      ({ message }) => ({ error: message }),
    );
    this.#form.ariaBusy = null;
    this.notify(error ?? '');
    if (error) this.#input.value ||= text;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === 'Escape') return this.#close();
    if (!this.#list.isOpen || event.isComposing) return;
    const { active } = this.#list;
    const highlighted = this.#completions.find(({ label }) => label === active?.label) ?? this.#completions[0];
    if (event.key === 'ArrowDown') this.#list.move(1);
    else if (event.key === 'ArrowUp') this.#list.move(-1);
    else if (event.key === 'Enter' && active) active.pick();
    else if (event.key === 'Tab' && !event.shiftKey && highlighted) this.#complete(highlighted);
    else return;
    event.preventDefault();
  }

  /** @param {Pick<Completion, 'line' | 'browses'>} completion */
  #complete({ line, browses }) {
    if (browses) return this.#chooser.open((name) => this.#complete({ line: `${line}${name} ` }));
    this.#input.value = line;
    this.#input.focus();
    this.#offer();
  }

  async #offer() {
    const turn = ++this.#turn;
    this.notify('');
    const offer = await this.#offerFor(this.#input.value.trimStart());
    if (turn !== this.#turn) return;
    if (!offer?.completions.length) return this.#close();

    this.#completions = offer.completions;
    byId('picker-title').textContent = offer.title;
    byId('picker').hidden = false;
    this.#list.fill(
      offer.completions.map(({ label, description, line, sends, browses }) => ({
        label,
        description,
        pick: () => (sends ? this.run(line) : this.#complete({ line, browses })),
      })),
    );
    this.#list.open(offer.preselected ? 0 : -1);
  }

  /**
   * @param {string} text
   * @returns {Promise<Offer | undefined>}
   */
  async #offerFor(text) {
    if (!text.startsWith('/')) return undefined;
    const { commands } = this.#place().view;
    const line = parseLine(text, commands);
    if (!line || text.length === line.command.name.length + 1) return offerCommands(text, commands);

    const last = line.fields.at(-1);
    const options = offerOptions(text, line);
    if (!last) return options;
    if (takesFile(last.option)) return this.#chooser.fileOf(last) ? options : offerFile(line);
    if (text.endsWith(' ') && exactMatch(this.#candidates(last.option), last.text)) return options;
    if (!text.endsWith(' ') && options.completions.length) return options;

    const typed = last.text.trim();
    const candidates = last.option.autocomplete
      ? await this.#askBot(line, last.option, typed)
      : this.#candidates(last.option).filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()));
    return candidates.length ? offerValues(line, candidates) : options;
  }

  /**
   * @param {CommandLine} line
   * @param {CommandOption} option
   * @param {string} typed
   */
  async #askBot({ command, fields }, option, typed) {
    // What is on show is about to be out of date, so Enter must not pick from it.
    if (this.#list.isOpen) this.#list.open(-1);
    const turn = this.#turn;
    const { channelId } = this.#place();
    const values = { ...valuesOf(fields, (other) => this.#candidates(other)), [option.name]: typed };
    const outcome = await this.#act({
      kind: 'suggest',
      channelId,
      command: command.name,
      values,
      focused: option.name,
    });
    if (turn === this.#turn) this.#suggested.set(option, outcome.choices ?? []);
    return outcome.choices ?? [];
  }

  /** @param {CommandOption} option */
  #candidates(option) {
    return this.#suggested.get(option) ?? candidatesFor(option, this.#place().view);
  }

  #close() {
    this.#turn++;
    this.#list.close();
    byId('picker').hidden = true;
  }
}
