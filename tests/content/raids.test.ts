// What targets, hands, foes and gear may be, and the effects that end a conversation.
import { stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { loadShipped } from '../../src/content/load.ts';
import { modifiable, modified } from '../../src/content/modifiers.ts';
import { balance as schema } from '../../src/content/schema/balance.ts';
import { act, branch, changed, FACE, lines, menu, option, problems, script, spoken, TIB } from './packs.ts';

const { targets, maps, balance } = loadShipped();
const tower = (changes) => changed('targets.toll-tower', changes);
const room = (changes) => tower({ rooms: [{ place: '1', archetype: 'pedlar', ...changes }] });
const hoard = (changes) => room({ hoard: { box: 'strongbox', loot: 'tolls', count: [1, 2], ...changes } });
const prize = (item, place = 'fist') => room({ prize: { item, place, odds: 5 } });
const chest = (place, item = 'toll-chest') => tower({ chests: [{ place, item }] });
const guard = (changes) => tower({ guard: { ...targets.get('toll-tower').guard, ...changes } });
const gear = (modifiers) => changed('items.cudgel', { gear: { slot: 'weapon', modifiers } });
const does = (effects) => spoken(act(0, -1, effects));
const asks = (when) => spoken(branch(0, -1, -1, when));

test.each([
  ['map', tower({ map: 'tol-tower' }), 'toll-tower'],
  ['trinkets', tower({ trinkets: 'tols' }), 'tolls'],
  ['when.has', tower({ when: { has: 'crok' } }), 'cork'],
  ['"noise.dgo"', tower({ modifiers: { 'noise.dgo': 1 } }), 'noise.dog'],
  ['archetype', room({ archetype: 'peddlar' }), 'pedlar'],
  ['traits[0]', room({ traits: ['drunc'] }), 'drunk'],
  ['prize.item', prize('crok'), 'cork'],
  ['hoard.box', hoard({ box: 'strongbx' }), 'strongbox'],
  ['hoard.loot', hoard({ loot: 'tols' }), 'tolls'],
  ['chests[0].item', chest('X', 'crok'), 'cork'],
  ['guard.foe', guard({ foe: 'vergr' }), 'verger'],
  ['guard.face.head', guard({ face: { ...FACE, head: 'afroo' } }), 'afro'],
  ['dobbin.face.beard', changed('hands.dobbin', { face: { ...FACE, beard: 'chinn' } }), 'chin'],
  ['dobbin.when.party', changed('hands.dobbin', { when: { party: 'nany' } }), 'nanny'],
  ['guest.icon', changed('foes.guest', { icon: 'barrell' }), 'barrel'],
  ['drops.crok', changed('foes.guest', { drops: { crok: 5 } }), 'cork'],
  ['guest.effects.give', changed('foes.guest', { effects: { give: 'crok' } }), 'cork'],
  ['pedlar.foe', changed('archetypes.pedlar', { foe: 'soldeir' }), 'soldier'],
  ['"fight.damge"', gear({ 'fight.damge': 1 }), 'fight.damage'],
  ['when.wears', asks({ wears: 'cudgle' }), 'cudgel'],
  ['effects.hire', does({ hire: 'dobin' }), 'dobbin'],
  ['effects.dismiss', does({ dismiss: 'dobin' }), 'dobbin'],
  ['effects.fight', does({ fight: 'vergr' }), 'verger'],
  ['effects.talk', does({ talk: 'fense' }), 'fence'],
])('an unknown name at %s is refused with its near miss', (path, pack, meant) => {
  expect(problems(pack).map((problem) => [problem.includes(`.${path}: `), problem.split('; ').at(-1)])).toEqual([
    [true, `did you mean "${meant}"?`],
  ]);
});

const { foreground } = maps.get('toll-tower');
const BLOCKED = changed('maps.toll-tower', { foreground: foreground.replace('P.', 'Pk').replace('.Q', 'kQ') });

test.each([
  ['a room at no place', room({ place: '9' }), 'rooms[0].place: there is no place "9"'],
  ['a room at the entrance', room({ place: 'E' }), 'the entrance is at "E" too'],
  ['a chest in a bed', chest('1'), 'rooms[0] is at "1" too'],
  ['a chest on the floor', chest('P'), 'a chest stands on a raised tile'],
  ['a chest that opens', chest('X', 'trunk'), 'what two carry out cannot be'],
  ['a patrol through no place', guard({ patrol: 'PQW' }), 'patrol: there is no place "W"'],
  ['a guard who stands still', guard({ patrol: 'PP' }), 'two different places'],
  ['a patrol that cannot be walked', BLOCKED, 'cannot be reached'],
  ['an unlocked hoard', hoard({ box: 'trunk' }), 'a container with a key'],
  ['an overfull hoard', hoard({ count: [1, 11] }), 'at most 10 things'],
  ['a hoard too deep', `${hoard({ loot: 'deep' })}[loot.deep]\ncasket = 1\n[loot.casket]\ntied-pouch = 1`, 'nest'],
  ['a prize that opens', prize('tied-pouch'), 'a prize cannot be'],
  ['a prize in no strongbox', prize('cork', 'strongbox'), 'the archetype has none'],
  ['a trinket that opens', tower({ trinkets: 'provisions' }), 'a trinket cannot be'],
  ['a drop that opens', changed('foes.guest', { drops: { trunk: 5 } }), 'what a foe drops cannot be'],
  ['wearing a cork', asks({ wears: 'cork' }), 'nobody can wear it'],
  ["a hand's trust", changed('hands.dobbin', { when: { trust: 1 } }), 'nobody is being spoken to'],
  ['two ways out', spoken(menu(0, option(-1, { effects: { fight: 'guest', open: 'fence' } }))), 'fight and open'],
])('%s is refused', (_, pack, cause) => {
  expect(problems(pack)).toContainEqual(expect.stringContaining(cause));
});

test("a prize can be in a hoard's box", () => {
  const kept = { item: 'cork', place: 'strongbox', odds: 5 };
  expect(problems(room({ prize: kept, hoard: { box: 'strongbox', loot: 'tolls', count: [1, 2] } }))).toEqual([]);
});

test.each([{ fight: 'guest' }, { talk: 'fence' }])('%o is a way out of a dialog', (effects) => {
  expect(problems(spoken(menu(0, option(0, { effects }))))).toEqual([]);
});

/** Tom hands the player straight to Tib, who speaks these nodes. */
function handovers(...nodes) {
  const dialogs = { tib: script(nodes), tom: script([act(0, -1, { talk: 'tib' })]) };
  return problems(stringify({ people: { tib: TIB, tom: { ...TIB, dialog: 'tom' } }, dialogs }));
}
const toTom = act('tom', -1, { talk: 'tom' });

test.each([
  ['at once', [toTom], 2],
  ['after a branch', [branch(0, 'tom', -1), toTom], 2],
  ['with its first lines', [lines(0, -1, { effects: { talk: 'tom' } })], 2],
  ['after its first lines', [lines(0, 'tom'), toTom], 2],
  ['to its own speaker', [act(0, -1, { talk: 'tib' })], 1],
  ['after its second lines', [lines(0, 1), lines(1, 'tom'), toTom], 0],
  ['after a response', [menu(0, option('tom')), toTom], 0],
  ['to a third person', [act(0, -1, { talk: 'potboy' })], 0],
])('a dialog that hands the player on %s is refused only if it never waits', (_, nodes, count) => {
  expect(handovers(...nodes)).toEqual(Array(count).fill(expect.stringContaining('without waiting for the player')));
});

test('modifiers are added up before they are kept within bounds', () => {
  const { fight, sack } = modified(
    balance,
    { 'fight.armour': -5, 'sack.holds': 20 },
    { 'fight.armour': 7, 'sack.holds': 20 },
  );
  expect([fight.armour, sack.holds]).toEqual([balance.fight.armour + 2, 25]);
  expect(modified(balance)).toEqual(balance);
});

test.each([-1000, 1000])('with %i twice on every number, the balance still fits its schema', (amount) => {
  const table = Object.fromEntries(
    modifiable(balance)
      .values()
      .map((path) => [path, amount]),
  );
  expect(schema.safeParse(modified(balance, table, table)).error).toBeUndefined();
});
