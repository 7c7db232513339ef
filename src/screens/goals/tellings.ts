import type { Tellings } from '../screen.ts';

export const goalsTellings = { accomplished: () => undefined } satisfies Partial<Tellings>;
