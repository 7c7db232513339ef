/** @import { PageFile } from '../page-protocol.ts' */

/**
 * Reads the files of one command or form, to send them over the socket.
 * @param {Iterable<File>} files
 * @returns {Promise<PageFile[]>}
 */
export function readFiles(files) {
  return Array.fromAsync(files, async (file) => ({ name: file.name, base64: (await file.bytes()).toBase64() }));
}

/**
 * Throws unless the files of one command or form are small enough to send.
 * @param {File[]} files
 * @param {number} limit In bytes.
 */
export function checkSize(files, limit) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > limit) throw new Error(`That is too large to upload. The limit is ${sizeInWords(limit)}.`);
}

/** @param {number} bytes */
export function sizeInWords(bytes) {
  if (bytes < 1024) return `${bytes} bytes`;
  const [count, unit] = bytes < 2 ** 20 ? [bytes / 1024, 'KB'] : [bytes / 2 ** 20, 'MB'];
  return `${Number(count.toFixed(2))} ${unit}`;
}
