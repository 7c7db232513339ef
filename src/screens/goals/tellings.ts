import type { Tellings } from '../screen.ts';

export const goalsTellings = { did: () => undefined } satisfies Partial<Tellings>;
