// A fight through the player's own eyes: the foe ahead, their own fists below, and their allies at the side.
import type { Pen } from '../../kit/pen.ts';
import type { FightScene } from '../../scene.ts';
import { arena } from './arena.ts';
import { fists } from './fists.ts';
import { foe } from './foe.ts';
import { allies, health } from './health.ts';
import { aura, type Stance, warning } from './stances.ts';

export function fight(pen: Pen, scene: FightScene): void {
  const stance: Stance = scene.foe.health > 0 ? (scene.foe.intent ?? 'ready') : 'out';
  arena(pen, scene.outdoors);
  aura(pen, stance);
  foe(pen, scene.foe.portrait, stance);
  fists(pen, scene.you);
  warning(pen, stance);
  health(pen, 'Foe', scene.foe, 30);
  health(pen, 'You', scene.you, 450);
  allies(pen, scene.allies);
}
