// Random dialogs. Most are sound, so that `check` lets enough of them through to be played.
import * as fc from 'fast-check';

const NODES = 7;

const flag = fc.constantFrom('a', 'npc:a', 'area:a', 'world:a', 'npc:visited', 'landlady:a');
const item = fc.constantFrom('turnip', 'cheese');
const shift = fc.integer({ min: -5, max: 5 });
const some = (keys) => fc.record(keys, { requiredKeys: [], noNullPrototype: true });
/** A table with one of these keys, or two. */
const few = (keys) =>
  fc
    .subarray(Object.keys(keys), { minLength: 1, maxLength: 2 })
    .chain((chosen) => fc.record(Object.fromEntries(chosen.map((key) => [key, keys[key]]))));

const simple = few({ flag, has: item, coins: fc.constant(5), trust: fc.constant(1), phase: fc.constant('day') });
const when = fc.oneof(simple, few({ not: simple, any: fc.tuple(simple, simple) }));

const effect = few({
  ...{ take: item, give: item, coins: shift, candles: shift, suspicion: shift, trust: shift, sleep: shift },
  ...{ set: flag, clear: flag, secret: fc.constant(true), repay: fc.constant(true), gazette: fc.constant('{name}!') },
  ...{ remove: fc.constantFrom('tib', 'jem'), spawn: fc.constantFrom('tib', 'jem'), open: fc.constant('fence') },
});
const effects = fc.tuple(effect, effect).map(([one, other]) => ({ ...one, ...other }));

const text = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom('Hm.', '(A pause.)', '{name} of {room}', '**@everyone** <#1>', '# 1. a\n\n- b'),
  },
  fc.constantFrom('word ', '*', '👩‍👩‍👧', '語').map((piece) => piece.repeat(900)),
);
const next_node_id = fc.integer({ min: -1, max: NODES - 1 });

const response = fc
  .tuple(
    fc.record({ text, next_node_id }),
    some({ effects, once: fc.constantFrom(true, 'daily') }),
    fc.oneof(fc.constant({}), fc.record({ when }), fc.record({ when, locked: fc.constant('No.') })),
    fc.oneof(fc.constant({}), fc.record({ gamble: fc.record({ fails: fc.nat(100), next_node_id }) })),
  )
  .map((parts) => Object.assign({}, ...parts));

const typed = (type, keys, optional = {}) =>
  fc.tuple(fc.record(keys), some(optional)).map(([needed, more]) => ({ type, ...needed, ...more }));
const list = (each, maxLength) => fc.array(each, { minLength: 1, maxLength });
const options = list(response, 8).map((all) => all.map((each, i) => ({ ...each, text: `${each.text}${i}` })));

const node = fc.oneof(
  typed('Lines', { text: list(text, 3), next_node_id }, { effects, random: fc.boolean() }),
  { weight: 3, arbitrary: typed('Responses', { options }) },
  typed('Branch', { cases: list(fc.record({ when, next_node_id }), 2), next_node_id }),
  typed('Effects', { effects, next_node_id }),
);

export const dialogs = fc
  .array(node, { minLength: NODES, maxLength: NODES })
  .map((nodes) => ({ entry_node_id: 0, nodes: nodes.map((each, id) => ({ id, ...each })) }));
