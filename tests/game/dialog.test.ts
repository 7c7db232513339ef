import { describe, expect, test } from 'vitest';
import { branch, FACE, lines, menu, option, spoken, TIB } from '../content/packs.ts';
import { contentWith, innWith } from '../support/talk.ts';

const scripted = (...nodes) => contentWith({ pack: spoken(...nodes) });
const again = (text, more) => option('hub', { text, ...more });

const DOORMAN = `entry_node_id = 0

[[nodes]]
    type = "Lines"
    id = 0
    text = ["Wipe your boots.", "We're full, unless you pay in silver."]
    next_node_id = 1

[[nodes]]
    type = "Responses"
    id = 1
    [[nodes.options]]
        text = "Say that again?"
        next_node_id = 0
    [[nodes.options]]
        text = "Good night."
        next_node_id = -1   # -1 ends the dialog
`;

describe('a script', () => {
  test('in the plain form plays as written', () => {
    using inn = innWith(contentWith({ doorman: DOORMAN, pack: { people: { tib: { ...TIB, dialog: 'doorman' } } } }));
    const { ann } = inn;
    ann.talk('tib');
    expect(ann.text()).toBe("Tib\n“Wipe your boots.”\n“We're full, unless you pay in silver.”");
    expect(ann.labels()).toEqual(['Say that again?', 'Good night.', 'Leave']);
    expect(ann.say('Say that again?').said).toEqual(['Wipe your boots.', "We're full, unless you pay in silver."]);
    expect(ann.say('Good night.').kind).toBe('company');
  });

  test('waits between one set of lines and the next', () => {
    using inn = innWith(scripted(lines(0, 1, { text: 'I am {name}.' }), lines(1, -1, { effects: { coins: 2 } })));
    const { ann } = inn;
    expect([ann.talk('tib').said, ann.labels(), ann.coins()]).toEqual([['I am Tib.'], ['Continue', 'Leave'], 0]);
    expect([ann.do('continue').view.said, ann.labels(), ann.coins()]).toEqual([['Hm.'], ['Leave'], 2]);
  });

  test.each([
    ['(She sighs (twice).)', '*She sighs (twice).*'],
    ['(Aside) Go away (please)', '“(Aside) Go away (please)”'],
    ['( )', '“( )”'],
  ])('sets %s as %s', (text, shown) => {
    using inn = innWith(scripted(lines(0, -1, { text })));
    inn.ann.talk('tib');
    expect(inn.ann.text()).toBe(`Tib\n${shown}`);
  });
});

describe('a flag', () => {
  const asking = (flag) => ({
    entry_node_id: 'hub',
    nodes: [
      menu(
        'hub',
        again('Set', { effects: { set: flag } }),
        again('Clear', { when: { flag }, effects: { clear: flag } }),
        option(-1),
      ),
    ],
  });

  test.each([
    ['paid', ['ann/tib', 'ann/jem', 'ann/cook']],
    ['npc:paid', ['ann/tib']],
    ['tib:paid', ['ann/tib', 'ann/jem', 'ann/cook']],
    ['area:paid', ['ann/tib', 'ann/jem', 'bob/tib', 'bob/jem']],
    ['world:paid', ['ann/tib', 'ann/jem', 'ann/cook', 'bob/tib', 'bob/jem', 'bob/cook']],
  ])('%s, set by Ann with Tib, is seen by %s', (flag, seenBy) => {
    const people = { tib: TIB, jem: TIB, cook: { ...TIB, place: 'kitchen' } };
    using inn = innWith(contentWith({ pack: { people, dialogs: { tib: asking(flag) } } }));
    const seen = () =>
      ['ann', 'bob'].flatMap((who) =>
        Object.keys(people).flatMap((npc) => (inn[who].talk(npc).responses.length === 3 ? [`${who}/${npc}`] : [])),
      );
    inn.ann.talk('tib');
    inn.ann.say('Set');
    expect(seen()).toEqual(seenBy);
    inn.ann.talk('tib');
    inn.ann.say('Clear');
    expect(seen()).toEqual([]);
  });

  test('called visited is set from the second visit, for each player', () => {
    const [first, second] = [lines(1, -1, { text: 'Who?' }), lines(2, -1, { text: 'You again.' })];
    using inn = innWith(scripted(branch(0, 2, 1, { flag: 'npc:visited' }), first, second));
    expect([inn.ann, inn.ann, inn.bob].flatMap((who) => who.talk('tib').said)).toEqual(['Who?', 'You again.', 'Who?']);
  });

  test('chooses what a simple NPC says', () => {
    const says = [{ when: { flag: 'landlady:visited' }, text: 'You have met her, then.' }, { text: 'Shut the gate.' }];
    using inn = innWith(contentWith({ pack: { people: { tib: { name: 'Tib', face: FACE, place: 'yard', says } } } }));
    expect(inn.ann.talk('tib').said).toEqual(['Shut the gate.']);
    inn.ann.talk('landlady');
    expect(inn.ann.talk('tib').said).toEqual(['You have met her, then.']);
  });
});
