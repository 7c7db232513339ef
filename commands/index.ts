import type { Command, DeskCommand } from '../src/discord/command.ts';
import { admin } from './admin.ts';
import { content } from './content/index.ts';
import { help } from './help.ts';
import { inn } from './inn.ts';
import { journal } from './journal.ts';
import { privacy } from './privacy.ts';
import { raid } from './raid.ts';
import { sack } from './sack.ts';
import { settings } from './settings.ts';
import { shop } from './shop.ts';
import { steal } from './steal.ts';
import { talk } from './talk.ts';
import { top } from './top.ts';
import { trade } from './trade.ts';

export const commands: (Command | DeskCommand)[] = [
  inn,
  talk,
  steal,
  raid,
  sack,
  shop,
  trade,
  journal,
  top,
  settings,
  help,
  privacy,
  admin,
  content,
];
