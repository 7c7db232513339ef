import type { Tellings } from '../screen.ts';

export const tradeTellings = {} satisfies Partial<Tellings>;

export const tradeRefusals = {};
