/** How full something is, from 0 to 1, even when it has overrun its limit or has none. */
export function share(part: number, whole: number): number {
  return whole > 0 ? Math.min(1, Math.max(0, part / whole)) : 0;
}
