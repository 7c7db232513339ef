import { BEDROOMS } from '../../content/content.ts';

/** The prologue's. */
export const PRACTICE_ROOM = 'snug';

const NAMES: Record<string, string> = {
  east: 'the east wing',
  west: 'the west wing',
  garret: 'the garret',
  snug: 'the snug',
};

export function roomName(room: string): string {
  return BEDROOMS.includes(room) ? `room ${room}` : Object.hasOwn(NAMES, room) ? (NAMES[room] as string) : room;
}
