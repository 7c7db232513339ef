import type { Front } from '../screen.ts';

export const trade = { screens: {} } satisfies Front;
