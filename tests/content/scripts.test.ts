// What conditions, effects, speakers and events may name and do.
import { stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { layer } from '../../src/content/layer.ts';
import { loadShipped, shippedPack } from '../../src/content/load.ts';
import { modified } from '../../src/content/modifiers.ts';
import { readSource } from '../../src/content/source.ts';
import {
  act,
  balanceWith,
  branch,
  changed,
  FACE,
  lines,
  menu,
  option,
  problems,
  run,
  script,
  spoken,
  TIB,
  warnings,
  write,
} from './packs.ts';

const TALK = stringify({ dialogs: { tib: script([lines(0)]) } });
const person = (changes, id = 'tib') => stringify({ people: { [id]: { ...TIB, ...changes } } }) + TALK;
const object = (changes, id = 'butt') =>
  stringify({
    objects: { [id]: { name: 'butt', icon: 'barrel', colour: '#8a6a44', place: 'yard', dialog: 'tib', ...changes } },
  }) + TALK;
const prize = (item, place = 'fist') => ({ prize: { item, place, odds: 5 } });
const guest = (changes, when) =>
  person({ place: undefined, when, guest: { archetype: 'pedlar', ...prize('cork'), ...changes } });
const event = (changes) =>
  stringify({ events: { fog: { name: 'Fog', text: 'Fog.', begins: 'day', chance: 5, lasts: 1, ...changes } } });
const pedlar = (changes) => changed('archetypes.pedlar', changes);
const does = (effects) => spoken(act(0, -1, effects));
const asks = (when) => spoken(branch(0, -1, -1, when));
const SAYS = (when, text = 'Hm.') => ({ dialog: undefined, says: [{ when, text }] });

test.each([
  ['effects.give', does({ give: 'crok' }), 'cork'],
  ['effects.take[1]', spoken(menu(0, option(-1, { effects: { take: ['cork', 'crok'] } }))), 'cork'],
  ['effects.remove', does({ remove: 'fense' }), 'fence'],
  ['effects.clear', does({ clear: 'landlday:visited' }), 'landlady'],
  ['effects.gazette', does({ gazette: '{nmae} left.' }), 'name'],
  ['when.any[0].not.has', asks({ any: [{ not: { has: 'crok' } }] }), 'cork'],
  ['when.event', spoken(menu(0, option(-1, { when: { event: 'strom' } }))), 'storm'],
  ['tib.when.present', person({ when: { present: 'fense' } }), 'fence'],
  ['tib.says[0].when.flag', person(SAYS({ flag: 'wrold:a' })), 'world'],
  ['tib.dialog', person({ dialog: 'tibb' }), 'tib'],
  ['tib.face.head', person({ face: { ...FACE, head: 'afroo' } }), 'afro'],
  ['guest.archetype', guest({ archetype: 'peddlar' }), 'pedlar'],
  ['guest.traits[0]', guest({ traits: ['drunc'] }), 'drunk'],
  ['guest.prize.item', guest(prize('crok')), 'cork'],
  ['guest.fond', guest({ fond: 'horse' }), 'horses'],
  ['guest.accusation', guest({ accusation: 'tibb' }), 'tib'],
  ['butt.icon', object({ icon: 'barrell' }), 'barrel'],
  ['butt.dialog', object({ dialog: 'tibb' }), 'tib'],
  ['butt.when.has', object({ when: { has: 'crok' } }), 'cork'],
  ['pedlar.topics[0]', pedlar({ topics: ['horse'] }), 'horses'],
  ['pedlar.accusation', pedlar({ accusation: 'tibb' }) + TALK, 'tib'],
  ['pedlar.says[0].when.has', pedlar(SAYS({ has: 'crok' })), 'cork'],
  ['fog.when.event', event({ when: { event: 'strom' } }), 'storm'],
  ['fog.effects.spawn', event({ effects: { spawn: 'fense' } }), 'fence'],
  ['fog.afterwards.remove', event({ afterwards: { remove: 'fense' } }), 'fence'],
  ['modifiers."noise.dgo"', event({ modifiers: { 'noise.dgo': 1 } }), 'noise.dog'],
  ['guards[0].trait', balanceWith('suspicion', { guards: [{ from: 1, trait: 'drunc' }] }), 'drunk'],
])('an unknown name at %s is refused with its near miss', (path, pack, meant) => {
  expect(problems(pack).map((problem) => [problem.includes(`.${path}: `), problem.split('; ').at(-1)])).toEqual([
    [true, `did you mean "${meant}"?`],
  ]);
});

test.each([
  ['a dialog and remarks', person({ says: [{ text: 'Hm.' }] }), 'tib.says: this person has "dialog" too'],
  ['nothing to say', person({ dialog: undefined }), 'needs either "dialog" or "says"'],
  ['a guest with a place', person({ guest: { archetype: 'pedlar', ...prize('cork') } }), 'has "place" too'],
  ['nowhere to be', person({ place: undefined }), 'needs either "place" or "guest"'],
  ['a person called as a scope is', person({}, 'world'), 'people.world: "world" is already a scope'],
  ["an object with a person's id", object({}, 'fence'), `objects.fence: "fence" is already a person's id`],
  ['a prize that opens', guest(prize('tied-pouch')), 'a prize cannot be'],
  ['a prize in no strongbox', guest(prize('cork', 'strongbox')), 'the archetype has none'],
  ['a gift that opens', does({ give: 'trunk' }), 'what is given cannot be'],
  ['an event that asks of a player', event({ when: { not: { coins: 1 } } }), 'when.not.coins: an event has no player'],
  ['an event that pays', event({ afterwards: { coins: 1 } }), 'it can use only set, clear'],
  ["an event with a player's flag", event({ effects: { set: 'wet' } }), 'must begin with "world:" (found "wet")'],
  ['an event with a placeholder', event({ effects: { gazette: '{name}!' } }), 'no speaker to fill in "{name}"'],
  ['an arrival that asks of a player', guest({}, { flag: 'stole' }), 'a guest arrives with no player in mind'],
  ['a modifier of a table', event({ modifiers: { noise: 1 } }), 'there is no number "noise" in balance'],
  ['a modifier without quotes', event({ modifiers: { noise: { dog: 1 } } }), 'a path goes in quotes'],
  [
    'a modifier beyond a bound',
    event({ modifiers: { 'sack.holds': 99 } }),
    '"sack.holds": this breaks balance.sack.holds',
  ],
  ['a modifier that disagrees', event({ modifiers: { 'noise.dog': 99 } }), 'the dog stirs before the watchman'],
])('%s is one problem', (_, pack, cause) => {
  expect(problems(pack)).toEqual([expect.stringContaining(cause)]);
});

test('the game needs enough topics, and an accusation', () => {
  const bare = () => layer([[readSource(write(changed('balance', {})))]]);
  expect(bare).toThrow('balance.charming.topics: a guest cannot have more topics than the 0 that there are');
  expect(bare).toThrow('dialogs.accusation: the game needs this');
});

const reads = (flag) => person(SAYS({ flag }), 'jem').replace(TALK, '');

test.each([
  ['a node out of reach', spoken(lines(0), lines(1)), 'node 1: dialogs.tib.nodes[1]: no way leads here'],
  ['a node after the fence opens', spoken(act(0, 1, { open: 'fence' }), lines(1)), 'no way leads here'],
  ['a gated menu', spoken(menu(0, option(-1, { once: 'daily' }), option(0, { when: { day: 2 } }))), 'every response'],
  ['a flag that is only cleared', does({ clear: 'oiled' }) + reads('oiled'), 'nothing sets the flag "oiled"'],
  ['a misspelt flag', asks({ flag: 'npc:visted' }), 'did you mean "visited"?'],
  ["another speaker's flag", does({ set: 'npc:oiled' }) + reads('npc:oiled'), '"oiled" is set in another scope'],
  ['an automatic flag in the wrong scope', asks({ flag: 'visited' }), '"visited" is set in another scope'],
  [
    'braces in a line',
    spoken(lines(0, -1, { text: ['{name}', '{Room}'] })),
    'text[1]: there is no placeholder "{Room}"',
  ],
  ['braces in a remark', pedlar(SAYS(undefined, '{player}')), 'says[0].text: there is no placeholder "{player}"'],
  ['a dialog with no speaker', TALK, 'dialogs.tib: nobody speaks this'],
])('%s is a warning', (_, pack, cause) => {
  expect(warnings(pack)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ["a speaker's flag read by their id", does({ set: 'npc:oiled' }) + reads('tib:oiled')],
  ["a speaker's flag set by their id", does({ set: 'jem:oiled' }) + reads('npc:oiled')],
  ["the player's flag, both ways", does({ set: 'player:oiled' }) + reads('oiled')],
  ['automatic flags', asks({ flag: ['stole', 'npc:robbed', 'fence:visited'] })],
  [
    'a flag set in an accusation',
    pedlar({ accusation: 'tib', ...SAYS({ flag: 'npc:oiled' }) }) + does({ set: 'npc:oiled' }),
  ],
  ['once = false', spoken(menu(0, option(-1, { once: false })))],
])('there is no warning of %s', (_, pack) => {
  expect(warnings(pack)).toEqual([]);
});

test('the staff need neither words nor a place, and warnings in other files are not shown', () => {
  const pack = stringify({ people: { landlady: { name: 'Tib', face: FACE } } });
  expect(run(write(pack))).toMatchObject({ code: 0, err: '' });
});

test('the shipped content has no warnings', () => {
  expect(layer([shippedPack()]).warnings).toEqual([]);
});

test('modifiers move numbers and both ends of ranges, in a copy', () => {
  const { balance } = loadShipped();
  const expected = structuredClone(balance);
  const result = modified(balance, { 'noise.dog': -2, 'serving.tips': 1, 'moves.pull.0.beats': 1 });
  expect(balance).toEqual(expected);
  expected.noise.dog -= 2;
  expected.serving.tips = balance.serving.tips.map((end) => end + 1);
  expected.moves.pull[0].beats += 1;
  expect(result).toEqual(expected);
});
