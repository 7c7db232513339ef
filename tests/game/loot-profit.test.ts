import { expect, test } from 'vitest';
import { tuned } from '../../simulation/table.ts';
import { checkProfit } from '../../src/content/checks/profit.ts';
import { item } from '../support/shopper.ts';
import { contentWith } from '../support/talk.ts';

const stall = (ware, price) => ({
  stall: { name: 'Stall', keeper: 'fence', greetings: ['Hm.'], wares: [{ item: ware, price, stock: 1 }] },
});
const bundle = (loot, count) => ({ bundle: { verb: 'Open', loot, count: [count, count] } });
const [bean, pie] = [item('bean', { value: 1 }), item('pie', { value: 20 })];
const recipes = { baking: { makes: 'pie', needs: { bean: 2 } } };

/** Only this check, since layering a whole pack takes far longer. */
function faultIn({ items = {}, ...sections }) {
  const tables = Object.entries({ shops: {}, recipes: {}, loot: {}, ...sections, items: { bean, pie, ...items } });
  const content = {
    ...tuned({ cooking: { portions: 1 } }),
    ...Object.fromEntries(tables.map(([key, table]) => [key, new Map(Object.entries(table))])),
  };
  return [...checkProfit({ content })][0]?.message;
}

const pod = { items: { pod: item('pod', bundle('beans', 4)) }, loot: { beans: { bean: 1 } } };

test.each([
  ['haggling', (price) => ({ shops: stall('pie', price) }), 26, 'buy pie from stall > sell pie'],
  [
    'cooking',
    (price) => ({ shops: stall('bean', price), recipes }),
    13,
    'buy bean from stall > cook baking > sell pie',
  ],
  ['unwrapping', (price) => ({ ...pod, shops: stall('pod', price) }), 6, 'buy pod from stall > unwrap pod > sell bean'],
  ['both', (price) => ({ ...pod, shops: stall('pod', price), recipes }), 52, 'unwrap pod > cook baking > sell pie'],
  [
    'using',
    (price) => ({ items: { chit: item('chit', { use: { effects: { coins: 40 } } }) }, shops: stall('chit', price) }),
    40,
    'buy chit from stall > use chit',
  ],
])('a profit by %s is named, and a fair price is not', (_, packAt, fair, route) => {
  expect(faultIn(packAt(fair - 1))).toContain(route);
  expect(faultIn(packAt(fair))).toBeUndefined();
});

test('a round that multiplies things needs no shop to be found', () => {
  const sowing = (beans) => ({ ...pod, recipes: { sowing: { makes: 'pod', needs: { bean: beans } } } });
  expect(faultIn(sowing(3))).toMatch(/round and round: .*cook sowing/);
  expect(faultIn(sowing(4))).toBeUndefined();
});

test('a pack with such a shop is refused', () => {
  expect(() => contentWith({ pack: { shops: stall('crystal-ball', 1) } })).toThrow(
    /wares\[0\]\.price: this makes money/,
  );
});
