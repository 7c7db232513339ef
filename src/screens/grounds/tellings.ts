import type { Tellings } from '../screen.ts';

export const groundsTellings = {} satisfies Partial<Tellings>;

export const groundsRefusals = {};
