// The forms that make and edit content.
import type { Filled, FormKind } from '../../authoring/forms/template.ts';
import type { Content } from '../../content/content.ts';
import { AREAS } from '../dialog/speech.ts';
import type { Choice, Field, Form } from '../form.ts';
import { task } from '../screen.ts';
import { capital } from '../words.ts';

const name = (example: string): Field => ({ key: 'name', label: 'Name', most: 40, example });

/** The server's own are last in the content, and first here. */
function choicesOf<T>(section: Iterable<[string, T]>, labelOf: (entry: T, id: string) => string): Choice[] {
  return Array.from(section, ([value, entry]) => ({ value, label: capital(labelOf(entry, value)) })).toReversed();
}

function luggageOf({ archetypes }: Content): Choice[] {
  const bags = [...archetypes.values()].flatMap(({ title, luggage }) => luggage.map(({ goods }) => ({ title, goods })));
  return choicesOf(
    Map.groupBy(bags, ({ goods }) => goods),
    (owners) => [...new Set(owners.map(({ title }) => title))].join(', '),
  ).map((choice) => ({ ...choice, description: choice.value }));
}

const FORMS: Record<FormKind, { noun: string; fields(content: Content): Field[] }> = {
  guest: {
    noun: 'guest',
    fields: ({ archetypes }) => [
      name('Colonel Bufton'),
      {
        key: 'archetype',
        label: 'Archetype',
        hint: 'It decides their luggage and their habits.',
        choices: choicesOf(archetypes, ({ title }) => title),
      },
      {
        key: 'greeting',
        label: 'Greeting',
        most: 1000,
        long: true,
        example: 'I have been shot at in better inns than this.',
      },
      {
        key: 'prize',
        label: 'Prize',
        hint: 'What is worth stealing. Its icon comes from its name.',
        most: 40,
        example: 'golden duck',
      },
      {
        key: 'secret',
        label: 'Secret',
        hint: 'What they let slip. Whoever hears it learns where the prize is.',
        most: 1000,
        long: true,
        optional: true,
        example: 'I cannot sleep without the duck.',
      },
    ],
  },
  item: {
    noun: 'item',
    fields: (content) => [
      { ...name('brass telescope'), hint: 'Icons are suggested from it.' },
      {
        key: 'look',
        label: 'Look',
        hint: 'One line about it.',
        most: 300,
        example: 'Pointed, until lately, at the neighbours.',
      },
      { key: 'value', label: 'Worth', hint: 'In coins. Junk is 1 or 2, and a prize 30 to 80.', most: 4, example: '12' },
      {
        key: 'material',
        label: 'Material',
        hint: 'It decides how loud it is. Leave it, and it is guessed.',
        optional: true,
        choices: choicesOf(content.materials, (_, id) => id),
      },
      {
        key: 'loot',
        label: 'Found in the luggage of',
        hint: 'Leave it for a thing that is only sold or given.',
        optional: true,
        choices: luggageOf(content),
      },
    ],
  },
  npc: {
    noun: 'NPC',
    fields: () => [
      name('Old Noll'),
      { key: 'title', label: 'Title', most: 40, optional: true, example: 'chimney sweep' },
      {
        key: 'place',
        label: 'Place',
        choices: Object.entries(AREAS).map(([value, area]) => ({ value, label: capital(area) })),
      },
      {
        key: 'says',
        label: 'Says',
        hint: 'One remark to a line. They say one at random.',
        most: 4000,
        long: true,
        example: 'You would not believe what is up your flue.',
      },
    ],
  },
  shop: {
    noun: 'shop',
    fields: ({ people }) => [
      name('The Back Step'),
      {
        key: 'keeper',
        label: 'Keeper',
        hint: 'For someone new, use /content new npc first.',
        choices: choicesOf(people, (person) => person.name),
      },
      {
        key: 'greetings',
        label: 'Greeting',
        hint: 'One to a line, if there are several.',
        most: 1000,
        long: true,
        example: 'No refunds, and no questions.',
      },
      {
        key: 'wares',
        label: 'Wares',
        hint: 'One to a line: item, price, daily stock. The numbers can be left out.',
        most: 4000,
        long: true,
        example: 'turnip, 3, 10\nspyglass, 60',
      },
    ],
  },
  toml: {
    noun: 'as TOML',
    fields: () => [{ key: 'toml', label: 'TOML', hint: 'It is checked just as an upload is.', most: 4000, long: true }],
  },
};

/** Nothing if what it would have to show is too long for it. */
export function formFor({ kind, name, stamp, typed }: Filled, content: Content): Form | undefined {
  const fields = FORMS[kind].fields(content).map((field) => ({ ...field, value: typed[field.key] }));
  if (fields.some((field) => 'most' in field && (field.value?.length ?? 0) > field.most)) return undefined;
  return { title: `${name ? 'Edit' : 'New'} ${FORMS[kind].noun}`, fields, submit: task('save', kind, name, stamp) };
}
