import { decode } from '../../src/discord/codes.ts';

const claimOf = ({ customId, value }) => decode(value ?? customId)?.claim;

export const movesOn = ({ controls }) => controls.filter(claimOf);

/** Rises by one with each move that is made, so it counts them. */
export const revisionOn = (screen) => claimOf(movesOn(screen)[0]).revision;

/** Makes the first move on the member's screen. */
export const move = (member) => member.use(movesOn(member.screen)[0]);
