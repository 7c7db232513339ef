/** The eight that the server shares, the three that hold a player's marks, and the prologue's. */
export const BEDROOMS = ['1', '2', '3', '4', '5', '6', '7', '8'];
export const WINGS = ['east', 'west', 'garret'];
export const PRACTICE_ROOM = 'snug';

const NAMES: Record<string, string> = {
  east: 'the east wing',
  west: 'the west wing',
  garret: 'the garret',
  snug: 'the snug',
};

export function roomName(room: string): string {
  return NAMES[room] ?? `room ${room}`;
}
