import type { Front } from '../screen.ts';
import { cookingScreen } from './cooking.ts';
import { fishingScreen } from './fishing.ts';
import { foragingScreen } from './foraging.ts';
import { huntingScreen } from './hunting.ts';

export const grounds = {
  screens: { fishing: fishingScreen, foraging: foragingScreen, hunting: huntingScreen, cooking: cookingScreen },
} satisfies Front;
