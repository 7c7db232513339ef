// Reads a typed command, such as `/admin give player:@Ann quantity:3`.
/** @import { View } from '../page-protocol.ts' */
/** @import { CommandOption, OptionValue, OptionValues, RunnableCommand } from '../shapes.ts' */

/** Discord's numbers for the types of option. */
const Type = { Integer: 4, Boolean: 5, User: 6, Channel: 7, Number: 10, Attachment: 11 };

/** @typedef {{ name: string, value: OptionValue }} Candidate A value, under the name that a player sees and types. */
/** @typedef {{ option: CommandOption, text: string }} Field */
/** @typedef {{ command: RunnableCommand, fields: Field[] }} CommandLine */

/**
 * @param {string} line
 * @param {RunnableCommand[]} commands
 * @returns {CommandLine | undefined}
 */
export function parseLine(line, commands) {
  const command = commands.find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const rest = line.slice(command.name.length + 1);
  const names = command.options.map(({ name }) => name).join('|');
  const [unnamed = '', ...pairs] = rest.split(new RegExp(` (${names}):`));

  const fields = pairs.flatMap((name, index) => {
    const option = index % 2 === 0 && command.options.find((candidate) => candidate.name === name);
    return option ? [{ option, text: pairs[index + 1] ?? '' }] : [];
  });
  // As in Discord, text with no option's name before it goes to the first option left.
  const [first] = unusedOptions({ command, fields });
  if (first && unnamed.trim()) fields.unshift({ option: first, text: unnamed });
  return { command, fields };
}

/** @param {CommandOption} option */
export function takesFile({ type }) {
  return type === Type.Attachment;
}

/** @param {CommandLine} line */
export function unusedOptions({ command, fields }) {
  return command.options.filter((option) => !fields.some((field) => field.option === option));
}

/**
 * The values that an option is limited to. There are none if it takes free text or a number.
 * @param {CommandOption} option
 * @param {View} view
 * @returns {Candidate[]}
 */
export function candidatesFor({ type, choices = [], channel_types: allowed }, { users, channels }) {
  if (type === Type.User) return users.map(({ id, name }) => ({ name: `@${name}`, value: id }));
  if (type === Type.Channel) {
    const fitting = channels.filter((channel) => allowed?.includes(channel.type) ?? true);
    return fitting.map(({ id, name }) => ({ name: `#${name}`, value: id }));
  }
  if (type === Type.Boolean) return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
  return choices;
}

/**
 * The candidate that the text names in full, whatever its case, and with or without its `@` or `#`.
 * @param {Candidate[]} candidates
 * @param {string} text
 */
export function exactMatch(candidates, text) {
  const plain = (/** @type {OptionValue} */ words) => String(words).trim().replace(/^[@#]/, '').toLowerCase();
  return candidates.find(({ name, value }) => [plain(name), plain(value)].includes(plain(text)));
}

/**
 * @param {Field[]} fields
 * @param {(option: CommandOption) => Candidate[]} candidatesOf
 * @returns {OptionValues}
 */
export function valuesOf(fields, candidatesOf) {
  const filled = fields.filter(({ text }) => text.trim());
  return Object.fromEntries(
    filled.map(({ option, text }) => {
      const isNumber = [Type.Integer, Type.Number].includes(option.type) && Number.isFinite(Number(text));
      return [option.name, exactMatch(candidatesOf(option), text)?.value ?? (isNumber ? Number(text) : text.trim())];
    }),
  );
}

/**
 * Writes a line out again, ready for the next required option if there is one.
 * @param {CommandLine} line
 */
export function formatLine(line) {
  const fields = line.fields.map(({ option, text }) => `${option.name}:${text.trim()} `).join('');
  const next = unusedOptions(line).find(({ required }) => required);
  return `/${line.command.name} ${fields}${next ? `${next.name}:` : ''}`;
}
