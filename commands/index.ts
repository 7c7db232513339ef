import type { Command } from '../src/discord/command.ts';
import { admin } from './admin.ts';
import { help } from './help.ts';
import { inn } from './inn.ts';
import { sack } from './sack.ts';
import { shop } from './shop.ts';
import { steal } from './steal.ts';

export const commands: Command[] = [inn, steal, sack, shop, help, admin];
