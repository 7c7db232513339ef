// A guest, their prize and their dialog, from one form.
import type { Dialog, DialogNode } from '../../content/schema/dialog.ts';
import type { Person } from '../../content/schema/people.ts';
import type { Item } from '../../content/schema/things.ts';
import { faceFor, hidingPlaceOf, looksOf } from '../suggestions.ts';
import { inLines, linesOf, type Template, withoutArticle } from './template.ts';

export const PRIZE = '-prize';

const [WORTH, ODDS] = [50, 15];

type Lines = Extract<DialogNode, { type: 'Lines' }>;

function linesCalled(dialog: Dialog | undefined, id: 'greeting' | 'secret'): Lines | undefined {
  return dialog?.nodes.find((node): node is Lines => node.id === id && node.type === 'Lines');
}

function blankDialog(): Dialog {
  const options = [
    { text: 'Anything I should know?', next_node_id: 'secret' },
    { text: 'Sleep well.', next_node_id: 'end' },
  ];
  return {
    entry_node_id: 'greeting',
    nodes: [
      { type: 'Lines', id: 'greeting', text: [], next_node_id: 'menu' },
      { type: 'Responses', id: 'menu', options },
      { type: 'Lines', id: 'secret', text: [], mood: 'wary', effects: { secret: true }, next_node_id: 'end' },
    ],
  };
}

export const guest: Template<'name' | 'archetype' | 'greeting' | 'prize' | 'secret'> = {
  section: 'people',
  read(catalogue, id) {
    const { name = '', guest, dialog } = catalogue.entry<Person>(`people.${id}`) ?? {};
    const [script, prize] = [catalogue.entry<Dialog>(`dialogs.${id}`), catalogue.entry<Item>(`items.${id}${PRIZE}`)];
    const [greeting, secret] = [linesCalled(script, 'greeting'), linesCalled(script, 'secret')];
    if (!greeting || !secret || !prize || dialog !== id || guest?.prize.item !== id + PRIZE) return undefined;
    const { archetype } = guest;
    return { name, archetype, greeting: inLines(greeting.text), prize: prize.name, secret: inLines(secret.text) };
  },
  write(catalogue, id, { name, archetype, greeting, secret, ...typed }) {
    const [item, called] = [id + PRIZE, withoutArticle(typed.prize)];
    const [was, prize] = [catalogue.entry<Person>(`people.${id}`), catalogue.entry<Item>(`items.${item}`)];
    const dialog = catalogue.entry<Dialog>(`dialogs.${id}`) ?? blankDialog();
    const said = { greeting, secret: secret || `Only that I would sooner lose a tooth than my ${called}.` };
    for (const node of ['greeting', 'secret'] as const)
      Object.assign(linesCalled(dialog, node) ?? {}, { text: linesOf(said[node]) });
    const same = prize?.name === called;
    const kept = (same && was?.guest?.prize) || { item, place: hidingPlaceOf(called), odds: ODDS };
    const face = was?.face ?? faceFor(catalogue.content, name);
    return {
      [`people.${id}`]: { ...was, name, face, dialog: id, guest: { ...was?.guest, archetype, prize: kept } },
      [`items.${item}`]: {
        name: called,
        look: `${name} counts it twice before bed.`,
        size: 'small',
        weight: 'light',
        value: WORTH,
        ...prize,
        ...(!same && { name: called, ...looksOf(called) }),
      },
      [`dialogs.${id}`]: dialog,
    };
  },
};
