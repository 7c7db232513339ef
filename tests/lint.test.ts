import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { shipped } from '../src/package-root.ts';
import { scratch } from './store/scratch.ts';

const COMMANDS = '../../commands/index.ts';
const STORE = ['better-sqlite3', 'drizzle-orm/sqlite-core', '../store/inns.ts'];
const FORBIDDEN = {
  commands: ['canvas', '../src/store/inns.ts'],
  'src/discord': [COMMANDS, 'canvas', '../pictures/index.ts'],
  'src/screens': [COMMANDS, 'discord.js', 'canvas', ...STORE],
  'src/game/core': [COMMANDS, 'discord.js', 'canvas', '../../screens/text.ts'],
  'src/pictures': [COMMANDS, 'discord.js', ...STORE],
  'src/content': [COMMANDS, '../game/game.ts', ...STORE],
  'src/store': [COMMANDS, '../game/game.ts'],
  'src/scheduler': [COMMANDS, 'discord.js'],
  'src/playground': [COMMANDS, '../game/game.ts'],
};

/** A file, what is in it, and the rule that it breaks. */
const SAMPLES = [
  ...Object.entries(FORBIDDEN).flatMap(([folder, modules]) =>
    modules.map((module, i) => [`${folder}/${i}.ts`, `import '${module}';`, 'lint/style/noRestrictedImports']),
  ),
  ['src/game/core/dice.ts', 'Math.random();', 'plugin'],
  ['src/game/core/now.ts', 'Date.now();', 'lint/style/noRestrictedGlobals'],
  ['src/game/core/uptime.ts', 'performance.now();', 'lint/style/noRestrictedGlobals'],
  ['src/hen.ts', "import './egg.ts';", 'lint/suspicious/noImportCycles'],
  ['src/egg.ts', "import './hen.ts';", 'lint/suspicious/noImportCycles'],
  ['src/cli/allowed.ts', `import '${COMMANDS}'; Math.random(); Date.now();`],
  ['src/screens/allowed.ts', "import '../pictures/scene.ts';"],
];

test('the linter keeps the layers apart, and chance and the wall clock out of the rules', () => {
  const cwd = scratch();
  for (const file of ['biome.json', '.gitignore', 'scripts'])
    cpSync(shipped(file), join(cwd, file), { recursive: true });
  for (const [file, source] of SAMPLES) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), source);
  }
  const args = ['lint', '--reporter=json', '--max-diagnostics=none', 'src', 'commands'];
  const { stdout } = spawnSync(shipped('node_modules/.bin/biome'), args, { cwd, encoding: 'utf8' });
  const found = JSON.parse(stdout).diagnostics.map(({ location, category }) => `${location.path} ${category}`);
  expect(found.sort()).toEqual(SAMPLES.flatMap(([file, , rule]) => (rule ? `${file} ${rule}` : [])).sort());
});
