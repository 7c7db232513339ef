// Who sits where. The room is three bays side by side, and each seats its company in rows.

import { WIDTH } from '../../layout.ts';
import type { Corner, Patron } from '../../scene.ts';

export const CORNERS: Corner[] = ['bar', 'hearth', 'tables'];

export interface Seat {
  patron: Patron;
  /** Where their neck is. */
  x: number;
  y: number;
  scale: number;
  /** Facing left. */
  mirror: boolean;
}

export interface Row {
  y: number;
  scale: number;
  seats: Seat[];
}

export interface Bay {
  corner: Corner;
  middle: number;
  width: number;
  /** From the back to the front. A row is furnished even when nobody sits in it. */
  rows: Row[];
}

/** The first plan with enough seats is used. `elbows` is the least width of a seat. */
const ROOMY = { scale: 0.5, elbows: 100, necks: [262, 386] };
const SNUG = { scale: 0.41, elbows: 72, necks: [256, 380] };
const PACKED = { scale: 0.34, necks: [228, 314, 400] };
/** A company larger than this takes half of the room, unless another is as large. */
const CROWD = 6;
const MARGIN = 10;

export function seating(patrons: Patron[]): Bay[] {
  const companies = CORNERS.map((corner) => ({
    corner,
    company: patrons.filter((patron) => patron.corner === corner).toSorted((a, b) => a.tag - b.tag),
  }));
  const crowds = companies.filter(({ company }) => company.length > CROWD);
  const crowded = crowds.length === 1 ? crowds[0]?.corner : undefined;
  let left = 0;
  return companies.map(({ corner, company }) => {
    const width = WIDTH / (crowded ? (corner === crowded ? 2 : 4) : 3);
    const middle = left + width / 2;
    left += width;
    return { corner, middle, width, rows: rowsOf(company, middle, width) };
  });
}

function rowsOf(company: Patron[], middle: number, width: number): Row[] {
  const span = width - 2 * MARGIN;
  const fits = ({ elbows, necks }: typeof ROOMY): boolean => Math.floor(span / elbows) * necks.length >= company.length;
  const { scale, necks } = [ROOMY, SNUG].find(fits) ?? PACKED;
  const abreast = Math.max(Math.ceil(company.length / necks.length), Math.floor(span / ROOMY.elbows));
  const pitch = span / abreast;
  return necks.map((y, row) => {
    const sitters = company.slice(row * abreast, (row + 1) * abreast);
    const seats = sitters.map((patron, i) => ({
      patron,
      x: Math.round(middle - 3 + (i - (abreast - 1) / 2) * pitch),
      y,
      scale,
      mirror: i % 2 === 1,
    }));
    return { y, scale, seats };
  });
}
