import type { Tellings } from '../screen.ts';

export const goalsTellings = { did: () => undefined, accomplished: () => undefined } satisfies Partial<Tellings>;
