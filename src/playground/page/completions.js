// What the picker offers for a half-typed line: commands, then the names of options, then their values.
/** @import { RunnableCommand } from '../shapes.ts' */
/** @import { Candidate, CommandLine } from './command-line.js' */
import { exactMatch, formatLine, unusedOptions } from './command-line.js';

/**
 * @typedef {object} Completion
 * @property {string} label
 * @property {string} [description]
 * @property {string} line What the line becomes.
 * @property {boolean} [sends] Nothing is left to fill in, so picking it runs the command.
 * @property {boolean} [browses] Picking it asks for a file, whose name goes at the end of the line.
 */

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {Completion[]} completions
 * @property {boolean} preselected Whether Enter picks the first completion, instead of sending the line.
 */

/**
 * @param {string} text
 * @param {RunnableCommand[]} commands
 * @returns {Offer}
 */
export function offerCommands(text, commands) {
  const typed = text.slice(1).toLowerCase();
  const rank = (/** @type {RunnableCommand} */ { name }) => (name === typed ? -1 : name.indexOf(typed));
  const matching = commands.filter(({ name }) => name.includes(typed)).sort((a, b) => rank(a) - rank(b));
  return {
    title: typed ? `Commands matching ${text}` : 'Commands',
    preselected: true,
    completions: matching.map((command) => ({
      label: `/${command.name}`,
      description: command.description,
      line: formatLine({ command, fields: [] }),
      sends: !command.options.some(({ required }) => required) && (command.name === typed || !command.options.length),
    })),
  };
}

/**
 * The options not yet given, if the line ends in a space or in the start of one's name.
 * @param {string} text
 * @param {CommandLine} line
 * @returns {Offer}
 */
export function offerOptions(text, line) {
  const lastWord = text.slice(text.lastIndexOf(' ') + 1);
  const before = text.slice(0, text.length - lastWord.length);
  const unused = line.command.options.filter(({ name }) => !before.includes(` ${name}:`));
  return {
    title: 'Options',
    preselected: false,
    completions: (lastWord ? unused : unusedOptions(line))
      .filter(({ name }) => name.startsWith(lastWord))
      .map(({ name, description }) => ({ label: name, description, line: `${before}${name}:` })),
  };
}

/**
 * Values for the last option on the line.
 * @param {CommandLine} line
 * @param {Candidate[]} candidates
 * @returns {Offer}
 */
export function offerValues({ command, fields }, candidates) {
  const last = fields.at(-1);
  const withValue = (/** @type {string} */ text) =>
    fields.map((field) => (field === last ? { ...field, text } : field));
  return {
    title: `${last?.option.name} · ${last?.option.description}`,
    preselected: !exactMatch(candidates, last?.text ?? ''),
    completions: candidates.map(({ name }) => ({
      label: name,
      line: formatLine({ command, fields: withValue(name) }),
    })),
  };
}

/**
 * A file for the last option on the line.
 * @param {CommandLine} line
 * @returns {Offer}
 */
export function offerFile({ command, fields }) {
  const { name, description } = fields.at(-1)?.option ?? {};
  const earlier = fields.slice(0, -1).map(({ option, text }) => `${option.name}:${text.trim()} `);
  const line = `/${command.name} ${earlier.join('')}${name}:`;
  return {
    title: `${name} · ${description}`,
    preselected: true,
    completions: [{ label: 'Choose a file…', line, browses: true }],
  };
}
