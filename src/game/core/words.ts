/** A short list of ids is stored in one column, with spaces between them. */
export function wordsIn(column: string): string[] {
  return column === '' ? [] : column.split(' ');
}
