// A line of the table: what was measured, and what it should come to.

export interface Row {
  name: string;
  figure: number;
  /** Empty for a figure that is only reported. */
  target: string;
  met: boolean;
}

export function row(name: string, figure: number, least = -Infinity, most = Infinity): Row {
  const bounds = [least > -Infinity && `at least ${least}`, most < Infinity && `at most ${most}`].filter(Boolean);
  const target = bounds.length < 2 ? bounds.join() : least === most ? `${least}` : `${least} to ${most}`;
  return { name, figure: Number(figure.toPrecision(3)), target, met: figure >= least && figure <= most };
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function mean(numbers: number[]): number {
  return sum(numbers) / numbers.length;
}

export function markdown(rows: Row[]): string {
  const lines = rows.map(
    ({ name, figure, target, met }) => `| ${name} | ${figure} | ${target}${met ? '' : ' **missed**'} |`,
  );
  return ['| Measure | Figure | Target |', '|---|---|---|', ...lines].join('\n');
}
