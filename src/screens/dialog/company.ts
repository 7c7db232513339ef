import type { GameEvent } from '../../game/core/context.ts';
import type { CompanyView, Someone } from '../../game/dialog/company.ts';
import { narrate } from '../news.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { capital, listed } from '../words.ts';
import { AREAS } from './speech.ts';

const EMOJI: Record<Someone['sort'], string> = { staff: '💬', object: '🔎', named: '⭐', mark: '🎯', guest: '🍺' };

export function talkOption({ name, title, area, sort, talk }: Someone): Maybe<Control> {
  const description = capital([sort === 'mark' && 'your mark', title, `in ${AREAS[area]}`].filter(Boolean).join(', '));
  return control(talk, capital(name), { emoji: EMOJI[sort], description });
}

export function companyScreen({ company, back }: CompanyView, events: GameEvent[]): Screen {
  const isResident = ({ sort }: Someone): boolean => sort === 'staff' || sort === 'object';
  const named = ({ sort, name }: Someone): string => (sort === 'object' ? `the ${name}` : name);
  const areas = Map.groupBy(company, ({ area }) => area);
  return {
    tone: 'calm',
    title: t`Who is about`,
    lines: [
      narrate(events),
      ...[...areas].map(([area, all]) => t`**${capital(AREAS[area])}:** ${listed(all.map(named))}.`),
    ],
    menus: [
      { placeholder: 'Someone or something of the inn…', options: company.filter(isResident).map(talkOption) },
      { placeholder: 'A guest…', options: company.filter((each) => !isResident(each)).map(talkOption) },
    ],
    rows: [[control(back, 'Back to the kitchen')]],
  };
}
