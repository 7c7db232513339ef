// The same story in TOML and in ink: scenes of two lines and three responses, one setting a flag and one needing it.
import { type Layered, layer } from '../src/content/layer.ts';
import { shippedPack } from '../src/content/load.ts';
import { parseSource } from '../src/content/source.ts';

const FLAGS = 8;
const LINES = ['Wipe your boots, and mind the step.', 'We are full, unless you pay in silver.'];

function scenes(nodes: number): { i: number; next: number; far: number; flag: string }[] {
  const count = nodes / 2;
  return Array.from({ length: count }, (_, i) => ({
    i,
    next: (i + 1) % count,
    far: (i * 7 + 3) % count,
    flag: `f${i % FLAGS}`,
  }));
}

export function storyInToml(nodes: number, id = 'story'): string {
  const body = scenes(nodes).map(
    ({ i, next, far, flag }) => `
[[dialogs.${id}.nodes]]
type = "Lines"
id = "s${i}"
text = ${JSON.stringify(LINES)}
next_node_id = "r${i}"
[[dialogs.${id}.nodes]]
type = "Responses"
id = "r${i}"
options = [
  { text = "Go on.", next_node_id = "s${next}" },
  { text = "Remember that.", effects = { set = "${flag}" }, next_node_id = "s${far}" },
  { text = "As I said.", when = { flag = "${flag}" }, next_node_id = "s${next}" },
  { text = "Good night.", next_node_id = -1 },
]`,
  );
  const speaker = `[objects.${id}]\nname = "bard"\nicon = "lyre"\ncolour = "#c08a3e"\nplace = "yard"\ndialog = "${id}"`;
  return `${speaker}\n[dialogs.${id}]\nentry_node_id = "s0"${body.join('')}\n`;
}

export function storyInInk(nodes: number): string {
  const variables = Array.from({ length: FLAGS }, (_, i) => `VAR f${i} = false\n`);
  const knots = scenes(nodes).map(
    ({ i, next, far, flag }) => `
=== s${i} ===
${LINES.join('\n')}
+ [Go on.] -> s${next}
+ [Remember that.]
  ~ ${flag} = true
  -> s${far}
+ {${flag}} [As I said.] -> s${next}
+ [Good night.] -> END`,
  );
  return `${variables.join('')}-> s0${knots.join('')}\n`;
}

/** Parses and checks files, as one pack over the shipped content. */
export function layerOver(files: string[], shipped = shippedPack()): Layered {
  return layer([shipped, files.map((text, i) => parseSource(`${i}.toml`, Buffer.from(text)))]);
}
