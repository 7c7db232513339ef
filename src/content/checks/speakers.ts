// Who speaks each dialog, and that everyone has something to say and somewhere to say it.
import { ACCUSATION, STAFF } from '../content.ts';
import type { Fault } from '../problem.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';

/** Where a dialog is given to a speaker. */
export const SPOKEN = [
  'quests.*.steps.*.lead.dialog',
  'people.*.dialog',
  'objects.*.dialog',
  'people.*.guest.accusation',
  'archetypes.*.accusation',
];

const EITHER = [
  ['dialog', 'says'],
  ['place', 'guest'],
] as const;

export function* checkPeople({ content }: Draft): Generator<Fault> {
  for (const [id, person] of content.people) {
    for (const [one, other] of EITHER) {
      if (person[one] && person[other]) {
        yield { path: ['people', id, other], message: `this person has "${one}" too; keep one of the two` };
      } else if (!person[one] && !person[other] && !STAFF.some((each) => each === id)) {
        yield { path: ['people', id], message: `this needs either "${one}" or "${other}"` };
      }
    }
  }
}

export function* warnOfUnspoken({ content }: Draft): Generator<Fault> {
  const spoken = new Set([ACCUSATION, ...find<string>(content, ...SPOKEN).map(([id]) => id)]);
  for (const id of content.dialogs.keys()) {
    const message = `nobody speaks this; give a person or an object dialog = "${id}"`;
    if (!spoken.has(id)) yield { path: ['dialogs', id], message };
  }
}

/**
 * Whom `npc:` can mean in each entry, by the entry's name. A person or an object is their id, and an archetype's name
 * stands for its generated guests. A dialog that nobody speaks stands for whoever will.
 */
export function speakersOf({ people, objects, archetypes, dialogs }: Draft['content']): Map<string, Set<string>> {
  const speakers = new Map<string, Set<string>>();
  function add(speaker: string, entry: string, ...spoken: (string | undefined)[]): void {
    for (const name of [entry, ...spoken.filter(Boolean).map((id) => `dialogs.${id}`)]) {
      speakers.getOrInsert(name, new Set()).add(speaker);
    }
  }

  for (const id of dialogs.keys()) add(`dialogs.${id}`, `dialogs.${id}`);
  for (const [id, { dialog }] of objects) add(id, `objects.${id}`, dialog);
  for (const [id, { accusation }] of archetypes) add(`archetypes.${id}`, `archetypes.${id}`, accusation ?? ACCUSATION);
  for (const [id, { dialog, guest }] of people) {
    const accusation = guest && (guest.accusation ?? archetypes.get(guest.archetype)?.accusation ?? ACCUSATION);
    add(id, `people.${id}`, dialog, accusation);
  }
  return speakers;
}
