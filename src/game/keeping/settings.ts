// A player's own settings. Changing one is not a move, so it stales no control and costs no time.
import type { Player, World } from '../core/context.ts';
import { allPlayers, openTurn } from '../core/turn.ts';
import { startReminding, stopReminding } from './reminders.ts';

/** The words that `players.settings` can hold. Each is off at first. */
export const SETTINGS = ['no-pictures', 'plain', 'reminders', 'hidden'] as const;
export type Setting = (typeof SETTINGS)[number];

export function settingsOf(player: Player | undefined): Setting[] {
  return SETTINGS.filter((setting) => player?.settings.split(' ').includes(setting));
}

/** Asking does not make a player of anyone. */
export function findSettings(world: World, playerId: string): Setting[] {
  return settingsOf(allPlayers.find(world.db, playerId));
}

/** Reminders go to the channel in which they were switched on. */
export function changeSetting(world: World, playerId: string, setting: Setting, on: boolean, channelId: string): void {
  const turn = openTurn(world, playerId);
  const others = settingsOf(turn.player).filter((each) => each !== setting);
  allPlayers.save(world.db, { ...turn.player, settings: (on ? [...others, setting] : others).join(' ') });
  if (setting === 'reminders') stopReminding(turn);
  if (setting === 'reminders' && on) startReminding(turn, channelId);
}
