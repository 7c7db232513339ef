// Writes packs to a scratch folder and runs them through the checker, as an author would.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { stringify } from 'smol-toml';
import { afterAll, expect, vi } from 'vitest';
import { check } from '../../src/cli/check.ts';
import { loadShipped } from '../../src/content/load.ts';

export const folder = mkdtempSync(join(tmpdir(), 'candle-packs-'));
afterAll(() => rmSync(folder, { recursive: true }));

export const OWL = `[items.owl]
name = "stuffed owl"
look = "It has seen everything."
icon = "barn-owl"
material = "cloth"
size = "medium"
weight = "light"
value = 36
`;

export function write(bytes, name = 'pack.toml') {
  const file = join(folder, name);
  writeFileSync(file, bytes);
  return file;
}

/** The exit code and what was printed, with the scratch folder left out of the file names. */
export function run(...files) {
  const spies = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')].map((spy) => spy.mockImplementation(() => {}));
  const code = check(files);
  const [out, err] = spies.map((spy) => spy.mock.calls.join('\n').replaceAll(folder + sep, ''));
  vi.restoreAllMocks();
  return { code, out, err };
}

export function problems(bytes) {
  return run(write(bytes)).err.split('\n').slice(1);
}

/** A pack that replaces one shipped entry, such as `items.cork` or `prologue`, with some keys changed. */
export function changed(entry, changes) {
  const [section, id] = entry.split('.');
  const original = loadShipped()[section];
  return stringify({ [section]: id ? { [id]: { ...original.get(id), ...changes } } : { ...original, ...changes } });
}

export function balanceWith(table, changes) {
  return changed('balance', { [table]: { ...loadShipped().balance[table], ...changes } });
}

export function warnings(bytes) {
  const { code, err } = run(write(bytes));
  expect(code, err).toBe(0);
  return err.split('\n').slice(1);
}

export const lines = (id, next_node_id = -1, more = {}) => ({ type: 'Lines', id, text: 'Hm.', next_node_id, ...more });
export const menu = (id, ...options) => ({ type: 'Responses', id, options });
export const option = (next_node_id = -1, more = {}) => ({ text: `To ${next_node_id}.`, next_node_id, ...more });
export const act = (id, next_node_id, effects = {}) => ({ type: 'Effects', id, effects, next_node_id });
export const branch = (id, then, otherwise, when = { day: 2 }) => ({
  type: 'Branch',
  id,
  cases: [{ when, next_node_id: then }],
  next_node_id: otherwise,
});
export const script = (nodes) => ({ entry_node_id: nodes[0].id, nodes });

export const FACE = { head: 'bun', skin: '#925c38', hair: '#3b2a22', clothes: '#e0c381' };
export const TIB = { name: 'Tib', face: FACE, place: 'yard', dialog: 'tib' };

/** A pack in which Tib speaks these nodes, from the first. */
export function spoken(...nodes) {
  return stringify({ people: { tib: TIB }, dialogs: { tib: script(nodes) } });
}
