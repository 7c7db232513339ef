// One entry, and what can be done with it.
import type { EntryView } from '../../authoring/entry-view.ts';
import type { Subject } from '../../authoring/previews.ts';
import type { PRIZE_PLACES } from '../../content/schema/people.ts';
import { AREAS } from '../dialog/speech.ts';
import { control, type Screen, task } from '../screen.ts';
import { t } from '../text.ts';
import { a, capital, coins, worth } from '../words.ts';
import { LIST } from './words.ts';

const ORIGINS: Record<EntryView['origin'], string> = {
  own: "this server's own",
  shipped: 'came with the inn',
  replacement: 'in place of the shipped one',
};
const TRIALS: Partial<Record<Subject, string>> = { person: 'Talk', guest: 'Rob', archetype: 'Rob', map: 'Walk' };
const HIDING_PLACES: Record<(typeof PRIZE_PLACES)[number], string> = {
  neck: 'round their neck',
  finger: 'on their finger',
  fist: 'in their fist',
  pillow: 'under their pillow',
  luggage: 'in their luggage',
  strongbox: 'in their strongbox',
};

function personPart({ name, person }: EntryView): Partial<Screen> | undefined {
  if (!person) return undefined;
  const { face, trade, prize, guest, place = 'common-room' } = person;
  const look = prize && { icon: prize.icon, colour: prize.colour, finish: prize.finish };
  return {
    title: t`${person.name}${trade && `, ${trade}`}`,
    picture: {
      scene: { kind: 'showcase', sitter: { face, place }, things: look ? [look] : [] },
      alt: `${person.name}${prize ? `, with ${a(prize.name)}` : ''}.`,
    },
    lines: [
      guest && prize
        ? t`Keeps ${a(prize.name)} ${HIDING_PLACES[guest.prize.place]}: ${coins(prize.value)}, and a ${guest.prize.odds}% chance of waking.`
        : t`To be found in ${AREAS[place]}.`,
    ],
    menus: [
      {
        placeholder: 'Change…',
        options: [
          control(task('face', name), 'Another face'),
          guest &&
            control(task('entry', `items.${guest.prize.item}`), 'The prize', {
              description: 'Its icon, its look and its worth',
            }),
        ],
      },
    ],
  };
}

function itemPart({ id, item }: EntryView): Partial<Screen> | undefined {
  if (!item) return undefined;
  const { colour, finish, icons } = item;
  const [own = '', ...others] = icons.slice(0, 6);
  const spelt = (icon: string): string => icon.replaceAll('-', ' ');
  return {
    title: t`${capital(item.name)}`,
    picture: {
      scene: { kind: 'showcase', things: [own, ...others].map((icon) => ({ icon, colour, finish })) },
      alt: `Its icon: ${spelt(own)}. Others: ${others.map((icon, i) => `${i + 1}, ${spelt(icon)}`).join('; ')}.`,
    },
    lines: [t`${item.look} (${worth(item)})`],
    menus: [
      {
        placeholder: 'Another icon…',
        options: others.map((icon, i) => control(task('icon', id, icon), `${i + 1}. ${capital(spelt(icon))}`)),
      },
    ],
  };
}

export function entryScreen(view: EntryView, news: Screen['lines'] = []): Screen {
  const { name, id, origin, previews, person, item } = view;
  const part = personPart(view) ?? itemPart(view);
  const trials = previews.map((subject) =>
    control(task('preview', subject, id), TRIALS[subject] ?? 'Preview', { style: 'primary' }),
  );
  return {
    tone: news.length > 0 ? 'good' : 'calm',
    title: t`${name}`,
    ...part,
    lines: [...(part?.lines ?? []), t`-# ${name} · ${ORIGINS[origin]}`, ...news],
    rows: [
      [
        ...trials,
        person?.guest && control(task('lodge', id), 'Check in tonight'),
        name.startsWith('dialogs.') && control(task('map', id), 'Map'),
        control(task('export', name), 'Download TOML'),
      ],
      [
        control(task('edit', name), 'Edit'),
        (person || item || name.startsWith('shops.')) && control(task('edit', name, 'toml'), 'Edit as TOML'),
        origin !== 'shipped' && control(task('remove', name), 'Remove', { style: 'danger' }),
        item?.owner ? control(task('entry', `people.${item.owner}`), 'Back to the guest') : LIST,
      ],
    ],
  };
}
