import { companyScreen } from '../dialog/company.ts';
import { dialogScreen } from '../dialog/dialog.ts';
import type { Front } from '../screen.ts';
import { charmingScreen } from './charming.ts';
import { commonRoomScreen } from './common-room.ts';
import { listeningScreen } from './listening.ts';
import { servingScreen } from './serving.ts';

export const evening = {
  screens: {
    company: companyScreen,
    dialog: dialogScreen,
    'common-room': commonRoomScreen,
    serving: servingScreen,
    listening: listeningScreen,
    charming: charmingScreen,
  },
} satisfies Front;
