// A shop, with a line for each of its wares: an item, and then its price and its stock if the usual will not do.
import type { Content } from '../../content/content.ts';
import { slugOf } from '../../content/lone-dialog.ts';
import type { Shop } from '../../content/schema/shops.ts';
import type { Table } from '../../content/write.ts';
import { inLines, linesOf, numberIn, type Template, withoutArticle } from './template.ts';

const [MARK_UP, STOCK] = [2, 3];

function wareIn({ items }: Content, line: string): Table {
  const [typed = '', price, ...rest] = line.split(',').map((part) => part.trim());
  const wanted = withoutArticle(typed).toLowerCase();
  const named = items.has(wanted) ? wanted : items.keys().find((id) => items.get(id)?.name.toLowerCase() === wanted);
  const item = named ?? slugOf(wanted, 'item', 40);
  return {
    item,
    price: price ? numberIn(price) : Math.max(1, MARK_UP * (items.get(item)?.value ?? 0)),
    stock: numberIn(rest.join(', ') || `${STOCK}`),
  };
}

export const shop: Template<'name' | 'keeper' | 'greetings' | 'wares'> = {
  section: 'shops',
  read(catalogue, id) {
    const was = catalogue.entry<Shop>(`shops.${id}`);
    const isPlain = (ware: object): boolean => Object.keys(ware).every((key) => /^(item|price|stock)$/.test(key));
    if (!was?.wares.every(isPlain)) return undefined;
    const wares = was.wares.map(({ item, price, stock }) => `${item}, ${price}, ${stock}`);
    return { name: was.name, keeper: was.keeper, greetings: inLines(was.greetings), wares: inLines(wares) };
  },
  write: (catalogue, id, { name, keeper, greetings, wares }) => ({
    [`shops.${id}`]: {
      ...catalogue.entry(`shops.${id}`),
      name,
      keeper,
      greetings: linesOf(greetings),
      wares: linesOf(wares).map((line) => wareIn(catalogue.content, line)),
    },
  }),
};
