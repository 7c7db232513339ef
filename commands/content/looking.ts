// The tasks that change nothing.
import type { Catalogue } from '../../src/authoring/catalogue.ts';
import type { Desk } from '../../src/authoring/desk.ts';
import { familyOf } from '../../src/authoring/edits.ts';
import { viewEntry } from '../../src/authoring/entry-view.ts';
import { headOf } from '../../src/authoring/library.ts';
import { EXPORT } from '../../src/authoring/review.ts';
import { historyOf } from '../../src/authoring/versions.ts';
import { placeOf } from '../../src/content/entries.ts';
import { tomlOf } from '../../src/content/texts.ts';
import type { Answer, Tasks } from '../../src/discord/command.ts';
import { diagramScreen } from '../../src/screens/authoring/diagram.ts';
import { entryScreen } from '../../src/screens/authoring/entry.ts';
import { exportScreen, nothingToExportScreen, unknownScreen } from '../../src/screens/authoring/notices.ts';
import { goneScreen } from '../../src/screens/authoring/outcomes.ts';
import { historyScreen, listScreen } from '../../src/screens/authoring/shelf.ts';
import type { Screen } from '../../src/screens/screen.ts';

/** An entry may be named by its id alone, if no other has that id. */
export function withEntry(desk: Desk, typed: string, work: (catalogue: Catalogue, name: string) => Answer): Answer {
  const catalogue = desk.catalogue();
  if (catalogue.text(typed)) return work(catalogue, typed);
  const known = catalogue.names();
  const [only, ...others] = known.filter((name) => placeOf(name).id === typed);
  return only && others.length === 0 ? work(catalogue, only) : unknownScreen({ what: 'entry', typed, known });
}

export function showEntry(desk: Desk, typed: string, news?: Screen['lines']): Answer {
  return withEntry(desk, typed, (catalogue, name) =>
    entryScreen(
      desk.visit((world) => viewEntry(world, catalogue, name)),
      news,
    ),
  );
}

export function exportEntry(catalogue: Catalogue, name: string, tooLong = false): Screen {
  const texts = new Map([name, ...familyOf(catalogue, name)].map((each) => [each, catalogue.text(each) ?? '']));
  return exportScreen({ name: `${placeOf(name).id ?? name}.toml`, text: tomlOf(texts) }, texts.size, name, tooLong);
}

export const looking = {
  entry: (desk, [name = '']) => showEntry(desk, name),
  list(desk, [page]) {
    const catalogue = desk.catalogue();
    const own = Array.from(catalogue.own.keys(), (name): [string, string?] => [name, catalogue.called(name)]);
    return listScreen({ ...desk.visit(({ db }) => headOf(db)), own }, Number(page) || 0);
  },
  history: (desk) => historyScreen(desk.visit(({ db }) => historyOf(db))),
  export(desk, [name]) {
    if (name) return withEntry(desk, name, exportEntry);
    const { own } = desk.catalogue();
    return own.size > 0 ? exportScreen({ name: EXPORT, text: tomlOf(own) }, own.size) : nothingToExportScreen();
  },
  async map(desk, [id = '', from, draft]) {
    const diagram = await desk.diagram(id, from ? Number(from) : undefined, Number(draft));
    if (diagram) return diagramScreen(diagram, id, draft);
    const known = desk.visit(({ content }) => [...content.dialogs.keys()]);
    return draft ? goneScreen() : unknownScreen({ what: 'dialog', typed: id, known });
  },
} satisfies Partial<Tasks>;
