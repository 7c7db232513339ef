import type { ItemView } from '../core/items.ts';
import type { Ending } from './recap.ts';

/** What one guest has lost for good, and how their room was left. */
export interface Robbery {
  guestId: number;
  best: string;
  worth: number;
  prize: boolean;
  untidy: boolean;
  repaid: boolean;
}

/** A sentence from the content, where there is one, is carried along: `sound`, `opens`, `cry`. */
declare module '../core/context.ts' {
  interface Events {
    entered: { tells: string[]; wary: boolean };
    held: { regained: number };
    opened: { opens: string };
    unlocked: { name: string; picked: boolean };
    walked: { wet: boolean; ledge: boolean };
    moved: { name: string; sound: string };
    took: { item: ItemView; prize: boolean; sound: string; gave?: string; pouched?: true; owned?: true };
    left: { name: string };
    found: { names: string[]; glimpses: number };
    uncovered: { spot: 'chest' | 'neck' | 'finger' | 'fist' | 'pillow'; item?: ItemView };
    twisted: { way: 'left' | 'right'; feel: 'bites' | 'runs-on' | 'catches' | 'free' };
    rolled: { off: boolean };
    tidied: object;
    'dog-stirred': object;
    woke: { cry: string };
    'outing-ended': {
      ending: Ending;
      things: number;
      /** The worth of those that no player had had before. */
      stolen: number;
      practice: boolean;
      fought: boolean;
      robberies: Robbery[];
      woken?: number;
    };
  }
}
