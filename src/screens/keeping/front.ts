import type { Front } from '../screen.ts';

export const keeping = { screens: {} } satisfies Front;
