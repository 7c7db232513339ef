// Every colour is written "#rrggbb", as in content, so that any two can be mixed.
export const INK = '#1a0f0b';
export const NIGHT = '#0b0916';
export const WHITE = '#ffffff';
export const CREAM = '#fbeecb';
export const LINEN = '#ecdcb8';
export const FLAME = '#ffd45e';
export const EMBER = '#f28c28';
export const GOLD = '#e9b23c';
export const BRASS = '#c18f35';
export const IRON = '#5d6670';
export const STEEL = '#aab6c0';
export const STONE = '#776a60';
export const OAK = '#8a5429';
export const WALNUT = '#51301c';
export const LEATHER = '#9a5a2a';
export const STRAW = '#cfa55a';
export const PLASTER = '#d9bd8c';
export const STEW = '#c8622b';
export const RED = '#d9442f';
export const WINE = '#8c2337';
export const GREEN = '#7cc46a';
export const MOSS = '#55693a';
export const TEAL = '#2f6670';
export const MOON = '#a9c4ee';
export const DUSK = '#27305c';

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function hex(values: number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return hex(channels(from).map((value, i) => value + ((target[i] ?? value) - value) * share));
}

/** Shadows lean to plum and lights to cream, which keeps both from going grey. */
export function darker(colour: string, share: number): string {
  return mix(colour, '#170812', share);
}

export function lighter(colour: string, share: number): string {
  return mix(colour, '#fff6dc', share);
}

/** A pale colour dyed deep, in the same hue. One that is already deep is left as it is. */
export function deepened(colour: string): string {
  const [least, most] = [Math.min(...channels(colour)), Math.max(...channels(colour))];
  const paleness = Math.max(0, least - 70);
  return hex(
    channels(colour).map((value) => value - paleness * (0.45 + (0.35 * (most - value)) / (most - least || 1))),
  );
}

/** A colour by night: dim and blue, with only a trace of its hue. */
export function moonlit(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  const grey = 0.35 * red + 0.5 * green + 0.15 * blue;
  return hex([0.3 * grey + 0.2 * red, 0.24 * grey + 0.38 * green + 2, 0.64 * grey + 0.26 * blue + 16]);
}

export function faint(colour: string, opacity: number): string {
  return `rgba(${channels(colour).join()},${opacity.toFixed(3)})`;
}
