import { describe, expect, test } from 'vitest';
import { act, lines, menu, option, spoken, TIB } from '../content/packs.ts';
import { contentWith, innWith } from '../support/talk.ts';

const scripted = (...nodes) => contentWith({ pack: spoken(...nodes) }, { sack: { holds: 2 } });
/** Tib offers these responses for as long as anyone likes. */
const offering = (...responses) => scripted(menu('hub', ...responses, option(-1)));
const again = (text, more) => option('hub', { text, ...more });

describe('a response', () => {
  test('has all of its effects or none, and a doubled click has them once', () => {
    using inn = innWith(
      offering(again('Swap', { effects: { take: 'turnip', give: 'cheese', coins: -5, candles: 1 } })),
    );
    const { ann } = inn;
    const worth = () => [ann.sack(), ann.coins(), ann.peek('journal').candles.count];
    ann.earn(10);
    ann.give('turnip', 'turnip');
    const [, , candles] = worth();
    ann.talk('tib');
    const claim = { ...ann.response('Swap').say, revision: ann.seat.report.revision };
    const click = () => ann.seat.visit((session) => session.make({ ...claim })).refused;
    expect([click(), click()]).toEqual([undefined, 'stale']);
    expect(worth()).toEqual([['turnip', 'cheese'], 5, candles + 1]);

    ann.earn(-1);
    claim.revision = ann.seat.look().revision;
    expect(click()).toBe('gone');
    expect(worth()).toEqual([['turnip', 'cheese'], 4, candles + 1]);
    expect(inn.audit()).toEqual([]);
  });

  test('is hidden, or locked with the reason', () => {
    using inn = innWith(
      offering(
        again('Hidden', { when: { coins: 1 } }),
        again('Boast', { when: { coins: 1 }, locked: '{name} knows better' }),
        again('Pay', { effects: { coins: -7 } }),
        again('Feed', { effects: { take: ['turnip', 'turnip', 'turnip'] } }),
        again('Light', { effects: { candles: -99 } }),
        again('Beg', { effects: { give: 'cheese' } }),
      ),
    );
    inn.ann.give('turnip', 'turnip');
    inn.ann.talk('tib');
    expect(inn.ann.labels()).toHaveLength(2);
    expect(inn.ann.text().split('\n-# 🔒 ').slice(1)).toEqual([
      'Boast (Tib knows better)',
      'Pay (needs 7 coins)',
      'Feed (needs a turnip)',
      'Light (needs 99 candles)',
      'Beg (your sack is too full)',
    ]);
  });

  test('says its price, unless its text does', () => {
    const texts = ['Take 5', 'Room 15, please'];
    using inn = innWith(offering(...texts.map((text) => again(text, { effects: { coins: -5 } }))));
    inn.ann.earn(5);
    inn.ann.talk('tib');
    expect(inn.ann.labels().slice(0, 2)).toEqual(['Take 5', 'Room 15, please · 5 coins']);
  });

  test('can be once ever or once a day, for each player', () => {
    using inn = innWith(offering(again('Ever', { once: true }), again('Daily', { once: 'daily' })));
    const open = (who) => who.talk('tib').responses.flatMap(({ text }) => (text.startsWith('To') ? [] : [text]));
    inn.ann.talk('tib');
    inn.ann.say('Ever', 'Daily');
    expect([open(inn.ann), open(inn.bob)]).toEqual([[], ['Ever', 'Daily']]);
    inn.turnTo('day');
    expect(open(inn.ann)).toEqual(['Daily']);
  });

  test('can be a gamble, which trust improves and whose failure skips the effects', () => {
    const gamble = { fails: 100, lessPerTrust: 100, next_node_id: 'no' };
    const hub = menu(
      'hub',
      again('Ask', { gamble, effects: { coins: 3 } }),
      again('Flatter', { effects: { trust: 1 } }),
    );
    using inn = innWith(scripted({ ...hub, options: [...hub.options, option(-1)] }, lines('no', 'hub')));
    const { ann } = inn;
    ann.talk('tib');
    expect(ann.labels()[0]).toBe('Ask · 100% fails');
    expect([ann.say('Ask').said, ann.coins()]).toEqual([['Hm.'], 0]);
    expect([ann.say('Flatter', 'Ask').said, ann.coins()]).toEqual([[], 3]);
  });

  test('sells secrets only while there are any, and says when it has none to give', () => {
    const [buy, burn] = [{ coins: -1 }, { candles: -1 }].map((price) => ({ effects: { ...price, secret: true } }));
    using inn = innWith(offering(again('Buy', buy), again('Burn', burn), again('Ask', { effects: { secret: true } })));
    const { ann } = inn;
    ann.earn(100);
    ann.talk('tib');
    while (ann.response('Buy').say) ann.say('Buy');
    expect(ann.peek('journal').guests.flatMap(({ secrets }) => secrets)).toHaveLength(100 - ann.coins());
    expect(ann.response('Burn').locked).toEqual({ known: true });
    ann.say('Ask');
    expect(ann.text()).toContain('nothing that you did not know');
  });
});

describe('an effect', () => {
  test.each([
    [{ coins: -1 }, []],
    [{ candles: -99 }, []],
    [{ take: 'cork' }, []],
    [{}, ['cheese']],
  ])('of a node, at a price of %o, gives %o to a full sack', (price, gained) => {
    using inn = innWith(scripted(act(0, 1, { ...price, give: 'cheese' }), lines(1)));
    inn.ann.give('turnip', 'turnip');
    expect(inn.ann.talk('tib').said).toEqual(['Hm.']);
    expect(inn.ann.sack().slice(2)).toEqual(gained);
  });

  test('spawns and removes someone, for everyone', () => {
    const hub = menu('hub', again('Call', { effects: { spawn: 'jem' } }), option(-1, { effects: { remove: 'jem' } }));
    const people = { tib: TIB, jem: { ...TIB, absent: true } };
    using inn = innWith(contentWith({ pack: { people, dialogs: { tib: { entry_node_id: 'hub', nodes: [hub] } } } }));
    const { ann, bob } = inn;
    ann.talk('tib');
    expect(bob.meets('jem')).toBe(false);
    ann.say('Call');
    expect(bob.meets('jem')).toBe(true);
    ann.say('To -1.');
    expect(bob.meets('jem')).toBe(false);
  });

  test('opens the fence, with the parting words on his screen', () => {
    using inn = innWith(scripted(lines(0, 1, { text: 'Downstairs.' }), act(1, 2, { open: 'fence' }), lines(2)));
    expect(inn.ann.talk('tib').kind).toBe('fence');
    expect(inn.ann.text()).toContain('“Downstairs.”');
    expect(inn.ann.do('back').view.kind).toBe('kitchen');
  });
});
