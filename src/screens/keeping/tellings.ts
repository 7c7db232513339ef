import type { Tellings } from '../screen.ts';

export const keepingTellings = {} satisfies Partial<Tellings>;

export const keepingRefusals = {};
