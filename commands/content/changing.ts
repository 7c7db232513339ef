// The tasks that lead to a change.
import type { Desk, Outcome } from '../../src/authoring/desk.ts';
import { findDraft, removeDraft } from '../../src/authoring/drafts.ts';
import { removing, withAnotherFace, withIcon } from '../../src/authoring/edits.ts';
import { formsFor, proposalOf, stampOf } from '../../src/authoring/forms/index.ts';
import type { Filled, FormKind } from '../../src/authoring/forms/template.ts';
import { historyOf } from '../../src/authoring/versions.ts';
import type { Answer, Tasks } from '../../src/discord/command.ts';
import { logAdmin } from '../../src/game/keeping/log.ts';
import { lodge } from '../../src/game/world/booking.ts';
import { listing } from '../../src/screens/authoring/findings.ts';
import { formFor } from '../../src/screens/authoring/forms.ts';
import { discardedScreen, lodgedScreen, shippedScreen, unknownScreen } from '../../src/screens/authoring/notices.ts';
import { goneScreen, inForm, liveLine, outcomeScreen } from '../../src/screens/authoring/outcomes.ts';
import { historyScreen } from '../../src/screens/authoring/shelf.ts';
import { exportEntry, showEntry, withEntry } from './looking.ts';

/** A change to one entry ends on that entry. */
async function conclude(desk: Desk, coming: Promise<Outcome>): Promise<Awaited<Answer>> {
  const outcome = await coming;
  if (outcome.is !== 'applied' || !outcome.proposal.show) return outcomeScreen(outcome);
  const { lines, file } = listing(outcome.warnings, 'warning', inForm);
  return { ...(await showEntry(desk, outcome.proposal.show, [liveLine(outcome), ...lines])), files: [file] };
}

function open(desk: Desk, filled: Filled | undefined): Answer {
  return (filled && desk.visit(({ content }) => formFor(filled, content))) ?? goneScreen();
}

export const changing = {
  new: (desk, [kind]) => open(desk, { kind: kind as FormKind, name: '', stamp: '', typed: {} }),
  retry: (desk, [draft]) =>
    open(
      desk,
      desk.visit(({ db }) => findDraft(db, Number(draft))?.proposal.form),
    ),
  edit: (desk, [typed = '', wanted]) =>
    withEntry(desk, typed, (catalogue, name) => {
      const forms = formsFor(catalogue, name).filter(({ kind }) => kind === (wanted ?? kind));
      return (
        forms.map((filled) => formFor(filled, catalogue.content)).find(Boolean) ?? exportEntry(catalogue, name, true)
      );
    }),
  save(desk, [kind, name = '', stamp = ''], typed) {
    const catalogue = desk.catalogue();
    const proposal = proposalOf(catalogue, { kind: kind as FormKind, name, stamp, typed });
    return conclude(desk, desk.make(proposal, { contested: name !== '' && stamp !== stampOf(catalogue, name) }));
  },
  icon: (desk, [id, icon = '']) =>
    withEntry(desk, `items.${id}`, (catalogue, name) => conclude(desk, desk.make(withIcon(catalogue, name, icon)))),
  face: (desk, [typed = '']) =>
    withEntry(desk, typed, (catalogue, name) => conclude(desk, desk.make(withAnotherFace(catalogue, name)))),
  remove: (desk, [typed = '']) =>
    withEntry(desk, typed, (catalogue, name) =>
      catalogue.own.has(name) ? conclude(desk, desk.propose(removing(catalogue, name))) : shippedScreen(name),
    ),
  async rollback(desk, [version]) {
    const outcome = await desk.propose({ summary: `rolled back to version ${version}`, restore: Number(version) });
    return outcome.is === 'gone'
      ? historyScreen(
          desk.visit(({ db }) => historyOf(db)),
          version,
        )
      : outcomeScreen(outcome);
  },
  apply: (desk, [draft]) => conclude(desk, desk.apply(Number(draft))),
  discard: (desk, [draft]) =>
    desk.visit(({ db }) => {
      if (!findDraft(db, Number(draft))) return goneScreen();
      removeDraft(db, Number(draft));
      return discardedScreen();
    }),
  lodge: (desk, [id = '']) =>
    desk.visit((world) => {
      const person = world.content.people.get(id);
      if (!person?.guest) return unknownScreen({ what: 'guest', typed: id, known: [] });
      const stay = lodge(world, id);
      if (stay && !stay.already) logAdmin(world, desk.adminId, `checked in people.${id}`);
      return lodgedScreen(id, person.name, stay);
    }),
} satisfies Partial<Tasks>;
