import type { Front } from '../screen.ts';
import { landingScreen } from './doors.ts';
import { outingScreen } from './outing.ts';
import { recapScreen } from './recap.ts';

export const theft = { screens: { landing: landingScreen, outing: outingScreen, recap: recapScreen } } satisfies Front;
