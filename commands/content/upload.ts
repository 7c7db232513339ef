import type { Attachment } from 'discord.js';
import type { Desk } from '../../src/authoring/desk.ts';
import { asFile } from '../../src/authoring/edits.ts';
import { findingsOf } from '../../src/authoring/review.ts';
import { MOST_BYTES } from '../../src/content/limits.ts';
import { tooLarge } from '../../src/content/source.ts';
import { download } from '../../src/discord/download.ts';
import { shorten } from '../../src/discord/markdown.ts';
import { unfetchedScreen } from '../../src/screens/authoring/notices.ts';
import { outcomeScreen, refusedScreen } from '../../src/screens/authoring/outcomes.ts';
import type { Screen } from '../../src/screens/screen.ts';

/** Discord strips a file's name down to ASCII, and then gives what it was, less its ending, as the title. */
function nameOf({ name, title }: Attachment): string {
  return title ? `${title.replace(/\.toml$/i, '')}.toml` : name;
}

export async function upload(desk: Desk, attachment: Attachment): Promise<Screen> {
  const [name, bytes] = [nameOf(attachment), await download(attachment, MOST_BYTES)];
  const brief = shorten(name, 60);
  if (bytes === 'failed') return unfetchedScreen(brief);
  if (bytes === 'too-large') return refusedScreen({ problems: findingsOf([tooLarge(brief)]) });
  return outcomeScreen(await desk.propose({ summary: `uploaded ${brief}`, file: asFile(bytes, name) }));
}
