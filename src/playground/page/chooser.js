// The files chosen for a command's attachment options. The typed line holds only their names.
/** @import { PageFile } from '../page-protocol.ts' */
/** @import { Field } from './command-line.js' */
import { takesFile } from './command-line.js';
import { element } from './dom.js';
import { checkSize, readFiles } from './files.js';

export class Chooser {
  #input = element('input', { type: 'file' });
  /** @type {Map<string, File>} */
  #byName = new Map();

  /** @param {(name: string) => void} onChosen Not called if the player cancels. */
  open(onChosen) {
    this.#input.onchange = () => {
      const [file] = this.#input.files ?? [];
      this.#input.value = '';
      if (!file) return;
      this.#byName.set(file.name.trim(), file);
      onChosen(file.name);
    };
    this.#input.click();
  }

  /** @param {Field} field */
  fileOf({ text }) {
    return this.#byName.get(text.trim());
  }

  /**
   * @param {Field[]} fields
   * @param {number} limit In bytes.
   * @returns {Promise<Record<string, PageFile>>} By option.
   */
  async read(fields, limit) {
    const filled = fields.filter(({ option, text }) => takesFile(option) && text.trim());
    const files = filled.map((field) => {
      const file = this.fileOf(field);
      if (!file) throw new Error(`Choose a file for the option "${field.option.name}".`);
      return file;
    });
    checkSize(files, limit);
    return Object.fromEntries((await readFiles(files)).map((file, index) => [filled[index]?.option.name, file]));
  }
}
