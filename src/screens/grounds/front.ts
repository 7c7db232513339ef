import type { Front } from '../screen.ts';

export const grounds = { screens: {} } satisfies Front;
