// What is stored about a player, a copy of it, and its deletion.
import { dossierOn } from '../../game/keeping/dossier.ts';
import { deleteData, lifeOf } from '../../game/keeping/erasing.ts';
import { BARRED_DAYS } from '../../game/keeping/leavers.ts';
import type { Session } from '../../game/session.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';

const link = (topic?: string): { page: 'privacy'; topic?: string } => ({ page: 'privacy', topic });

const OVERVIEW: Screen = {
  tone: 'calm',
  title: t`What the inn knows about you`,
  lines: [
    t`**Stored:** your Discord user id, your game and settings, when you last played, and a ledger of your coins and things. An admin's acts are logged too.`,
    t`**Not stored:** your name, picture or messages. The bot cannot read the chat.`,
    t`-# Each server's inn is kept apart, and is removed 30 days after the bot leaves that server.`,
  ],
  rows: [
    [control(link('export'), 'Export my data'), control(link('delete'), 'Delete my data…', { style: 'danger' })],
    [control({ page: 'here' }, 'Play', { style: 'primary' })],
  ],
};

const DELETED: Screen = {
  tone: 'good',
  title: t`You were never here`,
  lines: [t`Your data in this server has been deleted. \`/inn\` would start you afresh.`],
  rows: [],
};

function exportScreen({ world, playerId }: Session): Screen {
  return {
    tone: 'good',
    title: t`Your data`,
    lines: [t`All that this inn holds about you. Times are milliseconds since 1970.`],
    files: [{ name: 'crooked-candle-data.json', text: JSON.stringify(dossierOn(world, playerId), null, 1) }],
    rows: [[control(link(), 'Back')]],
  };
}

function askScreen(confirmation: string): Screen {
  return {
    tone: 'alarm',
    title: t`Delete your data?`,
    lines: [
      t`Your whole game in this server goes: coins, things, story and scores. **It cannot be undone.**`,
      t`-# A one-way digest of your id is kept for ${BARRED_DAYS} days. If you start again in that time, you cannot give anything away.`,
    ],
    rows: [[control(link(confirmation), 'Delete it all', { style: 'danger' }), control(link(), 'Keep it')]],
  };
}

export function privacyPage(session: Session, topic = ''): Screen {
  if (topic === 'export') return exportScreen(session);
  if (!topic.startsWith('delete')) return OVERVIEW;
  const { world, playerId } = session;
  const life = lifeOf(world, playerId);
  // A confirmation left over from an earlier game only asks again.
  const confirmation = `delete-${life ?? 'rest'}`;
  if (topic === 'delete' || (life !== undefined && topic !== confirmation)) return askScreen(confirmation);
  deleteData(world, playerId);
  return DELETED;
}
