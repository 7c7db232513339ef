// Someone who stands in one place and says one of a few things.
import type { Person } from '../../content/schema/people.ts';
import { faceFor } from '../suggestions.ts';
import { inLines, linesOf, type Template, withoutArticle } from './template.ts';

export const npc: Template<'name' | 'title' | 'place' | 'says'> = {
  section: 'people',
  read(catalogue, id) {
    const { name = '', title = '', place, says = [] } = catalogue.entry<Person>(`people.${id}`) ?? {};
    const [only, ...others] = says;
    return place && only && others.length === 0 ? { name, title, place, says: inLines(only.text) } : undefined;
  },
  write(catalogue, id, { name, title, place, says }) {
    const was = catalogue.entry<Person>(`people.${id}`);
    const person = { ...was, name, title: withoutArticle(title) || undefined, place };
    const face = was?.face ?? faceFor(catalogue.content, name);
    return { [`people.${id}`]: { ...person, face, says: [{ ...was?.says?.[0], text: linesOf(says) }] } };
  },
};
