import * as fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { Whim } from '../../bench/whim.ts';
import { shippedTexts } from '../../src/authoring/catalogue.ts';
import { review } from '../../src/authoring/review.ts';
import { loadShipped } from '../../src/content/load.ts';
import { overlaid } from '../../src/content/overlay.ts';
import { tomlOf } from '../../src/content/texts.ts';
import { writeEntry } from '../../src/content/write.ts';
import { audit } from '../../src/game/game.ts';
import { Inns } from '../../src/store/inns.ts';
import { exported, openOffice, upload } from './desk.ts';
import { mutants, upheaval } from './mutations.ts';

const reviewed = (toml, own = new Map()) => review({ own, file: { name: 'pack.toml', bytes: Buffer.from(toml) } });

test('whatever is written is read back the same', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'"\'\\\n\r\t \x7f#a') }));
  const key = text.filter((each) => each !== '__proto__' && each !== 'nodes');
  const { table } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, text, fc.integer(), fc.boolean(), fc.array(tie('value')), tie('table')),
    table: fc.dictionary(key, tie('value')),
  }));
  const roundTrip = (entry) => void expect(parse(writeEntry('a.b', entry))).toEqual({ a: { b: entry } });
  await fc.assert(fc.property(table, roundTrip), { seed: 1, numRuns: 300 });
});

test('all the shipped content, exported and laid over itself, is itself', () => {
  const { overlay, problems } = reviewed(tomlOf(shippedTexts()));
  expect(problems).toBeUndefined();
  expect(overlaid(loadShipped(), JSON.parse(JSON.stringify(overlay)), loadShipped().edition)).toEqual(loadShipped());
});

test('export and then upload is the identity, here or in another server', async () => {
  const property = fc.property(mutants, (toml) => {
    const first = reviewed(toml);
    fc.pre(!first.problems);
    const own = new Map(first.texts);
    for (const again of [reviewed(tomlOf(own), own), reviewed(tomlOf(own))])
      expect([again.texts, again.overlay]).toEqual([first.texts, first.overlay]);
  });
  await fc.assert(property, { seed: 2, numRuns: 15 });
});

test('any pack that is accepted can be played, though it comes and goes in mid-move', async () => {
  await using office = await openOffice();
  const rounds = fc.array(fc.oneof({ arbitrary: mutants, weight: 3 }, fc.nat(5).map(upheaval)), {
    minLength: 10,
    maxLength: 10,
  });
  const property = fc.asyncProperty(fc.nat(), rounds, async (seed, packs) => {
    const [{ ada, player, guildId }, whim] = [await office.server(), new Whim(seed)];
    await player.command('inn');
    await player.press('Skip');
    for (const pack of packs) {
      if (whim.chance.percent(20)) await ada.command('content rollback');
      else await upload(ada, pack);
      if (ada.screen.controls[0]?.label === 'Apply') await ada.press('Apply');
      for (let click = 0; click < 20; click++) {
        office.clock.now += whim.chance.pick([3000, 3000, 600_000]);
        const who = whim.chance.pick([player, player, ada]);
        if (who.screen.form) await who.command('content list');
        else if (who === player && whim.chance.percent(8))
          await who.command(whim.chance.pick(['steal', 'talk', 'shop']));
        else await who.use(whim.pick(who.screen.controls, ({ customId }) => customId.split(':').at(-1)));
      }
      office.expectNoComplaints();
    }
    const own = await exported(ada);
    if (own) expect((await upload(ada, own)).text).toContain('word for word');
    const inns = new Inns(office.folder);
    expect(audit(inns, guildId)).toEqual([]);
    inns.close();
  });
  await fc.assert(property, { seed: 3, numRuns: 2, endOnFailure: true });
}, 180_000);
