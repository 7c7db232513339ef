// The game's own screens, as they are shown in a sandbox.
import { PREVIEWS, previewIn } from '../../authoring/previews.ts';
import type { Session } from '../../game/session.ts';
import { narrate } from '../news.ts';
import { control, type Screen, task } from '../screen.ts';
import { t } from '../text.ts';
import { deskNotice } from './words.ts';

export function clearedAwayScreen(): Screen {
  return deskNotice(t`That preview has been cleared away`, t`\`/content preview\` begins another.`);
}

/** A preview is over when the rules would send its author home. */
export function previewScreen(screen: Screen, session: Session): Screen {
  const [{ view, news }, preview] = [session.look(), previewIn(session.world)];
  if (!preview) return clearedAwayScreen();
  const { subject, id } = preview;
  if (!['kitchen', 'away'].includes(view.kind))
    return { ...screen, sandbox: true, lines: [...screen.lines, t`-# 🎭 A preview. The real inn is untouched.`] };
  const talking = subject === 'dialog' || subject === 'person';
  return {
    tone: 'calm',
    title: t`End of the preview`,
    lines: [narrate(news), t`None of it happened, which is what we always say.`],
    rows: [
      [
        control(task('again'), 'From the top', { style: 'primary' }),
        talking && control(task('again', 'later'), 'A second visit'),
        control(task('entry', `${PREVIEWS[subject]}.${id}`), 'Done'),
      ],
    ],
  };
}
