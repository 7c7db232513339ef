// An item, and a place for it in a loot table so that it can be found.
import type { Item } from '../../content/schema/things.ts';
import { looksOf } from '../suggestions.ts';
import { numberIn, type Template, withoutArticle } from './template.ts';

const SHARE = 2;

export const item: Template<'name' | 'look' | 'value' | 'material' | 'loot'> = {
  section: 'items',
  read(catalogue, id) {
    const was = catalogue.entry<Item>(`items.${id}`);
    return was && { name: was.name, look: was.look, value: `${was.value}`, material: was.material, loot: '' };
  },
  write(catalogue, id, { look, value, material, loot, ...typed }) {
    const name = withoutArticle(typed.name);
    const was = catalogue.entry(`items.${id}`) ?? {
      name,
      look,
      ...looksOf(name),
      size: 'small',
      weight: 'light',
    };
    const table = catalogue.entry(`loot.${loot}`);
    return {
      [`items.${id}`]: { ...was, name, look, value: numberIn(value), ...(material && { material }) },
      ...(table && !Object.hasOwn(table, id) && { [`loot.${loot}`]: { ...table, [id]: SHARE } }),
    };
  },
};
