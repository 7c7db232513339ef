// How a speaker is shown, and how their lines are set.
import type { Area, Phase, Speaker } from '../../game/core/context.ts';
import type { Look, Mood, TalkScene } from '../../pictures/scene.ts';
import type { Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { capital } from '../words.ts';

export const AREAS: Record<Area, string> = {
  'common-room': 'the common room',
  kitchen: 'the kitchen',
  yard: 'the yard',
  cellar: 'the cellar',
};

/** A line wholly in parentheses is narration. */
export function spoken(line: string): Text {
  const narration = /^\(((?:[^()]|\([^()]*\))+)\)$/.exec(line)?.[1]?.trim();
  return narration ? t`*${narration}*` : t`“${line}”`;
}

export function lookOfPortrait<P extends Speaker['portrait']>(portrait: P): P & Pick<Look, 'finish'> {
  return { ...portrait, finish: 'matt' };
}

export function facing(
  { name, title, portrait, area }: Pick<Speaker, 'name' | 'title' | 'portrait' | 'area'>,
  { phase, mood, warmth }: { phase: Phase; mood: Mood; warmth?: TalkScene['warmth'] },
): Pick<Screen, 'title' | 'picture'> {
  const speaker = 'face' in portrait ? { ...portrait, mood } : lookOfPortrait(portrait);
  return {
    title: t`${capital(name)}${title && `, ${title}`}`,
    picture: {
      scene: { kind: 'talk', place: area, phase, speaker, warmth },
      alt: `${capital(name)}, in ${AREAS[area]}${'face' in portrait ? `, looking ${mood}` : ''}.`,
    },
  };
}
