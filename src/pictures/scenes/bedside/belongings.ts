// What lies on the floor beside the bed.
import { CREAM, darker, GOLD, INK, LINEN, lighter, OAK, RED } from '../../kit/palette.ts';
import { box, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import type { BedsideScene, Look } from '../../scene.ts';
import { thing } from '../../things/thing.ts';

const X = 498;
const RADIUS = 58;
const BELL: Look = { icon: 'ringing-bell', colour: GOLD, finish: 'shiny' };
const BOTTLE: Look = { icon: 'wine-bottle', colour: '#4f9a58', finish: 'glassy' };

export function belongings(pen: Pen, { bags, props, meters }: BedsideScene): void {
  const hasDog = props.includes('dog');
  const [first, gap] = hasDog ? [150, 148] : [190, 170];
  if (props.includes('bottle')) thing(pen, BOTTLE, { x: 540, y: 50, radius: 36, turn: 24 });
  for (const [i, bag] of bags.entries()) {
    const y = first + i * gap;
    const key = ['opened', bag.icon, bag.colour, bag.finish];
    if (bag.open) stamp(pen, { key, bounds: [-90, -110, 172, 190], paint: (own) => opened(own, bag) }, X, y);
    else thing(pen, bag, { x: X, y, radius: RADIUS });
  }
  if (props.includes('bell')) thing(pen, BELL, { x: X + 46, y: first + 6, radius: 24, turn: 12 });
  if (!hasDog) return;
  const roused = meters.noise.dogStirred;
  stamp(pen, { key: ['dog', roused], bounds: around(84), paint: (own) => dog(own, roused) }, X - 2, 416);
}

/** The top of the bag's own sprite swings up as a lid, which makes luggage of any shape look open. */
function opened(pen: Pen, bag: Look): void {
  const whole = (): void => thing(pen, bag, { x: 0, y: 0, radius: RADIUS });
  pen.shape('M-40-12L40-44 43-12Z', darker(bag.colour, 0.8), 4);
  pen.shape('M-12-10Q-8-30 8-28Q18-40 32-28Q42-24 38-10Z', LINEN, 3);
  pen.within(box(-90, -14, 180, 110), whole);
  pen.rod('M-42-13H42', lighter(bag.colour, 0.2), 4);
  pen.shape('M8-17H32Q34 4 30 20L20 13 10 22Q12 0 8-17Z', LINEN, 3);
  pen.at({ x: -44, y: -18, turn: -26 }, () => {
    pen.within(box(-46, -80, 180, 80), () => pen.at({ x: 44, y: 14 }, whole));
    pen.rod('M2 0H86', lighter(bag.colour, 0.2), 4);
  });
}

/** Curled up nose to tail, or with its head up and its eyes open. */
function dog(pen: Pen, roused: boolean): void {
  const coat = lighter(OAK, 0.3);
  const body = 'M-46 30C-60-10-24-42 18-40C60-38 78-6 68 22C58 46-30 50-46 30Z';
  pen.shadow(body, 8);
  pen.shape(body, coat, 4, () => {
    pen.fill(oval(26, -32, 30, 22), darker(OAK, 0.2));
    pen.hollow(body, 12, 0.06);
  });
  pen.line('M50 20C54-8 18-12 14 14', INK, 3);
  pen.rod('M64 20Q56 48 14 42', darker(OAK, 0.2), 10, 3.5);
  for (const x of [-56, -14]) pen.shape(oval(x, 40, 15, 9), CREAM, 3);
  pen.at(roused ? { x: -36, y: -16, turn: 6 } : { x: -36, y: 10, turn: -10 }, () => {
    if (roused) pen.rod('M-16 27Q0 38 18 26', RED, 6);
    pen.shape('M-25-8C-26-34 26-34 25-8C26 10 16 30 0 30S-26 10-25-8Z', coat, 4, () =>
      pen.fill('M-3-30H3L6 0C22 6 20 32 0 32S-22 6-6 0Z', CREAM),
    );
    const ear = roused ? 'M-10-25L-34-48Q-40-22-25-8Z' : 'M-15-24C-40-26-44 8-32 16C-22 12-22-8-15-24Z';
    for (const mirror of [false, true]) {
      pen.at({ mirror }, () => {
        pen.shape(ear, darker(OAK, 0.3), 3.5);
        if (!roused) return pen.line('M-17-4q5 5 10 0', INK, 3);
        pen.shape(oval(-11, -6, 6.5), CREAM, 2);
        pen.fill(oval(-11, -5, 3), INK);
      });
    }
    pen.fill(oval(0, 13, 7, 5), INK);
    pen.line('M-8 22q6 2 8-5q2 7 8 5', INK, 2);
  });
}
