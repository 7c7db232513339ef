// How each way of ending a raid looks. The props are painted from the neck, like a head.
import { barrel } from '../../fittings/barrels.ts';
import { write } from '../../kit/lettering.ts';
import { CREAM, darker, FLAME, GOLD, GREEN, IRON, lighter, RED, STEEL, WHITE } from '../../kit/palette.ts';
import { box, each, oval, star } from '../../kit/paths.ts';
import type { Pen, Place } from '../../kit/pen.ts';
import type { Expression } from '../../people/head.ts';
import { drop, seeingStars } from '../../people/signs.ts';
import type { Glance } from '../../people/thief.ts';
import type { SpoilsScene } from '../../scene.ts';

export type Raider = SpoilsScene['crew'][number];

export interface Fate {
  word: string;
  /** Of the card that bears the word: whether it went well, was a near thing, or went badly. */
  colour: string;
  expression: Expression;
  glance: Glance;
  head?: Place;
  props: (pen: Pen) => void;
}

const [WELL, NEAR, BADLY] = [darker(GREEN, 0.52), darker(GOLD, 0.48), darker(RED, 0.3)];

export const FATES: Record<Raider['fate'], Fate> = {
  home: { word: 'Home', colour: WELL, expression: 'pleased', glance: 'glad', head: { turn: -5 }, props: twinkles },
  won: { word: 'Won', colour: WELL, expression: 'calm', glance: 'glad', props: crown },
  bluffed: { word: 'Bluffed', colour: WELL, expression: 'sipping', glance: 'sly', head: { turn: 6 }, props: halo },
  hid: { word: 'Hid', colour: NEAR, expression: 'wary', glance: 'scared', head: { y: 14 }, props: hideout },
  ran: { word: 'Ran', colour: NEAR, expression: 'startled', glance: 'scared', head: { turn: 12 }, props: sweat },
  caught: { word: 'Caught', colour: BADLY, expression: 'sad', glance: 'scared', props: bars },
  beaten: {
    word: 'Beaten',
    colour: BADLY,
    expression: 'dazed',
    glance: 'dazed',
    head: { y: 14, turn: -12 },
    props: bandage,
  },
  deserted: { word: 'Deserted', colour: darker(IRON, 0.2), expression: 'wary', glance: 'sly', props: absence },
};

function twinkles(pen: Pen): void {
  pen.shape(star(76, -172, 32) + star(-78, -176, 20), FLAME, 5);
}

function crown(pen: Pen): void {
  pen.at({ x: 6, y: -150, turn: 8 }, () => {
    pen.shape('M-46 0L-58-56-26-30 0-66 26-30 58-56 46 0Q0 10-46 0Z', pen.linear(-50, 0, 50, -40, [GOLD, FLAME]), 6);
    pen.shape(oval(0, -16, 9), RED, 3);
  });
}

function halo(pen: Pen): void {
  pen.glow(0, -190, 70, FLAME, 0.7);
  pen.at({ y: -190, turn: -8 }, () => pen.rod(oval(0, 0, 56, 15), lighter(FLAME, 0.3), 11, 4));
}

function hideout(pen: Pen): void {
  pen.at({ y: 184, scale: 2.5 }, () => barrel(pen));
}

function sweat(pen: Pen): void {
  pen.rod('M-100-150h50M-104-186h76M-102-12h26', WHITE, 7, 3.5);
  drop(pen, { x: 88, y: -150, turn: -130, scale: 1.9 });
  drop(pen, { x: 48, y: -190, turn: -160, scale: 1.5 });
}

function bars(pen: Pen): void {
  pen.rod(
    each([-88, -48, 4, 56, 92], (x) => `M${x}-190V140`),
    STEEL,
    7,
    4,
  );
  pen.rod('M-94-190H96M-94 14H96', IRON, 14, 4);
}

function bandage(pen: Pen): void {
  for (const turn of [35, -40]) pen.at({ x: -22, y: -108, turn }, () => pen.shape(box(-32, -11, 64, 22, 7), CREAM, 4));
  pen.at({ y: -176, turn: -8, scale: 0.88 }, () => seeingStars(pen));
}

/** Only a ghost of them is left in their seat. */
function absence(pen: Pen): void {
  pen.blend('destination-out', () => pen.wash('#000000a8'));
  pen.at({ y: -80, turn: 10 }, () => write(pen, '?', 0, 0, { size: 150, colour: CREAM }));
}
