import type { Front } from '../screen.ts';

export const goals = { screens: {} } satisfies Front;
